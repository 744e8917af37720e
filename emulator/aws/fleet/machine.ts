import { randomBytes } from 'node:crypto'
import type { Activity, Instance, LifecycleState } from '@aws-sdk/client-auto-scaling'
import type { Release, Source } from '../catalog.js'

/** What a group launches next. */
export interface LaunchSpec {
  source: Source
  type?: string
  weight?: string
}

/** One instance of a group. Tests may change its public fields. */
export class Machine {
  readonly id = `i-0${randomBytes(8).toString('hex')}`
  state: LifecycleState = 'Pending'
  health = 'Healthy'
  /** Why the group will replace it, once it is Unhealthy. */
  unhealthyReason = 'a user health-check'
  protected = false
  defect: Release['defect']
  /** When it entered its state. */
  since: number
  /** Its launch or termination, while that is under way. */
  activity: Activity | undefined
  /** When it last passed each target group's check. */
  readonly passedAt = new Map<string, number>()

  constructor(
    readonly launchSpec: LaunchSpec,
    readonly release: Release,
    readonly zone: string,
    readonly launchedAt: number,
  ) {
    this.since = launchedAt
    this.defect = release.defect
  }

  get weight() {
    return Number(this.launchSpec.weight ?? 1)
  }

  /** Whether it counts towards the group's capacity. */
  get active() {
    return this.state === 'InService' || this.state.startsWith('Pending')
  }

  enter(state: LifecycleState, now: number) {
    this.state = state
    this.since = now
  }

  describe(): Instance {
    return {
      InstanceId: this.id,
      InstanceType: this.launchSpec.type ?? this.release.instanceType,
      AvailabilityZone: this.zone,
      LifecycleState: this.state,
      HealthStatus: this.health,
      ...this.launchSpec.source,
      ProtectedFromScaleIn: this.protected,
      WeightedCapacity: this.launchSpec.weight,
    }
  }
}
