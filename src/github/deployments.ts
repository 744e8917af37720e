import type { GitHub } from './client.js'
import { decodePayload, encodePayload, type DeploymentRecord } from './deployment-record.js'
import { statusDescription } from './feedback.js'

/** How a deployment stands. It starts a status's description, since GitHub's states cannot tell the first two apart. */
export type DeploymentState = 'healthy' | 'unverified' | 'failed' | 'cancelled' | 'running'

export interface DeploymentStatus {
  state: DeploymentState
  message: string
  runUrl: string | undefined
}

export interface PastDeployment {
  id: number
  record: DeploymentRecord
  isHealthy: () => Promise<boolean>
}

const GITHUB_STATES = {
  healthy: 'success',
  unverified: 'success',
  failed: 'failure',
  cancelled: 'error',
  running: 'in_progress',
} as const

const PAGE_SIZE = 100
const READ = { to: 'read the earlier deployments', needs: 'deployments: write' }
const WRITE = { to: 'record the deployment', needs: 'deployments: write' }

/** One task for each stack, so that GitHub can list a stack's deployments alone. */
function taskOf(stack: string): string {
  return `deploy:terraform-health-gate:${stack}`
}

export function createDeployment(
  github: GitHub,
  environment: string,
  record: DeploymentRecord,
): Promise<number> {
  return github.call(WRITE, async ({ rest }) => {
    const { data } = await rest.repos.createDeployment({
      ...github.repo,
      environment,
      ref: record.commit,
      task: taskOf(record.stack),
      description: record.restores === undefined ? 'Terraform apply' : 'Terraform rollback',
      payload: encodePayload(record),
      // By default GitHub would merge the default branch in, and wait for this very run's checks.
      auto_merge: false,
      required_contexts: [],
    })
    if (!('id' in data)) throw new Error(data.message)
    return data.id
  })
}

export async function setDeploymentStatus(
  github: GitHub,
  id: number,
  status: DeploymentStatus,
): Promise<void> {
  await github.call(WRITE, ({ rest }) =>
    rest.repos.createDeploymentStatus({
      ...github.repo,
      deployment_id: id,
      state: GITHUB_STATES[status.state],
      description: statusDescription(`${status.state}: ${status.message}`),
      log_url: status.runUrl,
      // The environment's other stacks are still live.
      auto_inactive: false,
    }),
  )
}

/** A stack's deployments that this action wrote, newest first, read a page at a time. */
export async function* pastDeployments(github: GitHub, stack: string): AsyncGenerator<PastDeployment> {
  const login = await github.call(READ, (octokit) => github.login(octokit))
  for (let page = 1; ; page++) {
    const { data } = await github.call(READ, ({ rest }) =>
      rest.repos.listDeployments({ ...github.repo, task: taskOf(stack), per_page: PAGE_SIZE, page }),
    )
    for (const { id, sha, creator, payload } of data) {
      const record = creator?.login === login ? decodePayload(payload) : undefined
      if (record?.stack === stack && record.commit === sha) {
        yield { id, record, isHealthy: () => endedHealthy(github, id, login) }
      }
    }
    if (data.length < PAGE_SIZE) return
  }
}

/** Looks at every status: GitHub marks a deployment inactive when another one succeeds. */
function endedHealthy(github: GitHub, id: number, login: string): Promise<boolean> {
  return github.call(READ, async ({ paginate, rest }) => {
    const params = { ...github.repo, deployment_id: id, per_page: PAGE_SIZE }
    const statuses = await paginate(rest.repos.listDeploymentStatuses, params)
    return statuses.some(
      ({ state, description, creator }) =>
        state === 'success' && description.startsWith('healthy:') && creator?.login === login,
    )
  })
}
