import type { Fleet } from './fleet.js'
import { calculate, versionSizes } from './sizes.js'
import type { Version, Vm } from './vm.js'

/** One pass of a group's controller over its size and versions. Returns whether the versions are reached. */
export function reconcile(fleet: Fleet) {
  const { updatePolicy: policy, targetSize } = fleet.manager
  const size = targetSize ?? 0
  const { surplus, missing } = compare(fleet)
  const rolls = fleet.rolls
  const substitutes = rolls && policy?.replacementMethod !== 'RECREATE'
  const floor = size - calculate(policy?.maxUnavailable, size)
  let count = fleet.members.length
  let available = fleet.members.filter((vm) => fleet.isAvailable(vm)).length

  // New instances that never turn healthy use up this allowance, so a bad rollout stalls.
  const takeDown = (vm: Vm) => !fleet.isAvailable(vm) || (available > floor && available-- > 0)

  for (const vm of surplus) {
    if (rolls && missing[0] && refreshes(fleet, vm, missing[0])) {
      vm.version = missing.shift()!
    } else if (substitutes ? takeDown(vm) : count > size) {
      vm.delete()
      count--
    } else if (rolls && !substitutes && missing.length > 0 && takeDown(vm)) {
      vm.recreate(missing.shift())
    }
  }
  const ceiling = size + (substitutes ? calculate(policy?.maxSurge, size) : 0)
  for (const version of missing.slice(0, Math.max(0, ceiling - count))) fleet.create(version)

  const left = compare(fleet)
  return left.surplus.length === 0 && left.missing.length === 0
}

/** Whether the instance can take this version without a restart: only its metadata and labels may differ. */
function refreshes({ manager }: Fleet, vm: Vm, version: Version) {
  const rest = ({ release }: Version) =>
    JSON.stringify({ ...release.properties, metadata: undefined, labels: undefined })
  return (
    /^(REFRESH|NONE)$/.test(manager.updatePolicy?.minimalAction ?? '') && rest(vm.version) === rest(version)
  )
}

/** The instances that no version has room for, unavailable ones first, and a version for each empty place. */
function compare(fleet: Fleet) {
  const sizes = versionSizes(fleet.manager)
  const room = new Map(fleet.versions.map((version, index) => [version, sizes[index] ?? 0]))
  const surplus: Vm[] = []
  for (const vm of fleet.members.sort((a, b) => +fleet.isAvailable(b) - +fleet.isAvailable(a))) {
    const places = room.get(vm.version) ?? 0
    if (places > 0) room.set(vm.version, places - 1)
    else surplus.push(vm)
  }
  const missing = [...room].flatMap(([version, places]) => Array<Version>(places).fill(version))
  return { surplus: surplus.reverse(), missing }
}
