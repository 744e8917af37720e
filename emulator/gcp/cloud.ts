import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { Clock } from '../../src/core/clock.js'
import { notFound } from './api.js'
import type { Fleet } from './fleet/fleet.js'
import { Probers } from './fleet/probers.js'
import type { Vm } from './fleet/vm.js'
import { nameOf } from './links.js'
import { Store } from './store.js'
import type { Timing } from './timing.js'

export interface LaunchError {
  code: string
  message: string
}

/** Something that changes by itself as time passes. */
export interface Process {
  /** When it next has something to do. */
  dueAt: number
  step(now: number): void
}

/** The state of the emulated cloud. It has no timers: each request first advances it to the clock's time. */
export class Cloud {
  readonly compute = new Store()
  /** The resources of every other API, by their full name. */
  readonly store = new Store()
  /** Managed instance groups, by the manager's path. */
  readonly fleets = new Map<string, Fleet>()
  /** Every instance, managed or not, by path. */
  readonly vms = new Map<string, Vm>()
  /** The members of unmanaged groups and network endpoint groups, by the group's path. */
  readonly endpoints = new Map<string, compute_v1.Schema$NetworkEndpoint[]>()
  readonly processes = new Set<Process>()
  /** Names of the health checks and load balancers whose probes get a wrong answer from every instance. */
  readonly rejecting = new Set<string>()
  /** The scopes that an aggregated list cannot reach, such as `global` or `regions/us-east1`. */
  readonly unreachable = new Set<string>()
  /** Decides whether an instance fails to launch. */
  launchError: (vm: Vm) => LaunchError | undefined = () => undefined
  /** The most items in one page of any list. */
  pageSize = 500
  /** The time to which the cloud has been advanced. */
  now: number
  probers: Probers

  private serial = 0
  private changing = false

  constructor(
    readonly clock: Clock,
    readonly timing: Timing,
  ) {
    this.now = clock.now()
    this.probers = new Probers(this)
  }

  nextSerial() {
    return ++this.serial
  }

  /** Returns a new id. Like real ids, it is too large for a JavaScript number. */
  nextId() {
    return String(4_200_000_000_000_000_000n + BigInt(this.nextSerial()))
  }

  timestamp() {
    return new Date(this.now).toISOString()
  }

  catchUp() {
    if (this.changing) return
    const until = this.clock.now()
    for (;;) {
      const dueAt = [...this.processes].reduce((soonest, next) => Math.min(soonest, next.dueAt), Infinity)
      if (dueAt > until) break
      this.now = dueAt
      this.step((process) => process.dueAt <= dueAt)
    }
    this.now = until
  }

  /** Every change goes through here, so that it takes effect from this moment. Nest calls to batch them. */
  change<T>(edit: () => T): T {
    if (this.changing) return edit()
    this.catchUp()
    this.changing = true
    try {
      return edit()
    } finally {
      this.probers = new Probers(this)
      this.step(() => true)
    }
  }

  /** Finishes all boots and health check delays at once, as if the seeded resources had long been running. */
  settle() {
    this.change(() => this.vms.forEach((vm) => vm.skipBoot()))
    this.change(() => this.vms.forEach((vm) => vm.probes.forEach((probe) => probe.skipLag())))
  }

  /** Finds a managed group by its name or path. */
  fleet(name: string) {
    this.catchUp()
    const fleet = this.fleets.get(name) ?? [...this.fleets.values()].find(({ path }) => nameOf(path) === name)
    if (!fleet) throw notFound(name)
    return fleet
  }

  /** Steps the processes that are due. A change that one of them makes does not start another step. */
  private step(isDue: (process: Process) => boolean) {
    this.changing = true
    for (const process of this.processes) if (isDue(process)) process.step(this.now)
    this.changing = false
  }
}
