import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Gcp } from '../emulator/gcp/index.js'

/** Terraform without the action, in as bare an environment as the action gets. */
export function bareTerraform(cwd: string, gcp: Gcp) {
  const { PATH, TF_CLI_CONFIG_FILE } = process.env
  const env = { PATH, TF_CLI_CONFIG_FILE, HOME: cwd, ...gcp.env }
  return async (args: string[], onLine?: (line: string) => void): Promise<void> => {
    const child = spawn('terraform', args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] })
    createInterface(child.stdout).on('line', (line) => onLine?.(line))
    const [exitCode] = await once(child, 'close')
    assert.equal(exitCode, 0, `terraform ${args.join(' ')} failed`)
  }
}
