import type { Cloud, LaunchError } from '../cloud.js'
import { nameOf } from '../links.js'
import { Probe, type Answer, type Prober } from './probe.js'
import type { Release } from './release.js'

export interface Version {
  name?: string
  /** The template's link. */
  template: string
  release: Release
}

/** One instance. In the phase `pending` it has no machine yet. After `stopping` it is rebuilt or deleted. */
export class Vm {
  readonly name: string
  readonly zone: string
  readonly ip: string
  readonly probes = new Map<string, Probe>()
  id: string | undefined
  phase: 'pending' | 'booting' | 'running' | 'stopping' | 'gone' = 'pending'
  /** When the phase began. */
  since: number
  action: 'CREATING' | 'RECREATING' | 'RESTARTING' | 'DELETING' = 'CREATING'
  /** The release that it booted with. A refresh changes its version, but not this. */
  booted: Release
  startedAt = 0
  /** Whether the group has stopped waiting for its first good answer. */
  verified = false
  repairs = 0
  error: LaunchError | undefined
  /** Set by a test: what probes get from this machine, until it is rebuilt. */
  fault: Answer | undefined
  /** Lines that a test adds to the serial console. */
  console: string[] = []

  constructor(
    private cloud: Cloud,
    readonly path: string,
    /** The intended version: during a rebuild it is not yet the one that runs. */
    public version: Version,
    /** Kept stopped or suspended in a standby pool. */
    readonly standby?: 'STOPPED' | 'SUSPENDED',
  ) {
    const serial = cloud.nextSerial()
    this.name = nameOf(path)
    this.zone = path.split('/')[3] ?? ''
    this.ip = `10.${128 + (serial >> 16)}.${(serial >> 8) & 255}.${serial & 255}`
    this.since = cloud.now
    this.booted = version.release
    cloud.vms.set(path, this)
    this.launch()
  }

  get leaving() {
    return this.action === 'DELETING'
  }

  get status() {
    const statuses = { booting: 'STAGING', running: 'RUNNING', stopping: 'STOPPING' }
    if (this.phase === 'pending' || this.phase === 'gone') return undefined
    return this.standby ?? statuses[this.phase]
  }

  /** When it next changes by itself. */
  get dueAt() {
    const { now, timing } = this.cloud
    const moments = this.phase === 'running' ? [this.since + timing.startupMs] : []
    return Math.min(...moments.filter((moment) => moment > now), this.endsAt)
  }

  private get endsAt() {
    const { retryMs, bootMs, crashMs, stopMs } = this.cloud.timing
    const running = this.booted.defect === 'crash-loop' ? crashMs : Infinity
    const lengths = { pending: retryMs, booting: bootMs, running, stopping: stopMs, gone: Infinity }
    return this.since + lengths[this.phase]
  }

  step(probers: Prober[]) {
    if (this.cloud.now >= this.endsAt) this.endPhase()
    for (const key of this.probes.keys()) {
      if (!probers.some((prober) => prober.key === key)) this.probes.delete(key)
    }
    for (const prober of probers) this.answer(prober)
  }

  /** Rebuilds the machine under the same name, as a repair, a preemption or an update in place does. */
  recreate(version = this.version) {
    if (version !== this.version) this.repairs = 0
    this.version = version
    this.action = 'RECREATING'
    this.enter('stopping')
  }

  /** Stops the machine and starts it again. It keeps its id. */
  restart() {
    this.action = 'RESTARTING'
    this.enter('stopping')
  }

  delete() {
    this.action = 'DELETING'
    this.enter('stopping')
  }

  vanish() {
    this.enter('gone')
    this.cloud.vms.delete(this.path)
  }

  skipBoot() {
    if (this.phase !== 'booting') return
    this.phase = 'running'
    this.since = this.cloud.now - this.cloud.timing.startupMs
  }

  private answer(prober: Prober) {
    const { now, timing } = this.cloud
    const running = this.phase === 'running' && !this.standby
    if (running && !this.probes.has(prober.key)) this.probes.set(prober.key, new Probe(prober, now))
    const up = running && now >= this.since + timing.startupMs
    const truth = up ? (this.fault ?? prober.answerOf(this.booted)) : 'TIMEOUT'
    this.probes.get(prober.key)?.observe(prober, truth, now)
  }

  private endPhase() {
    if (this.phase === 'booting') this.enter('running')
    else if (this.phase === 'running') this.recreate()
    else if (this.leaving) this.vanish()
    else this.launch()
  }

  private launch() {
    this.error = this.cloud.launchError(this)
    if (this.action !== 'RESTARTING') this.id = this.error ? undefined : this.cloud.nextId()
    this.booted = this.version.release
    this.startedAt = this.cloud.now
    this.fault = undefined
    this.verified = false
    this.enter(this.error ? 'pending' : 'booting')
  }

  private enter(phase: Vm['phase']) {
    this.phase = phase
    this.since = this.cloud.now
  }
}
