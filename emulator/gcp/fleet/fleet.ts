import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { Cloud, Process } from '../cloud.js'
import { groupOf, nameOf, pathOf, projectOf, scopeOf } from '../links.js'
import { errorRecord } from './records.js'
import { heal } from './healing.js'
import { probeKey } from './probers.js'
import { Release } from './release.js'
import { reconcile } from './rollout.js'
import { autoscaledSize } from './sizes.js'
import { Vm, type Version } from './vm.js'

/** The instances of one managed instance group, and the controller that keeps them as the manager says. */
export class Fleet implements Process {
  vms: Vm[] = []
  versions: Version[] = []
  /** Every failed launch, oldest first. */
  errors: compute_v1.Schema$InstanceManagedByIgmError[] = []
  reached = false
  /** Rolls whatever the update policy says, as when GKE drives the update. */
  driven = false
  dueAt = Infinity

  private reactsAt = 0
  private known = new Map<string, Version>()
  private logged = new WeakMap<Vm, number>()

  constructor(
    readonly cloud: Cloud,
    readonly path: string,
  ) {
    cloud.fleets.set(path, this)
    cloud.processes.add(this)
  }

  get manager() {
    return this.cloud.compute.get<compute_v1.Schema$InstanceGroupManager>(this.path)
  }

  get autoscaler() {
    const autoscalers = this.cloud.compute.children<compute_v1.Schema$Autoscaler>(
      `${scopeOf(this.path)}/autoscalers`,
    )
    return autoscalers.find(([, { target }]) => pathOf(target) === this.path)?.[1]
  }

  get zones() {
    const { zone, distributionPolicy } = this.manager
    return zone ? [nameOf(zone)] : (distributionPolicy?.zones ?? []).map((entry) => nameOf(entry.zone))
  }

  /** The instances that serve, or are meant to. */
  get members() {
    return this.vms.filter((vm) => !vm.leaving && !vm.standby)
  }

  get rolls() {
    const { type, mostDisruptiveAllowedAction } = this.manager.updatePolicy ?? {}
    return this.driven || (type === 'PROACTIVE' && (mostDisruptiveAllowedAction || 'REPLACE') === 'REPLACE')
  }

  get stable() {
    return this.vms.every((vm) => this.actionOf(vm) === 'NONE') && (this.reached || !this.rolls)
  }

  /** The group's own health check of an instance. */
  probeOf(vm: Vm) {
    return vm.probes.get(probeKey(this.path))
  }

  actionOf(vm: Vm) {
    if (vm.phase !== 'running') return vm.action
    return vm.verified ? 'NONE' : 'VERIFYING'
  }

  isAvailable(vm: Vm) {
    const health = this.probeOf(vm)?.stateAt(this.cloud.now) ?? 'HEALTHY'
    return this.actionOf(vm) === 'NONE' && health === 'HEALTHY'
  }

  /** Applies a write to the manager. A new group acts at once, and an existing one after `reactMs`. */
  configure() {
    if (this.versions.length > 0) this.reactsAt = this.cloud.now + this.cloud.timing.reactMs
    this.versions = (this.manager.versions ?? []).map(({ name, instanceTemplate }) => {
      const template = this.cloud.compute.get<compute_v1.Schema$InstanceTemplate>(pathOf(instanceTemplate))
      const key = `${name || ''}/${template.id}`
      const release = new Release(template.properties ?? {})
      const version = this.known.get(key) ?? { name: name || undefined, template: instanceTemplate!, release }
      this.known.set(key, version)
      return version
    })
  }

  create(version: Version, standby?: Vm['standby']) {
    const { zones } = this
    const serial = this.cloud.nextSerial()
    const name = `${this.manager.baseInstanceName}-${((serial * 611_953) % 36 ** 4).toString(36).padStart(4, '0')}`
    const path = `projects/${projectOf(this.path)}/zones/${zones[this.vms.length % zones.length]}/instances/${name}`
    this.vms.push(new Vm(this.cloud, path, version, standby))
  }

  step(now: number) {
    this.probeAll()
    let dueAt = this.vms.reduce((soonest, vm) => Math.min(soonest, heal(this, vm)), Infinity)
    if (now < this.reactsAt) dueAt = Math.min(dueAt, this.reactsAt)
    else this.control()
    this.probeAll()
    this.logErrors()
    this.dueAt = this.vms.reduce((soonest, vm) => Math.min(soonest, vm.dueAt), dueAt)
  }

  remove() {
    for (const vm of this.vms) vm.vanish()
    this.cloud.fleets.delete(this.path)
    this.cloud.processes.delete(this)
  }

  private probeAll() {
    const probers = this.cloud.probers.of(groupOf(this.path))
    for (const vm of this.vms) {
      vm.step(probers)
      // The group resets a rebuilt machine's health. A load balancer keeps the old state until its probes
      // change it.
      if (vm.phase !== 'running') vm.probes.delete(probeKey(this.path))
    }
    this.vms = this.vms.filter((vm) => vm.phase !== 'gone')
  }

  private control() {
    const { manager, autoscaler } = this
    if (autoscaler) manager.targetSize = autoscaledSize(autoscaler, manager.targetSize ?? 0)
    this.reached = reconcile(this)
    const pools = { STOPPED: manager.targetStoppedSize, SUSPENDED: manager.targetSuspendedSize }
    for (const standby of ['STOPPED', 'SUSPENDED'] as const) {
      const present = this.vms.filter((vm) => vm.standby === standby).length
      for (let i = present; i < (pools[standby] ?? 0); i++) this.create(this.versions[0]!, standby)
    }
  }

  private logErrors() {
    for (const vm of this.vms) {
      if (!vm.error || vm.phase !== 'pending' || this.logged.get(vm) === vm.since) continue
      this.logged.set(vm, vm.since)
      this.errors.push(errorRecord(vm))
    }
  }
}
