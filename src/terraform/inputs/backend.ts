import fs from 'node:fs'
import path from 'node:path'
import { CREDENTIAL_KEY } from '../../config/backend-settings.js'
import { Failure, invalidInput } from '../../core/failure.js'
import type { TerraformSettings } from '../../config/terraform-settings.js'
import { isObject, tryParseJson, valueAt, type JsonObject } from '../../core/json.js'
import type { Secrets } from '../secrets.js'
import { readAssignments, type Assignments } from './assignments.js'
import { locateInput } from './paths.js'

export interface Backend {
  /** Set when the configuration does not itself declare the backend to use. */
  override?: string
  /** `key=value` or a file, weakest first. */
  config: (string | Assignments)[]
}

/** The backend that `init` settled on. */
export interface ActiveBackend {
  type: string
  config: JsonObject
}

export function readBackend(
  settings: TerraformSettings,
  declared: string | undefined,
  secrets: Secrets,
): Backend {
  const values = new Map<string, string>()
  const config = settings.backendConfig.map((item) => {
    if ('key' in item) {
      values.set(item.key, item.value)
      return `${item.key}=${item.value}`
    }
    const found = locateInput(settings, item.file)
    if (!fs.existsSync(found.file) && /=|:\s/.test(item.file)) {
      throw invalidInput('backend-config', 'a line is neither key=value nor a file.')
    }
    // Each of the two files may name a state of its own.
    if (found.other !== undefined) {
      throw invalidInput(
        'backend-config',
        `${item.file} could mean ${found.name} or ${found.other}, since working-directory is a symbolic link.`,
        'Give the absolute path of the one that you mean.',
      )
    }
    const file = readAssignments('backend-config', found)
    // As a failed export leaves it. The backend's defaults would lead to another state.
    if (file.values.size === 0 && !file.hasBlocks)
      throw invalidInput(
        'backend-config',
        `${found.name} holds no settings.`,
        'Fill it, or take it off the list.',
      )
    for (const [key, { scalars }] of file.values) values.set(key, scalars.join())
    return file
  })
  for (const [key, value] of values) {
    if (CREDENTIAL_KEY.test(key)) secrets.addGiven(value)
    if (URL.canParse(value)) secrets.addGiven(new URL(value).password)
  }

  // An override replaces the whole block, and with it the settings that the code holds.
  const override = settings.backend === declared ? undefined : settings.backend
  if (settings.module !== undefined && override === undefined) {
    throw invalidInput(
      'backend',
      'is required with module, or the state would be lost with the runner.',
      'Set it to gcs, s3 or another backend type, and give its settings in backend-config.',
    )
  }
  if (override === 'local') config.push(...localPaths(settings, values))
  return { override, config }
}

function localPaths({ directory, module }: TerraformSettings, values: ReadonlyMap<string, string>): string[] {
  const file = values.get('path')
  if (!file) throw invalidInput('backend-config', 'the local backend needs a path.', 'Add path=FILE.')
  if (module === undefined) return []
  // A bundled module runs in a temporary folder, where a relative path would end up too.
  const beside = path.join(path.dirname(file), `${path.basename(file)}.d`)
  const paths = anchoredPaths({ path: file, workspace_dir: values.get('workspace_dir') ?? beside }, directory)
  return paths.map(({ key, value }) => `${key}=${value}`)
}

/** A local backend's settings, made to name the same files from any folder. */
export function anchoredPaths(config: JsonObject, directory: string): { key: string; value: string }[] {
  return Object.entries({ path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' }).map(
    ([key, usual]) => {
      const value = config[key]
      return {
        key,
        value: path.resolve(directory, typeof value === 'string' && value !== '' ? value : usual),
      }
    },
  )
}

export function readActiveBackend(dataDirectory: string): ActiveBackend | undefined {
  const file = path.join(dataDirectory, 'terraform.tfstate')
  if (!fs.existsSync(file)) return undefined
  const record = tryParseJson(fs.readFileSync(file, 'utf8'))
  // A damaged record must not pass for a root with no backend, whose state is a local file.
  if (!isObject(record)) {
    throw new Failure('init-failed', `${file}, where init records the backend, is not valid JSON.`, {
      fix: 'Check that the disk is not full, and delete the file.',
    })
  }
  const [type, config] = [valueAt(record, 'backend', 'type'), valueAt(record, 'backend', 'config')]
  return typeof type === 'string' && isObject(config) ? { type, config } : undefined
}
