// Usage: with-tools.js [--optional] base|full COMMAND [ARG...]
// Installs the toolchain and the npm packages where they are missing, then runs COMMAND with them.
// It must start on a fresh clone under Node 20, so it imports nothing from npm.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { unlessDone } from './stamp.js'
import { findConda, installToolchain } from './toolchain.js'

const root = fileURLToPath(new URL('../..', import.meta.url))

function toolchainEnvironment(set, optional) {
  const conda = findConda()
  if (!conda && !optional) {
    throw new Error(
      'This command installs its toolchain from conda-forge. Put micromamba, mamba or conda on PATH.',
    )
  }
  const toolchain = conda && installToolchain(root, set, conda)
  const bins = [toolchain?.bin, path.join(root, 'node_modules', '.bin'), process.env.PATH]
  return {
    ...process.env,
    ...(toolchain && { TF_CLI_CONFIG_FILE: toolchain.cliConfig }),
    PATH: bins.filter(Boolean).join(path.delimiter),
    CHECKPOINT_DISABLE: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    METADATA_SERVER_DETECTION: 'none',
  }
}

function run(command, args, env) {
  const shell = process.platform === 'win32'
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: 'inherit', shell })
  if (error) throw error
  return status ?? 1
}

function installPackages(env) {
  const lock = fs.readFileSync(path.join(root, 'package-lock.json'))
  unlessDone(path.join(root, 'node_modules', '.installed'), lock, () => {
    console.error('Installing the npm packages')
    if (run('npm', ['ci', '--include=dev', '--loglevel=error'], env) !== 0) throw new Error('npm ci failed.')
  })
}

try {
  const optional = process.argv[2] === '--optional'
  const [set, command, ...args] = process.argv.slice(optional ? 3 : 2)
  const env = toolchainEnvironment(set, optional)
  installPackages(env)
  process.exitCode = run(command, args, env)
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
