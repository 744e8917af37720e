// Finds the targets of every kind, and loads the code of only those kinds that turn up.
import type { StateResource } from '../core/state.js'
import type { FoundTargets } from '../health/loop/target-set.js'
import { ReadError, type Watcher } from '../health/watcher.js'
import type { Discovered, DiscoveryContext, Kind, KindWatcher } from './kind.js'
import { KINDS } from './kinds.js'

/** `afterApply` is false for a reading before the apply, which leaves out the targets that it may yet define. */
export async function discoverTargets(context: DiscoveryContext, afterApply: boolean): Promise<FoundTargets> {
  const { state, settings } = context
  const resourcesOf = ({ resourceTypes }: Kind): StateResource[] =>
    state.resources.filter(({ type }) => resourceTypes?.test(type))
  const loaded = new Map<Kind, Promise<Discovered>>()
  const load = (kind: Kind): Promise<Discovered> => {
    const discovered =
      loaded.get(kind) ?? kind.load().then(({ discover }) => discover(resourcesOf(kind), context))
    loaded.set(kind, discovered)
    return discovered
  }

  const byId = async (id: string, origin: 'health-targets' | 'link'): Promise<Watcher> => {
    const kind = kindOfId(id)
    const watcher = kind && (await load(kind)).byId?.(id, origin)
    if (!kind || !watcher) throw new ReadError('transient', `it links to ${id}, which the gate cannot read`)
    return withKind(kind, watcher)
  }

  const present = KINDS.filter(
    (kind) => resourcesOf(kind).length > 0 || (afterApply && kind.input?.isSet(settings)),
  )
  // Targets in state come first, because only they have an address and an applied version.
  const found = await Promise.all(
    present.map(async (kind) => (await load(kind)).found.map((watcher) => withKind(kind, watcher))),
  )
  const named = await Promise.all(settings.targets.map((id) => byId(id, 'health-targets')))
  return { direct: [...found.flat(), ...named], resolveLink: (id) => byId(id, 'link') }
}

export function kindOfId(id: string): Kind | undefined {
  return KINDS.find(({ ids }) => ids?.matches(id))
}

function withKind({ id, title, role }: Kind, watcher: KindWatcher): Watcher {
  return {
    target: { kind: id, title, role, ...watcher.target },
    read: (round, scope) => watcher.read(round, scope),
  }
}
