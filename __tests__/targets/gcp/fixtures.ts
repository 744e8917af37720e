// Parts of Compute's replies, from which each kind's fixtures are built.
import { parseResource } from '../../../src/clouds/gcp/resource.js'
import type { HealthCheck, HealthStatus, ManagedInstance, Manager } from '../../../src/clouds/gcp/types.js'
import type { BalancerView, Problem } from '../../../src/health/view.js'
import type { JudgeContext } from '../../../src/health/watcher.js'

export const ZONE = 'projects/acme/zones/us-east1-b'
export const GROUP = `${ZONE}/instanceGroupManagers/web`
export const CHECK = 'projects/acme/global/healthChecks/web'

export const link = (path: string) => `https://www.googleapis.com/compute/v1/${path}`
export const resource = (path: string) => parseResource(path)!
export const vmPath = (name: string) => `${ZONE}/instances/${name}`
export const templatePath = (name: string) => `projects/acme/global/instanceTemplates/${name}`
export const version = (template: string) => ({ instanceTemplate: link(templatePath(template)) })
export const checkSays = (...states: string[]) => ({
  instanceHealth: states.map((detailedHealthState) => ({ detailedHealthState })),
})

/** Takes 35 s to notice a failure. */
export const check: HealthCheck = { name: 'web', checkIntervalSec: 10, unhealthyThreshold: 3, timeoutSec: 5 }

/** A running VM on the template v2. */
export function vm(name: string, fields: ManagedInstance = {}): ManagedInstance {
  return {
    instance: link(vmPath(name)),
    id: `id-${name}`,
    currentAction: 'NONE',
    instanceStatus: 'RUNNING',
    version: version('v2'),
    ...fields,
  }
}

export function failedLaunch(name: string, code: string, message: string): ManagedInstance {
  return vm(name, {
    currentAction: 'CREATING',
    instanceStatus: undefined,
    lastAttempt: { errors: { errors: [{ code, message }] } },
  })
}

/** A stable group of two VMs on the template v2. */
export function manager(fields: Manager = {}): Manager {
  return {
    name: 'web',
    targetSize: 2,
    versions: [{ ...version('v2'), targetSize: { calculated: 2 } }],
    updatePolicy: { type: 'PROACTIVE' },
    status: { isStable: true, versionTarget: { isReached: true } },
    ...fields,
  }
}

export function health(name: string, healthState?: string, fields: HealthStatus = {}): HealthStatus {
  return { instance: link(vmPath(name)), healthState, ...fields }
}

/** Ten minutes into an apply. */
export const CONTEXT: JudgeContext = {
  applied: true,
  rolloutAgeMs: 600_000,
  checkVersions: true,
  provenVersions: new Set(),
}

/** `CODE (EFFECT): MESSAGE`. */
export function showProblem({ code, message, fails, unverified }: Problem) {
  const effects = [
    fails && `${fails.certainty} after ${fails.graces}`,
    fails?.whileStalled && 'while stalled',
    unverified && 'unverified',
  ]
  return `${code} (${effects.filter(Boolean).join(', ') || 'note'}): ${message}`
}

/** The view with each endpoint, row and problem as one line, and with names in place of paths. */
export function showBalancer(view: BalancerView) {
  const name = (path: string) => path.replace(/^projects\/acme\/.*\//, '')
  return {
    ...view,
    endpoints: view.endpoints.map(({ key, backend }) =>
      backend ? `${name(key)} in ${name(backend)}` : name(key),
    ),
    rows: view.rows.map(
      ({ key, health, state, reason }) =>
        `${name(key)} ${health} (${[state, reason].filter(Boolean).join(', ')})`,
    ),
    problems: view.problems.map(showProblem),
  }
}
