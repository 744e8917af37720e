import type { PlanSummary, ResourceChange } from '../../src/core/plan.js'
import type { InstanceVerdict, TargetVerdict } from '../../src/health/verdict.js'
import type { Report } from '../../src/report/report.js'

const BALANCER = { id: 'projects/acme/global/backendServices/web-lb', name: 'web-lb' }

export function instance(name: string, overrides: Partial<InstanceVerdict> = {}): InstanceVerdict {
  return {
    name,
    zone: 'us-central1-a',
    version: 'web-v2',
    current: true,
    state: 'RUNNING',
    check: 'HEALTHY',
    balancers: [{ ...BALANCER, state: 'HEALTHY', healthy: true }],
    status: 'healthy',
    sick: false,
    serving: true,
    reason: 'healthy',
    link: `https://console.cloud.google.com/compute/instancesDetail/zones/us-central1-a/instances/${name}?project=acme`,
    ...overrides,
  }
}

export function sickInstance(name: string) {
  const balancers = [{ ...BALANCER, state: 'UNHEALTHY', healthy: false }]
  return instance(name, {
    check: 'TIMEOUT',
    balancers,
    status: 'converging',
    sick: true,
    serving: false,
    reason: 'health check times out',
  })
}

export function group(
  name: string,
  instances: InstanceVerdict[],
  overrides: Partial<TargetVerdict> = {},
): TargetVerdict {
  const healthy = instances.filter(({ status }) => status === 'healthy' || status === 'unverified').length
  return {
    kind: 'gcp-mig',
    title: 'managed instance group',
    role: 'group',
    name,
    id: `projects/acme/regions/us-central1/instanceGroupManagers/${name}`,
    status: healthy === instances.length ? 'healthy' : 'converging',
    reason: `${healthy} of ${instances.length} instances healthy`,
    healthy,
    desired: instances.length,
    serving: instances.filter(({ serving }) => serving).length,
    instances,
    ...overrides,
  }
}

export function change(
  action: ResourceChange['action'],
  address: string,
  attributes: ResourceChange['attributes'] = [],
): ResourceChange {
  const [type] = address.split('.')
  return { action, address, type, attributes, isTemplate: type.endsWith('_template') }
}

export function plan(changes: ResourceChange[], overrides: Partial<PlanSummary> = {}): PlanSummary {
  return {
    id: '4f9c2a71d0be',
    hasChanges: changes.length > 0,
    destroy: false,
    changes,
    outputs: [],
    rolls: [],
    parts: {},
    ...overrides,
  }
}

export function report(overrides: Partial<Report>): Report {
  return {
    schema: 1,
    result: 'healthy',
    message: 'web: 2 of 2 instances healthy',
    command: 'apply',
    label: 'web',
    commit: '9fceb02d0ae598e95dc970b74767f19372d61af8',
    runUrl: 'https://github.com/acme/infra/actions/runs/1',
    targets: [],
    findings: [],
    warnings: [],
    ...overrides,
  }
}

export const UNHEALTHY_GROUP = group('web', [sickInstance('web-x1'), instance('web-x2')])
export const HEALTHY_GROUP = group('web', [instance('web-y1'), instance('web-y2')])

export const RELEASE_PLAN = plan(
  [
    change('create', 'google_storage_bucket.assets', [{ path: 'name', after: '"acme-assets"' }]),
    change('update', 'google_compute_health_check.web', [{ path: 'timeout_sec', before: '5', after: '10' }]),
    change('replace', 'google_compute_instance_template.web', [
      { path: 'machine_type', before: '"e2-small"', after: '"e2-medium"', forcesReplacement: true },
    ]),
    change('delete', 'google_sql_database.orders'),
  ],
  {
    rolls: [
      {
        address: 'google_compute_instance_group_manager.web',
        name: 'web',
        instances: 2,
        cause: 'new instance template',
      },
    ],
  },
)

export const TIMED_OUT = report({
  result: 'failed',
  failureReason: 'health-timeout',
  message: 'web: 1 of 2 instances healthy after 30m',
  plan: RELEASE_PLAN,
  targets: [UNHEALTHY_GROUP, group('api', [instance('api-z1')])],
  findings: [
    {
      code: 'probes-blocked',
      target: UNHEALTHY_GROUP.id,
      message: 'No firewall rule lets 35.191.0.0/16 reach port 8080',
      fix: 'Allow it for the tag web',
      detail: 'nginx: ready',
    },
  ],
  gate: { elapsedMs: 1_800_000, timeoutMs: 1_800_000 },
})

/** What a reader sees before opening any fold. */
export const unfolded = (markdown: string) => markdown.replace(/<details>[^]*?<\/details>/g, '')
export const inOrder = (...parts: string[]) => new RegExp(parts.join('[^]*'))
