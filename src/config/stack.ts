import { createHash } from 'node:crypto'
import path from 'node:path'
import { LOCATION_KEYS } from './backend-settings.js'
import type { Environment } from '../core/environment.js'
import { notValid, type InputReader } from './input-reader.js'
import { portablePath, type TerraformSettings } from './terraform-settings.js'

/** What gets deployed: a module or root, its backend location, workspace and environment. */
export interface Stack {
  /**
   * 16 hex digits, the same on every runner. The key can be computed without a checkout, and includes no
   * credential.
   */
  key: string
  /** One word that names the stack in comments and comment commands. */
  label: string
  environment?: string
}

export function stackKey(identity: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16)
}

export function readStack(inputs: InputReader, settings: TerraformSettings, env: Environment): Stack {
  const environment = readEnvironment(inputs)
  const root = portablePath(settings.repository, settings.directory)
  const workspace = settings.workspace ?? (env.TF_WORKSPACE || 'default')
  const identity = [
    settings.module ? `module:${settings.module}` : `root:${root}`,
    settings.backend,
    settings.backendConfig.flatMap((item) =>
      'file' in item ? portablePath(settings.repository, path.resolve(settings.directory, item.file)) : [],
    ),
    backendLocation(settings.backend, inlineBackendConfig(settings), settings),
    workspace,
    // GitHub ignores the case of an environment's name.
    environment?.toLowerCase(),
  ]
  const name = settings.module ?? (root === '.' ? 'root' : root)
  return {
    key: stackKey(identity),
    label: readLabel(inputs) ?? defaultLabel(name, environment ?? (workspace === 'default' ? '' : workspace)),
    environment,
  }
}

function inlineBackendConfig(settings: TerraformSettings): Record<string, string> {
  return Object.fromEntries(
    settings.backendConfig.flatMap((item) => ('key' in item ? [[item.key, item.value]] : [])),
  )
}

/** The backend settings that locate the state, in a form that is the same on every runner. */
export function backendLocation(
  type: string | undefined,
  config: Readonly<Record<string, unknown>>,
  { repository, directory }: Pick<TerraformSettings, 'repository' | 'directory'>,
): string[] {
  const portable = (value: unknown): string => {
    if (typeof value !== 'string') return JSON.stringify(value)
    if (/^https?:\/\//i.test(value) && URL.canParse(value))
      return new URL(value).host + new URL(value).pathname
    if (type !== 'local' && !(type === undefined && path.isAbsolute(value))) return value
    const inRepository = portablePath(repository, path.resolve(directory, value))
    return inRepository.startsWith('../') ? value : inRepository
  }
  return Object.entries(config)
    .filter(([key, value]) => LOCATION_KEYS.has(key) && value !== null && value !== '')
    .map(([key, value]) => `${key}=${portable(value)}`)
    .sort()
}

/**
 * Refuses a name with a stray quote or comma. GitHub would take it for another environment, with no
 * deployments and no protection rules.
 */
function readEnvironment(inputs: InputReader): string | undefined {
  const name = inputs.text('environment')
  if (name === undefined || !/^(["'`“”„‘’]|- |\[.*\]$)|["`“”,;]$|[\r\n]/.test(name)) return name
  throw notValid('environment', name, 'one name, with no quotes or brackets around it and no comma after it')
}

function readLabel(inputs: InputReader): string | undefined {
  const label = inputs.text('label')
  if (label === undefined || /^[\p{L}\p{N}_][\p{L}\p{N}_./-]{0,99}$/u.test(label)) return label
  throw notValid('label', label, 'one word of up to 100 letters, digits and _ . / -')
}

function defaultLabel(name: string, variant: string): string {
  return [name, variant]
    .filter((part) => part !== '')
    .join('-')
    .replace(/[^\p{L}\p{N}_./-]+/gu, '-')
    .replace(/^[./-]+/, '')
}
