import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../core/environment.js'
import { invalidInput } from '../../core/failure.js'
import type { Tool } from '../../config/terraform-settings.js'
import { InputFiles } from './assignments.js'
import { readBackend, type Backend } from './backend.js'
import { copyModule, providerPins } from './bundled-module.js'
import { configurationFiles, filesReadBy, readDeclarations, type Declarations } from '../hcl/declarations.js'
import { realPath } from './paths.js'
import { readVariables, registerVariables, type EarlierVariables, type Variables } from './variables.js'
import type { Secrets } from '../session-secrets.js'
import type { TerraformOptions } from '../session.js'

export const LOCK_FILE = '.terraform.lock.hcl'

/** Terraform merges override files in name order. This name sorts last, so that its settings win. */
export const OVERRIDE_FILE = 'zz_health_gate_override.tf.json'

/** A root that is ready for `init`. */
export interface WorkingDirectory {
  /** The session's private folder. */
  folder: string
  /** Where Terraform runs: the user's root with its symbolic links followed, or the copy of a bundled module. */
  directory: string
  dataDirectory: string
  declarations: Declarations
  variables: Variables
  inputFiles: InputFiles
  backendArguments: string[]
  variableArguments: string[]
  /** The files and folders to remove when the session closes. */
  tempPaths: string[]
}

export function temporaryRoot(env: Environment): string {
  return env.RUNNER_TEMP || os.tmpdir()
}

/** Checks every input that names a file, and registers the secrets among the inputs. */
export function prepareDirectory(
  options: TerraformOptions,
  secrets: Secrets,
  earlier?: EarlierVariables,
): WorkingDirectory {
  const { directory } = options.settings
  if (!fs.existsSync(directory) || !fs.statSync(directory).isDirectory()) {
    throw invalidInput(
      'working-directory',
      `${directory} is not a folder.`,
      'Check the path, and that the repository is checked out first.',
    )
  }
  fs.mkdirSync(temporaryRoot(options.env), { recursive: true })
  const folder = fs.mkdtempSync(path.join(temporaryRoot(options.env), 'health-gate-'))
  try {
    return prepareInFolder(folder, options, secrets, earlier)
  } catch (error) {
    removeTempPaths([folder])
    throw error
  }
}

export function removeTempPaths(tempPaths: readonly string[]): void {
  for (const item of tempPaths) fs.rmSync(item, { recursive: true, force: true, maxRetries: 3 })
}

function prepareInFolder(
  folder: string,
  { settings, env, modulesDirectory, log }: TerraformOptions,
  secrets: Secrets,
  earlier?: EarlierVariables,
): WorkingDirectory {
  const { module, tool } = settings
  const directory = module
    ? copyModule(modulesDirectory, module, path.join(folder, 'terraform'))
    : checkRoot(realPath(settings.directory), tool)
  const declarations = readDeclarations(directory, tool)
  const variables = readVariables(settings, declarations, earlier)
  registerVariables(variables, { ...declarations, directory }, env, secrets)
  for (const warning of variables.warnings) log.warning(warning)
  const backend = readBackend(settings, declarations.backend, secrets)
  if (
    backend.config.length > 0 &&
    declarations.allFilesParsed &&
    (backend.override ?? declarations.backend) === undefined
  ) {
    throw invalidInput(
      'backend-config',
      'has no backend to configure.',
      'Set backend, or declare one in the root.',
    )
  }

  // In the user's root, leave the data directory in its usual place, because `path.module` of a remote module
  // points into it.
  const dataDirectory = path.resolve(directory, (!module && env.TF_DATA_DIR) || '.terraform')
  const written = [dataDirectory, path.join(directory, LOCK_FILE), path.join(directory, OVERRIDE_FILE)]
  const tempPaths = [...written.filter((item) => !fs.existsSync(item)), folder]
  writeOverride(directory, backend, module && providerPins(declarations, tool))

  const inputFiles = new InputFiles(folder)
  const config = backend.config.map(
    (item) => `-backend-config=${typeof item === 'string' ? item : inputFiles.write(item)}`,
  )
  const sources = variables.sources.filter(({ values }) => values.size > 0)
  return {
    folder,
    directory,
    dataDirectory,
    declarations,
    variables,
    inputFiles,
    tempPaths,
    // Without backend inputs, omit `-reconfigure`, so that a backend which an earlier step initialised is
    // kept.
    backendArguments: config.length > 0 || backend.override ? ['-reconfigure', ...config] : [],
    variableArguments: sources.map((source) => `-var-file=${inputFiles.write(source)}`),
  }
}

function checkRoot(directory: string, tool: Tool): string {
  // A job that was killed may have left its override file behind.
  fs.rmSync(path.join(directory, OVERRIDE_FILE), { force: true })
  if (filesReadBy(tool, directory).length > 0) return directory
  if (configurationFiles(directory).length > 0) {
    throw invalidInput(
      'working-directory',
      `${directory} holds only .tofu files, which Terraform ignores.`,
      'Set tool to tofu.',
    )
  }
  throw invalidInput(
    'working-directory',
    `${directory} holds no .tf files.`,
    'Check out the repository first, and name your root in working-directory or a bundled module in module.',
  )
}

function writeOverride(directory: string, { override }: Backend, pins?: object): void {
  if (override === undefined) return
  const terraform = { backend: { [override]: {} }, required_providers: pins }
  fs.writeFileSync(path.join(directory, OVERRIDE_FILE), JSON.stringify({ terraform }))
}
