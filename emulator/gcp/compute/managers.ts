import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { invalid } from '../api.js'
import { Fleet } from '../fleet/fleet.js'
import { managerRecord } from '../fleet/records.js'
import { groupOf, linkTo, nameOf, pathOf, projectOf, zonesOf } from '../links.js'
import type { Kind } from './kinds.js'

type Manager = compute_v1.Schema$InstanceGroupManager

export const managers: Kind = {
  defaults: (_cloud, path) => ({
    instanceGroup: linkTo(groupOf(path)),
    baseInstanceName: nameOf(path),
    targetSize: 0,
    targetStoppedSize: 0,
    targetSuspendedSize: 0,
    listManagedInstancesResults: 'PAGELESS',
    standbyPolicy: { mode: 'MANUAL' },
    instanceLifecyclePolicy: { forceUpdateOnRepair: 'NO', defaultActionOnFailure: 'REPAIR' },
  }),

  accept(manager: Manager, cloud, path) {
    // The provider sends these fields empty, and plans a change if the reply includes them.
    for (const field of ['resourcePolicies', 'instanceFlexibilityPolicy', 'allInstancesConfig'] as const) {
      if (Object.keys(manager[field] ?? {}).length === 0) delete manager[field]
    }
    manager.versions ??= [{ instanceTemplate: manager.instanceTemplate }]
    for (const { instanceTemplate } of manager.versions) cloud.compute.get(pathOf(instanceTemplate))
    if (manager.region) distribute(manager, path)
    acceptUpdatePolicy(manager)
  },

  written: (cloud, path) => (cloud.fleets.get(path) ?? new Fleet(cloud, path)).configure(),
  removed: (cloud, path) => cloud.fleet(path).remove(),
  show: (cloud, path) => managerRecord(cloud.fleet(path)),
}

function distribute(manager: Manager, path: string) {
  const { zones, targetShape } = manager.distributionPolicy ?? {}
  const names = zones?.length ? zones.map(({ zone }) => nameOf(zone)) : zonesOf(nameOf(manager.region))
  manager.distributionPolicy = {
    targetShape: targetShape || 'EVEN',
    zones: names.map((zone) => ({ zone: linkTo(`projects/${projectOf(path)}/zones/${zone}`) })),
  }
}

function acceptUpdatePolicy(manager: Manager) {
  const zones = manager.distributionPolicy?.zones?.length ?? 1
  const policy = (manager.updatePolicy = {
    type: 'OPPORTUNISTIC',
    minimalAction: 'REPLACE',
    replacementMethod: 'SUBSTITUTE',
    maxSurge: { fixed: zones },
    maxUnavailable: { fixed: zones },
    ...manager.updatePolicy,
  })
  const limits: compute_v1.Schema$FixedOrPercent[] = [policy.maxSurge, policy.maxUnavailable]
  const [surge, unavailable] = limits.map(({ fixed, percent }) => fixed || percent)
  const refuse = (why: string) => invalid(`Invalid value for field 'resource.updatePolicy': ${why}.`)
  if (!surge && !unavailable) throw refuse('maxSurge and maxUnavailable cannot both be 0')
  if (surge && policy.replacementMethod === 'RECREATE') throw refuse('maxSurge must be 0 with RECREATE')
  if (limits.some(({ fixed }) => fixed && fixed < zones)) {
    throw refuse('a fixed limit of a regional group must be 0 or at least the number of zones')
  }
}
