import { randomUUID } from 'node:crypto'
import type { Activity, AutoScalingGroup, LifecycleHook } from '@aws-sdk/client-auto-scaling'
import type { Region } from '../region.js'
import { launchSpecsOf, type LaunchSettings } from './launch-settings.js'
import { advanceLifecycle } from './lifecycle.js'
import { Machine } from './machine.js'
import type { Refresh } from './refresh.js'

/** An Auto Scaling group and its instances. Tests may change its public fields. */
export class Group {
  machines: Machine[] = []
  hooks: LifecycleHook[] = []
  /** Newest first, like the refreshes. */
  readonly activities: Activity[] = []
  readonly refreshes: Refresh[] = []
  private retryAt = 0
  private launched = 0

  constructor(
    readonly region: Region,
    readonly config: AutoScalingGroup,
  ) {}

  get arn() {
    return this.config.AutoScalingGroupARN!
  }

  get refresh() {
    return this.refreshes.find((refresh) => refresh.active)
  }

  get capacity() {
    return this.machines.reduce((sum, machine) => sum + (machine.active ? machine.weight : 0), 0)
  }

  get launchSettings(): LaunchSettings {
    const { LaunchConfigurationName, LaunchTemplate, MixedInstancesPolicy } = this.config
    return { LaunchConfigurationName, LaunchTemplate, MixedInstancesPolicy }
  }

  get launchSpecs() {
    return launchSpecsOf(this.refresh?.desired ?? this.launchSettings, this.region.catalog)
  }

  get trafficSources() {
    return this.config.TargetGroupARNs!.map((Identifier) => ({ Identifier, Type: 'elbv2' }))
  }

  isSuspended(process: string) {
    return this.config.SuspendedProcesses?.some(({ ProcessName }) => ProcessName === process) ?? false
  }

  step() {
    for (const machine of this.machines) advanceLifecycle(this, machine)
    this.machines = this.machines.filter(({ state }) => state !== 'Terminated')
    this.refresh?.step()
    const wanted = this.config.DesiredCapacity! + (this.refresh?.surge ?? 0)
    while (this.capacity < wanted && this.region.now >= this.retryAt && !this.isSuspended('Launch'))
      this.launch()
    if (this.refresh && wanted > 0) return
    for (const machine of this.machines.filter((one) => one.active && !one.protected)) {
      if (this.capacity - machine.weight < wanted) continue
      this.terminate(machine, 'a difference between desired and actual capacity')
    }
  }

  terminate(machine: Machine, reason: string) {
    machine.enter('Terminating', this.region.now)
    this.finish(machine.activity, 'Successful')
    const cause = `an instance was taken out of service in response to ${reason}.`
    machine.activity = this.record(`Terminating EC2 instance: ${machine.id}`, cause)
  }

  finish(activity: Activity | undefined, StatusCode: Activity['StatusCode'], StatusMessage?: string) {
    if (!activity || activity.EndTime) return
    Object.assign(activity, { StatusCode, StatusMessage, Progress: 100, EndTime: new Date(this.region.now) })
    if (StatusMessage) activity.Description += `.  Status Reason: ${StatusMessage}`
  }

  describe(): AutoScalingGroup {
    return {
      ...this.config,
      TrafficSources: this.trafficSources,
      Instances: this.machines.map((machine) => machine.describe()),
    }
  }

  private launch() {
    const { now, catalog, timing, controls } = this.region
    const { launchSpecs, config } = this
    const launchSpec = launchSpecs[this.launched % launchSpecs.length]!
    const release = catalog.release(launchSpec.source)
    const error = controls.launchErrors.get(config.AutoScalingGroupName!)
    const cause = 'an instance was started in response to a difference between desired and actual capacity.'
    if (error !== undefined || !release) {
      const message = `${error ?? 'The launch template or configuration does not exist.'} Launching EC2 instance failed.`
      this.finish(this.record('Launching a new EC2 instance', cause), 'Failed', message)
      this.retryAt = now + timing.retryMs
      return
    }
    const zones = config.AvailabilityZones!
    const machine = new Machine(launchSpec, release, zones[this.launched++ % zones.length]!, now)
    machine.protected = config.NewInstancesProtectedFromScaleIn ?? false
    machine.activity = this.record(`Launching a new EC2 instance: ${machine.id}`, cause)
    this.machines.push(machine)
  }

  private record(Description: string, cause: string) {
    const StartTime = new Date(this.region.now)
    const activity: Activity = {
      ActivityId: randomUUID(),
      AutoScalingGroupName: this.config.AutoScalingGroupName,
      Description,
      Cause: `At ${StartTime.toISOString().replace(/\.\d+/, '')} ${cause}`,
      StartTime,
      StatusCode: 'InProgress',
      Progress: 30,
    }
    this.activities.unshift(activity)
    return activity
  }
}
