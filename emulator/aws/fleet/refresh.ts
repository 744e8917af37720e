import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { InstanceRefresh, InstanceRefreshStatus, RefreshPreferences } from '@aws-sdk/client-auto-scaling'
import type { Group } from './group.js'
import type { LaunchSettings } from './launch-settings.js'
import { elbHealthStates } from './lifecycle.js'
import type { Machine } from './machine.js'

/** An instance refresh, which replaces one instance at a time. */
export class Refresh {
  readonly record: InstanceRefresh
  /** The capacity that the refresh adds to the group's, so that it launches before it terminates. */
  surge = 0
  private queue: Machine[] = []
  private total = 0
  /** The instances that the refresh did not launch, and so does not wait for. */
  private preexisting = new Set<Machine>()
  private progressAt: number
  /** The highest checkpoint that it has reached, and when the wait there ends. */
  private checkpoint = { percentage: 0, endsAt: 0 }

  constructor(
    private readonly group: Group,
    private readonly preferences: RefreshPreferences,
    /** What it launches in place of the group's own settings, which change only when it succeeds. */
    public desired: LaunchSettings | undefined,
  ) {
    this.progressAt = group.region.now
    this.record = {
      InstanceRefreshId: randomUUID(),
      AutoScalingGroupName: group.config.AutoScalingGroupName,
      Status: 'Pending',
      StartTime: new Date(group.region.now),
      Preferences: preferences,
      DesiredConfiguration: desired,
    }
  }

  get active() {
    return !this.record.EndTime
  }

  step() {
    const { group, record, preferences } = this
    const { now, timing } = group.region
    if (record.Status === 'Cancelling') return this.end('Cancelled', 'Cancelled due to user request.')
    if (record.Status === 'Pending') this.begin('InProgress', (machine) => this.mustReplace(machine))
    if (group.region.controls.refreshesPaused) return void (this.progressAt = now)

    this.queue = this.queue.filter((machine) => machine.active)
    if (this.queue.length === 0) this.surge = 0
    const unready = group.machines.find(
      (one) => one.active && !this.preexisting.has(one) && !this.isReady(one),
    )
    // An instance counts as updated once its replacement is ready.
    if (
      record.PercentageComplete === undefined ||
      (!unready && group.capacity >= group.config.DesiredCapacity!)
    ) {
      record.InstancesToUpdate = this.queue.length
      record.PercentageComplete = Math.floor((100 * (this.total - this.queue.length)) / (this.total || 1))
    }
    if (this.waitsAtCheckpoint()) return void (this.progressAt = now)
    if (unready || group.capacity < group.config.DesiredCapacity! + this.surge) {
      record.StatusReason =
        unready &&
        `Waiting for instances to warm up before continuing. For example: ${unready.id} is warming up.`
      if (now - this.progressAt >= timing.patienceMs) this.giveUp()
      return
    }
    this.progressAt = now
    const [next] = this.queue
    if (!next) return this.succeed()
    if (this.surge === 0 && (preferences.MinHealthyPercentage ?? 90) >= 100) this.surge = 1
    else {
      group.terminate(next, 'an instance refresh')
      // The refresh launches no further instance until the checkpoint's delay is over.
      if (this.checkpointAt(this.queue.length - 1) > this.checkpoint.percentage) this.surge = 0
    }
  }

  /**
   * Rolls back to the group's own settings. If Terraform has changed those too, the rollback launches the new
   * release again.
   */
  rollBack(RollbackReason = 'Rollback due to user request.') {
    const { record, preexisting } = this
    this.desired = undefined
    record.RollbackDetails = { RollbackReason, RollbackStartTime: new Date(this.group.region.now) }
    this.begin('RollbackInProgress', (machine) => !preexisting.has(machine))
  }

  /** The highest checkpoint short of the end that is reached with this many instances left; 0 if none is. */
  private checkpointAt(left: number) {
    const done = (100 * (this.total - left)) / this.total
    return (left > 0 && this.preferences.CheckpointPercentages?.findLast((one) => one <= done)) || 0
  }

  private waitsAtCheckpoint() {
    if (this.record.Status !== 'InProgress') return false
    const { region } = this.group
    const percentage = this.checkpointAt(this.record.InstancesToUpdate!)
    if (percentage > this.checkpoint.percentage) {
      const delayMs = region.seconds(this.preferences.CheckpointDelay ?? 3600)
      this.checkpoint = { percentage, endsAt: region.now + delayMs }
      this.record.StatusReason = undefined
    }
    return region.now < this.checkpoint.endsAt
  }

  private begin(status: InstanceRefreshStatus, mustReplace: (machine: Machine) => boolean) {
    this.record.Status = status
    this.preexisting = new Set(this.group.machines)
    this.queue = this.group.machines.filter((machine) => machine.active && mustReplace(machine))
    this.total = this.queue.length
    this.progressAt = this.group.region.now
    this.surge = 0
  }

  private mustReplace(machine: Machine) {
    const { SkipMatching, ScaleInProtectedInstances } = this.preferences
    const matches = this.group.launchSpecs.some((one) => isDeepStrictEqual(one, machine.launchSpec))
    return !(SkipMatching && matches) && !(machine.protected && ScaleInProtectedInstances !== 'Refresh')
  }

  private isReady(machine: Machine) {
    const { region, config } = this.group
    const warmup =
      this.preferences.InstanceWarmup ?? config.DefaultInstanceWarmup ?? config.HealthCheckGracePeriod ?? 0
    const warm = machine.state === 'InService' && region.now - machine.since >= region.seconds(warmup)
    const up = machine.health === 'Healthy' && machine.defect !== 'crash-loop'
    return warm && up && elbHealthStates(this.group, machine).every((state) => state === 'healthy')
  }

  private giveUp() {
    const reason = 'Instances failed to launch or to pass their health checks.'
    if (this.record.RollbackDetails) this.end('RollbackFailed', reason)
    else if (this.preferences.AutoRollback) this.rollBack(reason)
    else this.end('Failed', reason)
  }

  private succeed() {
    Object.assign(this.group.config, this.desired)
    this.record.PercentageComplete = 100
    this.end(this.record.RollbackDetails ? 'RollbackSuccessful' : 'Successful')
  }

  private end(Status: InstanceRefreshStatus, StatusReason?: string) {
    Object.assign(this.record, { Status, StatusReason, EndTime: new Date(this.group.region.now) })
  }
}
