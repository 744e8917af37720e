import type { Environment } from '../core/environment.js'
import { git } from './git.js'

/** The checked-out commit; undefined when `directory` is not in a git checkout. */
export async function headCommit(directory: string, env: Environment): Promise<string | undefined> {
  const { ok, text } = await git(directory, ['rev-parse', '--verify', 'HEAD'], env)
  return ok ? text : undefined
}
