import type { container_v1 } from 'googleapis/build/src/apis/container/v1.js'
import type { Process } from '../cloud.js'
import type { Compute } from '../compute/paths.js'
import type { Fleet } from '../fleet/fleet.js'
import { linkTo } from '../links.js'
import { createGroup, createTemplate, failureOf, rollGroup } from './node-groups.js'

type Pool = container_v1.Schema$NodePool

/** A node pool with one group in each zone, which it rolls by surge or replaces by blue-green. */
export class NodePool implements Process {
  dueAt = Infinity
  fleets: Fleet[]
  /** The new groups of a blue-green update. */
  private green: Fleet[] = []
  private phase: string | undefined
  private phaseEndsAt = Infinity

  constructor(
    private compute: Compute,
    readonly path: string,
    /** What the API shows. A test may set its status and conditions. */
    readonly pool: Pool,
  ) {
    const { enabled, minNodeCount, totalMinNodeCount } = pool.autoscaling ?? {}
    const minimum = minNodeCount || Math.ceil((totalMinNodeCount ?? 0) / pool.locations!.length)
    this.fleets = this.createGroups(Math.max(pool.initialNodeCount ?? 0, enabled ? minimum : 0))
    pool.status = 'PROVISIONING'
    compute.cloud.processes.add(this)
  }

  get record(): Pool {
    const links = (fleets: Fleet[]) => fleets.map(({ path }) => linkTo(path))
    const blueGreenInfo = {
      phase: this.phase,
      blueInstanceGroupUrls: links(this.fleets),
      greenInstanceGroupUrls: links(this.green),
    }
    return {
      ...this.pool,
      instanceGroupUrls: links([...this.fleets, ...this.green]),
      updateInfo: this.phase ? { blueGreenInfo } : undefined,
    }
  }

  /** Replaces every node with one that has the pool's current settings. */
  roll() {
    const { compute, pool } = this
    this.keep(this.fleets)
    Object.assign(pool, { status: 'RECONCILING', statusMessage: undefined, conditions: undefined })
    if (pool.upgradeSettings?.strategy === 'BLUE_GREEN') {
      this.green = this.createGroups(this.fleets[0]?.manager.targetSize ?? 0)
      this.phase = 'CREATING_GREEN_POOL'
    } else {
      const template = createTemplate(compute, this.path, pool)
      for (const fleet of this.fleets) rollGroup(compute, fleet, template, pool)
    }
  }

  resize(targetSize: number) {
    for (const { path } of this.fleets) this.compute.resources.patch(path, { targetSize })
  }

  /** Cuts a soak or a rollback short. */
  endPhase() {
    const { cloud } = this.compute
    cloud.change(() => (this.phaseEndsAt = cloud.now))
  }

  remove() {
    this.keep([])
    this.compute.cloud.processes.delete(this)
  }

  step(now: number) {
    const changing = this.phase ? this.green : this.fleets
    if (now >= this.phaseEndsAt) {
      const soaked = this.phase === 'NODE_POOL_SOAKING'
      this.keep(soaked ? this.green : this.fleets)
      this.pool.status = soaked ? 'RUNNING' : 'RUNNING_WITH_ERROR'
    } else if (this.phaseEndsAt === Infinity && /PROVISIONING|RECONCILING/.test(this.pool.status!)) {
      const failure = failureOf(changing)
      if (failure) this.fail(failure)
      else if (changing.every(isUpToDate)) this.succeed()
    }
    this.dueAt = Math.min(this.phaseEndsAt, ...[...this.fleets, ...this.green].map((fleet) => fleet.dueAt))
  }

  private succeed() {
    if (this.phase) this.linger('NODE_POOL_SOAKING')
    else this.rest('RUNNING')
  }

  private fail(condition: container_v1.Schema$StatusCondition) {
    Object.assign(this.pool, { statusMessage: condition.message, conditions: [condition] })
    if (this.phase) this.linger('ROLLBACK_STARTED')
    else this.rest(this.pool.status === 'PROVISIONING' ? 'ERROR' : 'RUNNING_WITH_ERROR')
  }

  private linger(phase: string) {
    const { now, timing } = this.compute.cloud
    this.phase = phase
    this.phaseEndsAt = now + timing.soakMs
  }

  private rest(status: string) {
    this.pool.status = status
    for (const fleet of this.fleets) fleet.driven = false
  }

  /** Ends a blue-green update, and deletes every other group. */
  private keep(kept: Fleet[]) {
    for (const fleet of [...this.fleets, ...this.green]) {
      if (!kept.includes(fleet)) this.compute.resources.delete(fleet.path)
    }
    this.fleets = kept
    this.green = []
    this.phase = undefined
    this.phaseEndsAt = Infinity
  }

  private createGroups(size: number) {
    const template = createTemplate(this.compute, this.path, this.pool)
    return this.pool.locations!.map((zone) => createGroup(this.compute, template, zone, size))
  }
}

const isUpToDate = (fleet: Fleet) =>
  fleet.stable && fleet.vms.every((vm) => fleet.versions.includes(vm.version))
