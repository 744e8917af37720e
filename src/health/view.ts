// What a judge makes of one snapshot, in words that hold for every cloud.
// The join turns the round's views into verdicts.

/** What one health check says of one instance. */
export interface Signal {
  /** `pending` is anything that is not yet evidence either way, unknown enum values included. */
  health: 'healthy' | 'sick' | 'pending'
  /** In the cloud's words. */
  state: string
  /** Why it is not healthy, such as `health check times out`. */
  reason?: string
}

export interface Endpoint {
  /** Joins it to load balancer rows: a VM's `projects/…` path, an EC2 instance id, an address. */
  key: string
  name: string
  zone?: string
  link?: string
  /** The unmanaged group or NEG that it is in. `min-healthy` applies to each. */
  backend?: string
}

/** An instance that serves, or is meant to. Standby and warm instances are not members. */
export interface Member extends Endpoint {
  version?: string
  /** Whether it is on an expected version. */
  current: boolean
  /** Its lifecycle in the cloud's words. */
  state: string
  /** Whether the machine is powered up. */
  running: boolean
  /** Why its lifecycle is not at rest, such as `being created`. */
  unsettled?: string
  /** On its way out. It is shown, but never counted or waited for, unless it is on an old version. */
  leaving?: boolean
  /** Being rebuilt or restarted under the same key, so that load balancer rows may describe its past. */
  restarting?: boolean
  /** Changes when a machine is rebuilt under the same key. */
  buildId?: string
  /** The capacity that it counts for; 1 when absent. */
  weight?: number
  /** The group's own check. If the group is not `checked`, it can only count against the member. */
  check?: Signal
}

/** A cause worth showing. With `fails`, it ends the gate once it has lasted long enough. */
export interface Problem {
  /** A finding code. The same code in consecutive rounds is the same problem. */
  code: string
  message: string
  fix: string
  fails?: {
    /** Heuristic failures obey `fail-fast`. */
    certainty: 'certain' | 'heuristic'
    /** How many graces it must last. With 0, the second round that shows it ends the gate. */
    graces: 0 | 1 | 2
    /** Launch errors: progress restarts the count, and enough running instances make it harmless. */
    whileStalled?: boolean
  }
  /** It shows no fault, but it leaves the target's health unproven. A target that passes is then `unverified`. */
  unverified?: true
}

interface BaseView {
  /** A problem that `fails` with certainty keeps the target from passing in the meantime. */
  problems: Problem[]
  /** How long its slowest health check takes to notice a failure. */
  noticeMs?: number
}

export interface GroupView extends BaseView {
  role: 'group'
  /** The capacity that it must have. */
  desired: number
  members: Member[]
  /** Whether the group has an application health signal of its own. */
  checked: boolean
  /** A managed service runs it. Its status does not prove health, but is enough to roll back to. */
  managedService?: boolean
  /** Versions that each need a healthy member, whatever `min-healthy` is: a canary is no shortfall. */
  versions?: string[]
  /** Why the rollout is not finished. The group cannot pass, whatever `min-healthy` is. */
  rolling?: string
  /** Whether the rollout waits on purpose, as at a checkpoint. Such a group has not stalled. */
  paused?: boolean
  /** Why the group is not at rest. Tolerated when `min-healthy` tolerates a shortfall. */
  unsettled?: string
  /** Whether its size may change by routine scaling. */
  autoscaled: boolean
  /**
   * What a size of 0 means. `intended`: the user asked for it. `allowed`: the group may scale to zero by
   * itself, so it passes, but as `unverified` unless it ran the release. `wrong`: it never passes.
   */
  whenEmpty: 'intended' | 'allowed' | 'wrong'
}

export interface Row extends Signal {
  /** An endpoint's key. */
  key: string
}

export interface BalancerView extends BaseView {
  role: 'balancer'
  /** Ids of the groups in scope whose every member it must report healthy. */
  groups: string[]
  /** What else it must report healthy: endpoints that belong to no managed group. */
  endpoints: Endpoint[]
  /** Any number for one key. Rows of keys that are not expected are ignored. */
  rows: Row[]
  /** False when it has no health signal, so that rows are neither needed nor trusted. */
  checked: boolean
  /** Whether it has a probed backend that is no managed group, and so cannot be empty by design. */
  hasUnmanaged?: boolean
  /** Why some of what it serves from cannot be seen. It is then `unverified` at best. */
  blindSpot?: string
  /** Why it expects nobody, when that is fine: every backend is serverless, drained or out of scope. */
  idle?: string
}

/** A target with no instances of its own. */
export interface ServiceView extends BaseView {
  role: 'service'
  healthy: boolean
  reason: string
  /** True when it is not read from anywhere, so that waiting cannot change it. */
  isConstant?: boolean
}

export type View = GroupView | BalancerView | ServiceView
