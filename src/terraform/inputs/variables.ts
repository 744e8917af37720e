import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../../core/environment.js'
import { Failure, invalidInput } from '../../core/failure.js'
import type { TerraformSettings } from '../../config/terraform-settings.js'
import { readTextFile } from '../../core/text-file.js'
import { listSome } from '../../core/words.js'
import type { Secrets } from '../secrets.js'
import { filterAssignments, parseAssignments, readAssignments, type Assignments } from './assignments.js'
import type { Declarations } from '../hcl/declarations.js'
import { locateInput } from './paths.js'

/** The variables that a session passes to Terraform. */
export interface Variables {
  /** Weakest first. */
  sources: Assignments[]
  /** The `variables` input. */
  plain: Assignments
  /** Those given as secret, and those declared sensitive or ephemeral. */
  secretNames: ReadonlySet<string>
  /** What is allowed, but may not be what the user meant. */
  warnings: string[]
}

/** What a rollback puts in place of today's `variables`. */
export interface EarlierVariables {
  values: Record<string, unknown>
  /** Names that were never recorded, and so keep today's value. */
  sensitive: readonly string[]
}

export function readVariables(
  settings: TerraformSettings,
  root: Declarations,
  earlier?: EarlierVariables,
): Variables {
  const secret = withoutBlocks(
    'secret-variables',
    parseAssignments('secret-variables', settings.secretVariables ?? ''),
  )
  const today = withoutBlocks('variables', parseAssignments('variables', settings.variables ?? ''))
  const paths = settings.varFiles.map((file) => locateInput(settings, file))
  const files = paths.map((file) => withoutBlocks('var-file', readAssignments('var-file', file)))
  const warnings = [
    ...paths.flatMap(({ name, other }) =>
      other === undefined ? [] : `var-file: ${name} is read, as Terraform would, and not ${other}.`,
    ),
    // A failed export leaves such a file, but so does an environment that keeps every default.
    ...files.flatMap(({ name, values }) => (values.size > 0 ? [] : `var-file: ${name} sets no variables.`)),
  ]
  const secretNames = new Set([
    ...secret.values.keys(),
    ...root.sensitive.keys(),
    ...(earlier?.sensitive ?? []),
  ])
  if (earlier === undefined) {
    if (root.complete) refuseUndeclared(today, root.variables)
    return { sources: [...files, today, secret], plain: today, secretNames, warnings }
  }
  const plain = parseAssignments('variables', JSON.stringify(earlier.values))
  const sensitive = filterAssignments(today, (name) => secretNames.has(name))
  return { sources: [...files, sensitive, plain, secret], plain, secretNames, warnings }
}

/** A source that holds only blocks, such as `tags { … }`, would otherwise pass for an empty one. */
function withoutBlocks(input: string, source: Assignments): Assignments {
  if (!source.hasBlocks) return source
  throw invalidInput(
    input,
    `${source.name === input ? 'it' : source.name} holds a block, but variables are set with name = value.`,
    'Put = between a name and its {.',
  )
}

/** In a file Terraform only warns, and a misspelt name would deploy nothing and pass. */
export function refuseUndeclared(variables: Assignments, names: ReadonlySet<string>): void {
  const unknown = [...variables.values.keys()].filter((name) => !names.has(name))
  if (unknown.length === 0) return
  const declared = listSome([...names].sort(), 60) || 'none'
  throw invalidInput(
    'variables',
    `the configuration does not declare ${listSome(unknown)}.`,
    `It declares: ${declared}.`,
  )
}

/** Registers the value of every secret variable, wherever Terraform may take it from. */
export function registerVariables(
  { sources, secretNames }: Variables,
  root: Declarations & { directory: string },
  env: Environment,
  secrets: Secrets,
): void {
  const everywhere = [...sources, ...automaticFiles(root.directory)]
  for (const name of secretNames) {
    const fromEnv = env[`TF_VAR_${name}`] ?? ''
    const members = /^\s*[[{]/.test(fromEnv)
      ? leniently(() => parseAssignments(name, `value = ${fromEnv}`))
      : []
    secrets.addGiven([
      fromEnv,
      members.map(({ values }) => values.get('value')?.scalars),
      root.sensitive.get(name),
      everywhere.map(({ values }) => values.get(name)?.scalars),
    ])
  }
}

function automaticFiles(directory: string): Assignments[] {
  return fs
    .readdirSync(directory)
    .filter((name) => /^(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name))
    .flatMap((name) => {
      // Read strictly: in JSON, Terraform replaces bytes that are not UTF-8 and goes on.
      const text = readTextFile('working-directory', path.join(directory, name), Infinity)
      return leniently(() => parseAssignments('working-directory', text, name))
    })
}

/** For values that Terraform reads by itself, and complains about by itself. */
function leniently(read: () => Assignments): Assignments[] {
  try {
    return [read()]
  } catch (error) {
    if (error instanceof Failure) return []
    throw error
  }
}
