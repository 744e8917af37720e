import { startGcp, type Gcp } from '../emulator/gcp/index.js'
import { seedLargeFleet } from '../emulator/gcp/large-fleet.js'
import { startGitHub } from '../emulator/github/index.js'
import { Workspace, type ActionOptions } from '../emulator/runner/index.js'
import type { Files } from '../emulator/runner/workspace.js'
import { gateOn, meterAction } from './action.js'

export async function withGcp<T>(options: Parameters<typeof startGcp>[0], work: (gcp: Gcp) => Promise<T>) {
  const gcp = await startGcp(options)
  return work(gcp).finally(gcp.close)
}

export function withWorkspace<T>(files: Files, work: (workspace: Workspace) => Promise<T>) {
  const workspace = new Workspace(files)
  return work(workspace).finally(() => workspace.remove())
}

/** A metered run for a pull request, so that rendering and posting the comment count too. */
export async function meterOnPullRequest(expected: string, options: ActionOptions) {
  const github = await startGitHub()
  const event = github.events.pullRequest(github.repo.openPull())
  return meterAction(expected, { github, event, ...options }).finally(github.close)
}

/** A gate that passes in one round over a large fleet. */
export function gateLargeFleet(gcp: Gcp, instances: number, onLog?: (line: string) => void) {
  const inputs = gateOn(seedLargeFleet(gcp, instances), { 'stable-for': 0 })
  return meterOnPullRequest('healthy', { env: gcp.env, inputs, onLog })
}
