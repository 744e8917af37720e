// Members that state lists and the cloud does not. Compute takes a deleted VM out of its groups, and when
// its replacement has the same name, Terraform sees no change to those groups until the next plan.
import { vmEndpoint } from '../../../clouds/gcp/console.js'
import { nameOf, type Resource } from '../../../clouds/gcp/resource.js'
import type { NetworkEndpoint } from '../../../clouds/gcp/types.js'
import { listSome } from '../../../core/words.js'
import type { Endpoint, Problem, Row } from '../../../health/view.js'
import { addressOf } from './health-rows.js'
import type { ListedMember } from './listed-members.js'

export interface MissingMember {
  endpoint: Endpoint
  /** The name of the group or pool that it should be in. */
  from: string
  listedBy: string
}

/**
 * The listed members that the cloud does not have. A field that state leaves empty matches anything. VMs are
 * compared by name, because a network endpoint group gives only the name.
 */
export function missingFrom(
  owner: Resource,
  listed: readonly ListedMember[],
  live: readonly NetworkEndpoint[],
): MissingMember[] {
  if (listed.length === 0) return []
  const byVm = new Map<string, NetworkEndpoint[]>()
  for (const endpoint of live) {
    const vm = nameOf(endpoint.instance)
    byVm.set(vm, [...(byVm.get(vm) ?? []), endpoint])
  }
  const isLive = ({ instance, ipAddress, fqdn, port }: ListedMember): boolean =>
    (byVm.get(nameOf(instance)) ?? []).some(
      (endpoint) =>
        (!ipAddress || ipAddress === endpoint.ipAddress) &&
        (!fqdn || fqdn === endpoint.fqdn) &&
        (!port || !endpoint.port || port === endpoint.port),
    )
  return listed.filter((member) => !isLive(member)).map((member) => toMissing(owner, member))
}

export function toMissing(owner: Resource, member: ListedMember): MissingMember {
  const address = addressOf(member)
  const endpoint = member.instance ? vmEndpoint(member.instance) : { key: address, name: address }
  return { endpoint, from: owner.name, listedBy: member.listedBy }
}

/** Adds the missing members as unhealthy endpoints, so that they are counted and shown. */
export function withMissing(
  { endpoints, rows }: { endpoints: Endpoint[]; rows: Row[] },
  missing: readonly MissingMember[],
  backend?: string,
): { endpoints: Endpoint[]; rows: Row[] } {
  const all = [...endpoints, ...missing.map(({ endpoint }) => ({ ...endpoint, backend }))]
  const missingRows = missing.map(({ endpoint, from }): Row => ({
    key: endpoint.key,
    health: 'sick',
    state: 'missing',
    reason: `not in ${from}`,
  }))
  return {
    endpoints: [...new Map(all.map((one) => [one.key, one])).values()],
    rows: [...missingRows, ...rows],
  }
}

export function missingProblems(missing: readonly MissingMember[]): Problem[] {
  if (missing.length === 0) return []
  const distinct = (show: (member: MissingMember) => string): string[] => [...new Set(missing.map(show))]
  const names = distinct(({ endpoint }) => endpoint.name)
  const addresses = distinct(({ listedBy }) => listedBy)
  const one = names.length === 1
  return [
    {
      code: 'member-missing',
      message:
        `${listSome(names)} ${one ? 'is' : 'are'} missing from ${listSome(distinct(({ from }) => from))}, though ` +
        `${listSome(addresses)} ${addresses.length === 1 ? 'lists' : 'list'} ${one ? 'it' : 'them'}`,
      fix:
        'Apply again: a replaced VM drops out of its groups, and the next plan adds it back. To do it in one apply, give ' +
        "each VM its own membership or network endpoint resource, with lifecycle.replace_triggered_by set to the VM's instance_id.",
      fails: { certainty: 'certain', graces: 1 },
    },
  ]
}
