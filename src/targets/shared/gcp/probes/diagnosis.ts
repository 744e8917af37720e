import { messageOf } from '../../../../core/failure.js'
import { listSome } from '../../../../core/words.js'
import type { Finding, InstanceVerdict, Target } from '../../../../health/verdict.js'
import type { Compute } from '../../../../clouds/gcp/compute.js'
import type { HealthCheck } from '../../../../clouds/gcp/types.js'
import { liveVersions, type ManagedGroup } from '../managed-group.js'
import { nameOf, parseResource } from '../../../../clouds/gcp/resource.js'
import { decidingRule, hostOf } from './firewall.js'
import { probeOf } from './health-check.js'

export interface FailingProbe {
  /** Whose check it is. */
  target: Target
  check: HealthCheck
  /** The VMs' group, when they have a managed one. */
  fleet: ManagedGroup | undefined
  /** The instances that fail it. Only a group's own check tells a timeout from a wrong answer. */
  sick: readonly Pick<InstanceVerdict, 'name' | 'check'>[]
  sources: readonly string[]
  servingPort?: string
}

type Cause = Omit<Finding, 'target'>

export async function diagnoseProbes(compute: Compute, failing: FailingProbe): Promise<Finding[]> {
  const { target, check, fleet, sick, servingPort } = failing
  const probe = probeOf(check, fleet?.manager, servingPort)
  const answered = sick.some((instance) => instance.check === 'UNHEALTHY')
  const blocked = await firewallCause(compute, failing, probe.port).catch((error: unknown) => {
    compute.round.warn(`Could not check the firewall rules for ${target.name}: ${messageOf(error)}`)
  })

  const subject = `The health check ${check.name ?? ''} (${probe.text})`
  const names = listSome(sick.map(({ name }) => name))
  const unanswered = {
    code: 'probes-unanswered',
    message: `${subject} gets no answer from ${names}`,
    fix: 'Make sure that the server starts and listens on that port, on all addresses. boot-logs shows the console.',
  }
  const rejected = {
    code: 'probes-rejected',
    message: `${subject} ${answered ? 'gets a wrong answer from' : 'fails on'} ${names}`,
    fix: 'Make the server answer that probe with success (200 for HTTP), or correct the check. boot-logs shows the console.',
  }
  const timedOut = sick.every((instance) => instance.check === 'TIMEOUT')
  return [{ target: target.id, ...(blocked ?? (timedOut ? unanswered : rejected)) }]
}

async function firewallCause(
  compute: Compute,
  { fleet, sick, sources }: FailingProbe,
  port?: number,
): Promise<Cause | undefined> {
  const vm = fleet?.instances.find(({ instance }) => nameOf(instance) === sick[0]?.name)
  const template = parseResource(
    vm?.version?.instanceTemplate ?? (fleet && liveVersions(fleet.manager)[0]?.template),
  )
  // Probes that get an answer are let in, if only by a firewall policy, which is not listed.
  if (!template || port === undefined || sick.every(({ check }) => check === 'UNHEALTHY')) return undefined

  const host = hostOf(await compute.round.once(template.path, () => compute.template(template)))
  const project = parseResource(host.network)?.project
  if (!project) return undefined
  const rules = await compute.round.once(`${project}/firewalls`, () => compute.firewalls(project))

  const decisions = sources.map((source) => ({ source, rule: decidingRule(rules, host, source, port) }))
  const blocked = decisions.filter(({ rule }) => !rule?.allowed?.length)
  if (blocked.length === 0) return undefined
  const ranges = blocked.map(({ source }) => source).join(' and ')
  const denial = blocked.find(({ rule }) => rule)?.rule
  const whom = host.tags[0] ? `the tag ${host.tags[0]}` : (host.accounts[0] ?? 'these instances')
  return {
    code: 'probes-blocked',
    message: denial
      ? `The firewall rule ${denial.name ?? ''} keeps ${ranges} from port ${port}`
      : `No firewall rule lets ${ranges} reach port ${port}`,
    fix: `Allow it for ${whom} in the network ${nameOf(host.network)}, unless a firewall policy already does.`,
  }
}
