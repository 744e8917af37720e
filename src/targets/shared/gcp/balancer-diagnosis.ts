import type { Compute } from '../../../clouds/gcp/compute.js'
import { nameOf, pathOf, type Resource } from '../../../clouds/gcp/resource.js'
import type { HealthCheck } from '../../../clouds/gcp/types.js'
import type { Finding, TargetVerdict } from '../../../health/verdict.js'
import type { BalancerView } from '../../../health/view.js'
import { bootLogs } from './boot-logs.js'
import { readManagedGroup } from './managed-group.js'
import { diagnoseProbes } from './probes/diagnosis.js'

export interface DiagnosisInput {
  project: string
  withBootLogs: boolean
  view: BalancerView
  check: HealthCheck | undefined
  groups: readonly Resource[]
  sources: readonly string[]
  servingPort?: string
}

export async function diagnoseBalancer(
  compute: Compute,
  target: TargetVerdict,
  input: DiagnosisInput,
): Promise<Finding[]> {
  const findings = await Promise.all([
    probeCauses(compute, target, input),
    input.withBootLogs ? bootLogs(compute, input.project, target) : [],
  ])
  return findings.flat()
}

async function probeCauses(
  compute: Compute,
  target: TargetVerdict,
  input: DiagnosisInput,
): Promise<Finding[]> {
  const { view, check, sources, servingPort } = input
  if (!check || target.desired === 0) return []
  const groups = await Promise.all(input.groups.map((group) => readManagedGroup(compute, group)))

  if (view.rows.every(({ state }) => state === 'not listed')) {
    const running = groups.some(({ instances }) =>
      instances.some(({ instanceStatus }) => instanceStatus === 'RUNNING'),
    )
    return running || view.endpoints.length > 0 ? [noFrontend(target)] : []
  }

  const rejected = new Set(view.rows.filter(({ health }) => health === 'sick').map(({ key }) => key))
  const backends = [
    ...groups.map((group) => ({ group, keys: group.instances.map(({ instance }) => pathOf(instance)) })),
    { group: undefined, keys: view.endpoints.map(({ key }) => key) },
  ]
  const findings = backends.map(async ({ group, keys }) => {
    const failing = keys.filter((key) => rejected.has(key)).map((key) => ({ name: nameOf(key) }))
    return failing.length > 0
      ? diagnoseProbes(compute, { target, check, group, failing, sources, servingPort })
      : []
  })
  return (await Promise.all(findings)).flat()
}

function noFrontend({ id, name }: TargetVerdict): Finding {
  return {
    code: 'no-frontend',
    target: id,
    message: `${name} reports no health for any instance, as happens when no forwarding rule leads to it`,
    fix: 'Point a forwarding rule at it, or list it in health-exclude if it is not in use.',
  }
}
