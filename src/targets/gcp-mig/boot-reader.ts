import type { Compute } from '../../clouds/gcp/compute.js'
import { PermissionDenied, unless, withoutPermission } from '../../clouds/gcp/errors.js'
import { parseResource, pathOf, type Resource } from '../../clouds/gcp/resource.js'
import type { ManagedInstance, Template } from '../../clouds/gcp/types.js'
import { ReadError } from '../../health/watcher.js'
import { isStandby, type ManagedGroup } from '../shared/gcp/managed-group.js'
import { bootSettings, type BootSettings } from './boot-settings.js'
import type { StateTemplates } from './state-templates.js'

/** When one running VM last booted, and the settings that it should have booted with. */
export interface Boot {
  vm: ManagedInstance
  settings: BootSettings
  /** Absent when the VMs cannot be listed. */
  startedAt: number | undefined
  /** When the group was created. No VM in it can have started earlier. */
  notBefore: number
  /** Whether an earlier round saw the VM start with these settings. */
  seenStarting: boolean
}

/**
 * Reads when each VM booted, for a group whose update policy may update VMs without restarting them. It
 * remembers what earlier rounds saw.
 */
export class BootReader {
  /** Start times by VM id. Each is read once, since a later restart shows in the VM's current action. */
  private readonly startTimes = new Map<string, number>()
  /** The digest of the settings that each VM was last seen starting with, by the VM's path. */
  private readonly starts = new Map<string, string>()
  private mayList = true

  constructor(
    private readonly group: Resource,
    private readonly templates: StateTemplates,
  ) {}

  async read(compute: Compute, { manager, instances }: ManagedGroup): Promise<Boot[]> {
    if (!['REFRESH', 'NONE'].includes(manager.updatePolicy?.minimalAction ?? '')) return []
    const vms = instances.filter((vm) => !isStandby(vm))
    const byTemplate = new Map<string, BootSettings>()
    for (const path of new Set(vms.map(templateOf)))
      byTemplate.set(
        path,
        bootSettings(path, await this.template(compute, path), manager, this.templates.unused),
      )

    const notBefore = Date.parse(manager.creationTimestamp ?? '') || -Infinity
    const running = vms.flatMap((vm) => {
      const settings = byTemplate.get(templateOf(vm))
      if (settings && isStarting(vm)) this.starts.set(pathOf(vm.instance), settings.digest)
      return settings && !isStarting(vm) ? { vm, settings } : []
    })
    if (running.some(({ settings }) => settings.since > -Infinity))
      await this.readStartTimes(
        compute,
        running.map(({ vm }) => vm),
      )
    return running.map(({ vm, settings }) => ({
      vm,
      settings,
      startedAt: this.startTimes.get(vm.id ?? ''),
      notBefore,
      seenStarting: this.starts.get(pathOf(vm.instance)) === settings.digest,
    }))
  }

  /**
   * Takes the template from state if it can. Older providers keep no creation time there, so the API is
   * asked.
   */
  private async template(compute: Compute, path: string): Promise<Template | undefined> {
    const inState = this.templates.byPath.get(path)
    const template = parseResource(path)
    if (inState?.creationTimestamp || !template) return inState
    const fallback = ({ message }: ReadError): Template | undefined => {
      compute.round.warn(`Could not read the template ${template.name}: ${message}`)
      return inState
    }
    return compute.round.remember(path, () =>
      unless('gone', withoutPermission(compute.template(template), fallback), () => inState),
    )
  }

  /** A failed listing is only a warning, because missing start times only make a boot harder to prove. */
  private async readStartTimes(compute: Compute, vms: readonly ManagedInstance[]): Promise<void> {
    const unknown = vms.filter(({ id }) => this.mayList && !this.startTimes.has(id ?? ''))
    const zones = new Set(unknown.flatMap(({ instance }) => parseResource(instance)?.zone ?? []))
    const { project, name } = this.group
    try {
      const listings = [...zones].map((zone) =>
        compute.round.once(`${project}/${zone}/instances`, () => compute.startTimes(project, zone)),
      )
      for (const { id, lastStartTimestamp } of (await Promise.all(listings)).flat()) {
        if (id && lastStartTimestamp) this.startTimes.set(id, Date.parse(lastStartTimestamp))
      }
    } catch (error) {
      if (!(error instanceof ReadError)) throw error
      this.mayList = !(error instanceof PermissionDenied)
      compute.round.warn(`Could not read when the VMs of ${name} started: ${error.message}`)
    }
  }
}

export function templateOf({ version }: ManagedInstance): string {
  return pathOf(version?.instanceTemplate)
}

function isStarting({ currentAction, instanceStatus }: ManagedInstance): boolean {
  return (
    ['CREATING', 'RECREATING', 'RESTARTING', 'STARTING'].includes(currentAction ?? '') ||
    ['PROVISIONING', 'STAGING', 'TERMINATED'].includes(instanceStatus ?? '')
  )
}
