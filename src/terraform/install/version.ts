import fs from 'node:fs'
import path from 'node:path'
import satisfies from 'semver/functions/satisfies.js'
import { notValid } from '../../core/input-reader.js'
import type { TerraformSettings } from '../../core/terraform-settings.js'
import { readTextFile } from '../../core/text-file.js'
import { unquote } from '../../core/words.js'

/** The oldest release with the machine-readable output that is read. */
const SUPPORTED = '>=1.0.0'

const CLAUSE = /^(~>|>=|<=|!=|[=<>^~])?\s*v?(\d+(?:\.\d+){0,2})((?:\.[x*]){1,2}|-[\w.]+)?$/i
const EXPECTED = 'a version such as 1.9.8, a constraint such as ~> 1.9, or latest'

export interface VersionWish {
  /** Such as `~> 1.9 (from required_version)`. */
  description: string
  /** Set when one version alone will do, so that no list of releases is needed. */
  exact?: string
  /** True when only the newest release that fits will do. */
  latest: boolean
  /** Absent when any version will do. */
  accepts?: (version: string) => boolean
}

type Settings = Pick<TerraformSettings, 'version' | 'tool' | 'directory' | 'repository'>

export function wantedVersion(settings: Settings, required: readonly string[]): VersionWish {
  const [source, written] = settings.version
    ? ['terraform-version', settings.version]
    : (versionFile(settings) ?? [])
  const text = unquote(written ?? '').trim()
  if (source !== undefined && !/^(latest(-allowed)?|min-required)$/i.test(text))
    return parseWish(source, text)

  const latest = /^latest/i.test(text)
  // Terraform itself reports a required_version that is malformed.
  const clauses = required
    .flatMap((constraint) => constraint.split(','))
    .filter((clause) => CLAUSE.test(clause.trim()))
  if (clauses.length === 0) return { description: latest ? 'latest' : 'any version', latest }
  return { ...parseWish('required_version', clauses.join()), latest }
}

function parseWish(source: string, text: string): VersionWish {
  const clauses = text.split(/,|(?<=[\dx*])\s+(?=[<>=!~^])/).map((clause) => CLAUSE.exec(clause.trim()))
  const tests = clauses.map((clause) => {
    if (!clause) throw notValid(source, text, EXPECTED)
    const [, operator = '', numbers = '', suffix = ''] = clause
    return toTest(operator, numbers, suffix.startsWith('-') ? suffix : '')
  })
  const exact = /^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/i.exec(text.trim())?.[1]
  if (exact !== undefined && !satisfies(exact, SUPPORTED, { includePrerelease: true })) {
    throw notValid(source, text, 'version 1.0.0 or later')
  }
  return {
    description: `${text} (from ${source})`,
    exact,
    latest: false,
    accepts: (version) =>
      version === exact || (satisfies(version, SUPPORTED) && tests.every((test) => test(version))),
  }
}

function toTest(operator: string, numbers: string, prerelease: string): (version: string) => boolean {
  const parts = numbers.split('.')
  // Terraform reads a missing number as 0, where npm reads it as any.
  const full = [...parts, '0', '0'].slice(0, 3).join('.') + prerelease
  if (operator === '!=') return (version) => version !== full
  const ranges: Record<string, string> = {
    '': numbers + prerelease,
    '~': `~${numbers}`,
    '~>': `${parts.length === 3 ? '~' : '^'}${full}`,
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
