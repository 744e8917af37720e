import type { GcpClient } from '../../clouds/gcp/client.js'
import { ReadError } from '../../health/watcher.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { unless } from '../../clouds/gcp/errors.js'
import { linkedResource } from '../../clouds/gcp/links.js'
import type { Autoscaler, ListedError, Manager } from '../../clouds/gcp/types.js'
import type { AppliedGroup } from './state.js'
import { balancersOf } from '../shared/gcp/linked-targets.js'
import { bootLogs } from '../shared/gcp/boot-logs.js'
import { groupPage } from '../../clouds/gcp/console.js'
import { diagnoseProbes } from '../shared/gcp/probes/diagnosis.js'
import { readHealthCheck } from '../shared/gcp/probes/health-check.js'
import { AUTOHEALING_SOURCES } from '../shared/gcp/probes/sources.js'
import type { Resource } from '../../clouds/gcp/resource.js'
import type { KindWatcher } from '../kind.js'
import type { StateTemplates } from './state-templates.js'
import { BootReader } from './boot-reader.js'
import { bootEvents } from './boots.js'
import { healthCheckOf, readManagedGroup, readManager } from '../shared/gcp/managed-group.js'
import { desiredSize, judgeManagedGroup, type ManagedGroupSnapshot } from './judge.js'
import { attemptErrors } from '../shared/gcp/launch-errors.js'
import { trackRepairs, type Repairs } from './repairs.js'

/** A zonal or regional managed instance group. */
export function watchGroup(
  client: GcpClient,
  group: Resource,
  templates: StateTemplates,
  applied: AppliedGroup | undefined,
): KindWatcher {
  let repairs: Repairs = new Map()
  const bootReader = new BootReader(group, templates)
  return {
    target: { id: group.path, name: group.name, link: groupPage(group) },

    async read(round, scope) {
      const compute = client.compute(round)
      const manager = await readManager(compute, group)
      const [fleet, autoscaler, check, balancers] = await Promise.all([
        readManagedGroup(compute, group),
        readAutoscaler(compute, manager),
        readHealthCheck(compute, healthCheckOf(manager)),
        scope.whole ? balancersOf(compute, group, manager) : [],
      ])
      const errors = attemptErrors(fleet.instances)
      const troubled =
        errors.length > 0 || fleet.instances.length < desiredSize({ manager, autoscaler, applied })
      const listedErrors = troubled ? await readErrors(compute, group) : []
      const boots = await bootReader.read(compute, fleet)

      const { serverTime } = compute
      repairs = trackRepairs(repairs, fleet.instances, serverTime)
      const snapshot: ManagedGroupSnapshot = {
        ...fleet,
        autoscaler,
        check,
        applied,
        listedErrors,
        serverTime,
        repairs,
        boots,
      }
      return {
        linked: balancers.map(({ path }) => path),
        events: [...errors.map(({ event }) => event), ...bootEvents(fleet, boots)],
        judge: (context) => judgeManagedGroup(snapshot, context),
        async diagnose(later, verdict, withBootLogs) {
          const api = client.compute(later)
          const sick = verdict.instances.filter(({ check }) => check === 'TIMEOUT' || check === 'UNHEALTHY')
          const findings = await Promise.all([
            check && sick.length > 0
              ? diagnoseProbes(api, { target: verdict, check, fleet, sick, sources: AUTOHEALING_SOURCES })
              : [],
            withBootLogs ? bootLogs(api, group.project, verdict) : [],
          ])
          return findings.flat()
        },
      }
    },
  }
}

async function readAutoscaler(compute: Compute, manager: Manager): Promise<Autoscaler | undefined> {
  const link = manager.status?.autoscaler
  return link ? unless('gone', compute.autoscaler(linkedResource(link)), () => undefined) : undefined
}

/** The list only dates and explains errors, so the group can be judged without it. */
async function readErrors(compute: Compute, group: Resource): Promise<ListedError[]> {
  try {
    return await compute.managerErrors(group)
  } catch (error) {
    if (!(error instanceof ReadError)) throw error
    compute.round.warn(`Could not list the errors of ${group.name}: ${error.message}`)
    return []
  }
}
