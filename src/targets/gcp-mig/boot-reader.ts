import { ReadError } from '../../health/watcher.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { PermissionDenied, unless, withoutPermission } from '../../clouds/gcp/errors.js'
import type { ManagedInstance, Template } from '../../clouds/gcp/types.js'
import { parseResource, pathOf, type Resource } from '../../clouds/gcp/resource.js'
import type { StateTemplates } from './state-templates.js'
import { bootSettings, type BootSettings } from './boot-settings.js'
import { isStandby, type ManagedGroup } from '../shared/gcp/managed-group.js'

/** What is known of when one running VM booted, and of the settings that it should have booted with. */
export interface Boot {
  vm: ManagedInstance
  settings: BootSettings
  /** Absent when the VMs cannot be listed. */
  startedAt: number | undefined
  /** The group's creation, which no VM in it is older than. */
  notBefore: number
  /** Whether an earlier round saw it start with these settings. */
  seenStarting: boolean
}

/** Reads the boots of a group that may update its VMs without restarting them. It keeps history. */
export class BootReader {
  /** By VM id. A restart that follows is seen as the VM's action. */
  private readonly startTimes = new Map<string, number>()
  /** The digest that each VM was last seen starting with, by its link. */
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

  /** Older providers keep no creation time in state. */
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

  /** Without start times a boot is only harder to prove, so a failed listing is a warning. */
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
