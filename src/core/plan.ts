export type ChangeAction = 'create' | 'update' | 'replace' | 'delete' | 'import' | 'move' | 'forget'

/** One attribute that differs. Values are display text, with sensitive and unknown ones already hidden. */
export interface AttributeChange {
  /** Such as `version[0].instance_template`. */
  path: string
  before?: string
  after?: string
  forcesReplacement?: boolean
}

export interface ResourceChange {
  address: string
  type: string
  action: ChangeAction
  /** Set whenever the resource moves, whatever else happens to it. */
  movedFrom?: string
  /** True for an old object that a failed replacement left beside the current one. */
  deposed?: boolean
  attributes: AttributeChange[]
}

/** A call of an `action` block that the apply will make. */
export interface ActionInvocation {
  /** Such as `action.aws_lambda_invoke.migrate`. */
  address: string
  /** The address of the resource whose change triggers it. Absent when `-invoke` asked for it. */
  triggeredBy?: string
  /** Such as `after_update`. */
  event?: string
  attributes: AttributeChange[]
}

/** A fleet whose instances this plan will replace or create. */
export interface FleetRoll {
  address: string
  name: string
  /** Absent when it is not known before the apply. */
  instances?: number
  /** Such as `new instance template`. */
  cause: string
}

/** A plan as people may see it: it holds no sensitive value. */
export interface PlanSummary {
  id: string
  hasChanges: boolean
  destroy: boolean
  changes: ResourceChange[]
  /** Absent when there are none. */
  invocations?: ActionInvocation[]
  /** Root outputs that change; `path` is the output's name. */
  outputs: AttributeChange[]
  rolls: FleetRoll[]
  /**
   * The short hashes that make up `id`, keyed by resource or action address, `output.NAME`, `var.NAME` or
   * `file:PATH`. Comparing two plans' parts names what differs between them.
   */
  parts: Record<string, string>
}
