import fs from 'node:fs'
import path from 'node:path'
import { CREDENTIAL_KEY } from '../../config/backend-settings.js'
import { Failure, invalidInput } from '../../core/failure.js'
import type { TerraformSettings } from '../../config/terraform-settings.js'
import { isObject, tryParseJson, valueAt, type JsonObject } from '../../core/json.js'
import type { Secrets } from '../session-secrets.js'
import { readAssignments, type Assignments } from './assignments.js'
import { locateInput } from './paths.js'

export interface Backend {
  /** The backend type to set with an override file. Absent when the configuration's own backend is used. */
  override?: string
  /** Each item is `key=value` or a file. A later item overrides an earlier one. */
  config: (string | Assignments)[]
}

/** The backend that `init` configured. */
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
    // Refuse to choose between the two files, because they may name different states.
    if (found.other !== undefined) {
      throw invalidInput(
        'backend-config',
        `${item.file} could mean ${found.name} or ${found.other}, since working-directory is a symbolic link.`,
        'Give the absolute path of the one that you mean.',
      )
    }
    const file = readAssignments('backend-config', found)
    // A step that failed to write the file may leave it empty. The backend would then use its defaults, and
    // so another state.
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

  // Do not override a backend of the same type. An override replaces the whole block, and would drop the
  // settings in the code.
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
  // Make the paths absolute. A bundled module runs in a temporary folder, and a relative path would put the
  // state there.
  const beside = path.join(path.dirname(file), `${path.basename(file)}.d`)
  const paths = absoluteLocalPaths(
    { path: file, workspace_dir: values.get('workspace_dir') ?? beside },
    directory,
  )
  return paths.map(({ key, value }) => `${key}=${value}`)
}

/** A local backend's two paths, made absolute so that they name the same files from any folder. */
export function absoluteLocalPaths(config: JsonObject, directory: string): { key: string; value: string }[] {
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
  // Fail on a damaged file. Ignoring it would look like a root with no backend, whose state is a local file.
  if (!isObject(record)) {
    throw new Failure('init-failed', `${file}, where init records the backend, is not valid JSON.`, {
      fix: 'Check that the disk is not full, and delete the file.',
    })
  }
  const [type, config] = [valueAt(record, 'backend', 'type'), valueAt(record, 'backend', 'config')]
  return typeof type === 'string' && isObject(config) ? { type, config } : undefined
}
