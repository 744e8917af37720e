import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'

export const BIN = path.resolve('bin/health-gate.js')

/** A gate that needs no longer than the emulator does. */
export const QUICK = ['--stable-for', '0', '--poll-interval', '100ms']

/** Starts a program with no variables but `env` and the few that it needs to be found and stay offline. */
export function start(
  command: string,
  args: string[],
  options: { env?: object; cwd?: string; input?: string | Buffer } = {},
) {
  const { PATH, TF_CLI_CONFIG_FILE } = process.env
  const offline = {
    CHECKPOINT_DISABLE: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    METADATA_SERVER_DETECTION: 'none',
  }
  const child = spawn(command, args, {
    cwd: options.cwd,
    env: { PATH, TF_CLI_CONFIG_FILE, ...offline, ...options.env },
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  child.stdin.end(options.input)
  return { child, ended: once(child, 'close').then(([status]) => ({ status, ...output })) }
}

export const run = (...args: Parameters<typeof start>) => start(...args).ended
