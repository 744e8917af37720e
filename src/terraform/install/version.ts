import fs from 'node:fs'
import path from 'node:path'
import satisfies from 'semver/functions/satisfies.js'
import { notValid } from '../../config/input-reader.js'
import type { TerraformSettings } from '../../config/terraform-settings.js'
import { readTextFile } from '../../core/text-file.js'
import { unquote } from '../../core/words.js'

/** The oldest release that prints the JSON output which the action reads. */
const SUPPORTED = '>=1.0.0'

const CLAUSE = /^(~>|>=|<=|!=|[=<>^~])?\s*v?(\d+(?:\.\d+){0,2})((?:\.[x*]){1,2}|-[\w.]+)?$/i
const EXPECTED = 'a version such as 1.9.8, a constraint such as ~> 1.9, latest, latest:REGEX or min-required'

export interface VersionConstraint {
  /** Such as `~> 1.9 (from required_version)`. */
  description: string
  /** Set when exactly one version is acceptable, so that no list of releases is needed. */
  exact?: string
  /** Set when the newest or the oldest of the acceptable releases must be used. */
  only?: 'newest' | 'oldest'
  /** Absent when every version is acceptable. */
  accepts?: (version: string) => boolean
}

type Settings = Pick<TerraformSettings, 'version' | 'tool' | 'directory' | 'repository'>

export function versionConstraint(settings: Settings, required: readonly string[]): VersionConstraint {
  const [source, written] = settings.version
    ? ['terraform-version', settings.version]
    : (versionFile(settings) ?? [])
  const text = unquote(written ?? '').trim()
  if (source === undefined) return fromRequiredVersion(required)
  if (/^latest(-allowed|-stable)?$/i.test(text))
    return { ...fromRequiredVersion(required, 'latest'), only: 'newest' }
  if (/^min-required$/i.test(text)) {
    const constraint = fromRequiredVersion(required)
    // A root with no required_version has no minimum, so any version is acceptable.
    return constraint.accepts ? { ...constraint, only: 'oldest' } : constraint
  }
  const filter = /^latest:(.*)$/i.exec(text)?.[1]
  if (filter === undefined) return parseConstraint(source, text)
  // After `latest:`, asdf and mise expect a version prefix. tfenv expects a regular expression.
  if (source === '.tool-versions') return { ...parseConstraint(source, filter), only: 'newest' }
  const pattern = parsePattern(filter)
  if (!pattern) throw notValid(source, text, 'a regular expression after latest:')
  return {
    description: `${text} (from ${source})`,
    only: 'newest',
    accepts: (version) => satisfies(version, SUPPORTED) && pattern.test(version),
  }
}

function fromRequiredVersion(required: readonly string[], otherwise = 'any version'): VersionConstraint {
  const clauses = required
    .flatMap((constraint) => constraint.split(','))
    .map((clause) => clause.trim())
    // Skip a malformed clause, because Terraform reports it.
    .filter((clause) => CLAUSE.test(clause))
    // To Terraform, `1.15` is 1.15.0 and no other release.
    .map((clause) => clause.replace(/^v?\d+(\.\d+)?$/, '= $&'))
  return clauses.length === 0
    ? { description: otherwise }
    : parseConstraint('required_version', clauses.join(', '))
}

/**
 * Converts a tfenv pattern to a RegExp. tfenv uses grep, where `\+` and `\(` are operators. Their backslashes
 * can safely be dropped, because no version contains such a character.
 */
function parsePattern(written: string): RegExp | undefined {
  try {
    return new RegExp(written.replace(/\\([+?|(){}])/g, '$1').replaceAll('[:digit:]', '0-9'))
  } catch {
    return undefined
  }
}

function parseConstraint(source: string, text: string): VersionConstraint {
  const clauses = text.split(/,|(?<=[\dx*])\s+(?=[<>=!~^])/).map((clause) => CLAUSE.exec(clause.trim()))
  const tests = clauses.map((clause) => {
    if (!clause) throw notValid(source, text, EXPECTED)
    const [, operator = '', numbers = '', suffix = ''] = clause
    return toTest(operator, numbers, suffix.startsWith('-') ? suffix : '')
  })
  const exact = exactVersion(text.trim())
  if (exact !== undefined && !satisfies(exact, SUPPORTED, { includePrerelease: true })) {
    throw notValid(source, text, 'version 1.0.0 or later')
  }
  return {
    description: `${text} (from ${source})`,
    exact,
    accepts: (version) =>
      version === exact || (satisfies(version, SUPPORTED) && tests.every((test) => test(version))),
  }
}

function exactVersion(text: string): string | undefined {
  const short = /^=\s*v?(\d+(?:\.\d+)?)$/i.exec(text)?.[1]
  return short === undefined ? /^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/i.exec(text)?.[1] : withZeros(short)
}

/**
 * Pads a version to three numbers. Terraform reads a missing number as 0, but npm's semver reads it as a
 * wildcard.
 */
function withZeros(numbers: string): string {
  return [...numbers.split('.').map(Number), 0, 0].slice(0, 3).join('.')
}

function toTest(operator: string, numbers: string, prerelease: string): (version: string) => boolean {
  const full = withZeros(numbers) + prerelease
  // `~>` lets the last number that is written grow, even when that is the major version.
  const pessimistic = ['>=', '^', '~'][numbers.split('.').length - 1] ?? ''
  if (operator === '!=') return (version) => version !== full
  const ranges: Record<string, string> = {
    '': numbers + prerelease,
    '~': `~${numbers}`,
    '~>': pessimistic + full,
  }
  return (version) => satisfies(version, ranges[operator] ?? operator + full)
}

/** The nearest file that names a version, from the root up to the top of the repository. */
function versionFile({ tool, directory, repository }: Settings): [source: string, text: string] | undefined {
  const plugin = tool === 'tofu' ? 'opentofu' : 'terraform'
  for (let folder = directory; ; folder = path.dirname(folder)) {
    const [own] = linesOf(path.join(folder, `.${plugin}-version`))
    if (own !== undefined) return [`.${plugin}-version`, own]
    const entry = linesOf(path.join(folder, '.tool-versions'))
      .map((line) => line.split(/\s+/))
      .find(([name]) => name === plugin)?.[1]
    if (entry !== undefined && entry !== 'system') return ['.tool-versions', entry]
    if (folder === repository || folder === path.dirname(folder)) return undefined
  }
}

function linesOf(file: string): string[] {
  if (!fs.existsSync(file)) return []
  return readTextFile('terraform-version', file, 1)
    .split(/[\r\n]/)
    .map((line) => line.replace(/#.*/, '').trim())
    .filter((line) => line !== '')
}
