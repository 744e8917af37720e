import type { GitHub } from './client.js'
import { decodePayload, encodePayload, type DeploymentRecord } from './deployment-record.js'
import {
  describeVerdict,
  healthyFleetsIn,
  type DeploymentVerdict,
  type FleetTest,
} from './deployment-verdict.js'
import { statusDescription } from './feedback.js'

export type { DeploymentState } from './deployment-verdict.js'

export interface DeploymentStatus extends DeploymentVerdict {
  runUrl: string | undefined
}

export interface PastDeployment {
  id: number
  record: DeploymentRecord
  /** Whether it was healthy for all these fleets, by address. With none, whether it was for any fleet. */
  isHealthy: (fleets?: readonly string[]) => Promise<boolean>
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
      description: statusDescription(describeVerdict(status)),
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
        let verdict: Promise<FleetTest | undefined> | undefined
        const isHealthy = async (fleets: readonly string[] = []): Promise<boolean> => {
          const wasHealthy = await (verdict ??= readHealthyFleets(github, id, login))
          return wasHealthy !== undefined && fleets.every(wasHealthy)
        }
        yield { id, record, isHealthy }
      }
    }
    if (data.length < PAGE_SIZE) return
  }
}

/** Looks at every status: GitHub marks a deployment inactive when another one succeeds. */
function readHealthyFleets(github: GitHub, id: number, login: string): Promise<FleetTest | undefined> {
  return github.call(READ, async ({ paginate, rest }) => {
    const params = { ...github.repo, deployment_id: id, per_page: PAGE_SIZE }
    const statuses = await paginate(rest.repos.listDeploymentStatuses, params)
    return statuses
      .filter(({ state, creator }) => state === 'success' && creator?.login === login)
      .map(({ description }) => healthyFleetsIn(description))
      .find((test) => test !== undefined)
  })
}
