import fs from 'node:fs'
import path from 'node:path'
import { getExecOutput } from '@actions/exec'
import type { Environment } from '../../core/environment.js'
import type { Tool } from '../../config/terraform-settings.js'
import { member, tryParseJson } from '../../core/json.js'
import { terraformEnvironment } from '../process/environment.js'
import type { InstallOptions } from '../session.js'
import { executableName } from './vendors.js'
import { versionConstraint } from './version.js'

const MAX_WRAPPER_BYTES = 16 * 1024 * 1024

/**
 * Returns the path of a binary of an acceptable version: from PATH, else from the tool cache, else a verified
 * download.
 */
export async function findBinary(options: InstallOptions, required: readonly string[]): Promise<string> {
  const { settings, env, log } = options
  const constraint = versionConstraint(settings, required)
  for (const binary of constraint.only ? [] : binariesOnPath(settings.tool, env)) {
    if (constraint.accepts && !constraint.accepts((await versionOf(binary, options)) ?? '')) continue
    log.info(`Using ${binary}, which fits ${constraint.description}.`)
    return binary
  }
  const { install } = await import('./install.js')
  return install(constraint, options)
}

function binariesOnPath(tool: Tool, env: Environment): string[] {
  const folders = (env.PATH ?? env.Path ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
  return [...new Set(folders)].flatMap((folder) => {
    // The vendors' setup actions rename the binary to `TOOL-bin`, and put a Node wrapper in its place. The
    // wrapper changes the output, so prefer the renamed binary and skip Node scripts.
    const candidates = [`${tool}-bin`, tool].map((name) => path.join(folder, executableName(name)))
    return candidates
      .filter(isExecutable)
      .filter((file) => !isNodeScript(file))
      .slice(0, 1)
  })
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK)
    return fs.statSync(file).isFile()
  } catch {
    return false
  }
}

function isNodeScript(file: string): boolean {
  return fs.statSync(file).size < MAX_WRAPPER_BYTES && /^#!.*\bnode\b/.test(fs.readFileSync(file, 'latin1'))
}

/** Undefined for a binary that does not run, such as a version manager's shim with no version installed. */
async function versionOf(binary: string, { settings, env }: InstallOptions): Promise<string | undefined> {
  // Quote the path: the first argument is parsed as a command line, so a space would split it.
  const run = getExecOutput(`"${binary}"`, ['version', '-json'], {
    cwd: settings.directory,
    env: terraformEnvironment(env, { TF_CLI_ARGS: '' }),
    silent: true,
  })
  const version = member(tryParseJson((await run.catch(() => ({ stdout: '' }))).stdout), 'terraform_version')
  return typeof version === 'string' ? version : undefined
}
