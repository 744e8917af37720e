// Judges whether VMs have booted with their current settings. With a minimal action of REFRESH or NONE, a
// group gives a running VM new metadata and reports it on the new version, but the new startup script never
// runs.
import { nameOf } from '../../clouds/gcp/resource.js'
import type { ManagedInstance } from '../../clouds/gcp/types.js'
import { listSome } from '../../core/words.js'
import type { Problem } from '../../health/view.js'
import type { JudgeContext } from '../../health/watcher.js'
import type { ManagedGroup } from '../shared/gcp/managed-group.js'
import { templateOf, type Boot } from './boot-reader.js'

const existed = ({ id }: ManagedInstance): string => `VM ${id ?? ''}`
const hadTemplate = (vm: ManagedInstance): string => `${existed(vm)} on ${templateOf(vm)}`
const hadBooted = ({ vm, settings }: Boot): string => `${existed(vm)} booted with ${settings.digest}`

/**
 * The facts about each VM that are noted before an apply, to be compared afterwards. They cannot be read
 * later, because the apply may delete the template that the VM ran.
 */
export function bootEvents({ instances }: ManagedGroup, boots: readonly Boot[]): string[] {
  return [
    ...instances.flatMap((vm) => (vm.id ? [existed(vm), hadTemplate(vm)] : [])),
    ...boots.filter(startedSinceSettings).map(hadBooted),
  ]
}

export function bootProblems(
  { manager, boots, serverTime }: ManagedGroup & { boots: readonly Boot[]; serverTime: number | undefined },
  { checkVersions, earlierEvents, rolloutAgeMs }: JudgeContext,
): Problem[] {
  const applyStart = (serverTime ?? Infinity) - rolloutAgeMs
  const unproven = checkVersions ? boots.filter((boot) => !hasBooted(boot, earlierEvents, applyStart)) : []
  if (unproven.length === 0) return []

  const names = listSome(unproven.map(({ vm }) => nameOf(vm.instance)))
  const timesUnknown = unproven.some(
    ({ startedAt, settings }) => startedAt === undefined || settings.since === Infinity,
  )
  return [
    {
      code: 'not-restarted',
      message:
        `The update policy's minimal action is ${manager.updatePolicy?.minimalAction ?? ''}, and nothing shows that ` +
        `${names} booted with the current startup script and metadata`,
      fix:
        'Restart those VMs, and set update_policy.minimal_action to RESTART or REPLACE for later releases.' +
        (timesUnknown
          ? ' If they did restart, grant compute.instances.list and compute.instanceTemplates.get to show it.'
          : ''),
      unverified: true,
    },
  ]
}

function hasBooted(boot: Boot, beforeApply: ReadonlySet<string> | undefined, applyStart: number): boolean {
  const { vm, settings, startedAt } = boot
  if (boot.seenStarting || beforeApply?.has(hadBooted(boot))) return true
  if (beforeApply && !beforeApply.has(existed(vm)) && startedAt === undefined) return true
  // A changed template may be older than the VM, as in a rollback. Its age then proves nothing, so the VM
  // must have started after the apply began.
  const changedTemplate = beforeApply?.has(existed(vm)) && !beforeApply.has(hadTemplate(vm))
  return changedTemplate || settings.ambiguous ? lastStart(boot) > applyStart : startedSinceSettings(boot)
}

function startedSinceSettings(boot: Boot): boolean {
  return !boot.settings.ambiguous && lastStart(boot) >= boot.settings.since
}

function lastStart({ startedAt, notBefore }: Boot): number {
  return startedAt ?? notBefore
}
