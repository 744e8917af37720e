import type { Compute } from '../../../../clouds/gcp/compute.js'
import { nameOf, parseResource } from '../../../../clouds/gcp/resource.js'
import type { HealthCheck } from '../../../../clouds/gcp/types.js'
import { messageOf } from '../../../../core/failure.js'
import { listSome } from '../../../../core/words.js'
import type { Finding, InstanceVerdict, Target } from '../../../../health/verdict.js'
import { liveVersions, type ManagedGroup } from '../managed-group.js'
import { decidingRule, hostOf } from './firewall.js'
import { probeOf } from './health-check.js'

export interface FailingProbe {
  /** The group or load balancer that sends the probes. */
  target: Target
  check: HealthCheck
  /** The VMs' group, when they have a managed one. */
  group: ManagedGroup | undefined
  /** The instances that fail the check. Only a group's own check tells a timeout from a wrong answer. */
  failing: readonly Pick<InstanceVerdict, 'name' | 'check'>[]
  sources: readonly string[]
  servingPort?: string
}

type Cause = Omit<Finding, 'target'>

export async function diagnoseProbes(compute: Compute, probes: FailingProbe): Promise<Finding[]> {
  const { target, check, group, failing, servingPort } = probes
  const probe = probeOf(check, group?.manager, servingPort)
  const answered = failing.some((instance) => instance.check === 'UNHEALTHY')
  const blocked = await firewallCause(compute, probes, probe.port).catch((error: unknown) => {
    compute.round.warn(`Could not check the firewall rules for ${target.name}: ${messageOf(error)}`)
  })

  const subject = `The health check ${check.name ?? ''} (${probe.text})`
  const names = listSome(failing.map(({ name }) => name))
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
  const timedOut = failing.every((instance) => instance.check === 'TIMEOUT')
  return [{ target: target.id, ...(blocked ?? (timedOut ? unanswered : rejected)) }]
}

async function firewallCause(
  compute: Compute,
  { group, failing, sources }: FailingProbe,
  port?: number,
): Promise<Cause | undefined> {
  const vm = group?.instances.find(({ instance }) => nameOf(instance) === failing[0]?.name)
  const template = parseResource(
    vm?.version?.instanceTemplate ?? (group && liveVersions(group.manager)[0]?.template),
  )
  // A probe that gets an answer is not blocked. A firewall policy may let it in where no listed rule does.
  if (!template || port === undefined || failing.every(({ check }) => check === 'UNHEALTHY')) return undefined

  const host = hostOf(await compute.round.once(template.path, () => compute.template(template)))
  const project = parseResource(host.network)?.project
  if (!project) return undefined
  const rules = await compute.round.once(`${project}/firewalls`, () => compute.firewalls(project))

  const decisions = sources.map((source) => ({ source, rule: decidingRule(rules, host, source, port) }))
  const blocked = decisions.filter(({ rule }) => !rule?.allowed?.length)
  if (blocked.length === 0) return undefined
  const ranges = blocked.map(({ source }) => source).join(' and ')
  const denial = blocked.find(({ rule }) => rule)?.rule
  const ruleTarget = host.tags[0] ? `the tag ${host.tags[0]}` : (host.accounts[0] ?? 'these instances')
  return {
    code: 'probes-blocked',
    message: denial
      ? `The firewall rule ${denial.name ?? ''} keeps ${ranges} from port ${port}`
      : `No firewall rule lets ${ranges} reach port ${port}`,
    fix: `Allow it for ${ruleTarget} in the network ${nameOf(host.network)}, unless a firewall policy already does.`,
  }
}
