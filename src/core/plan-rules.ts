// What the kinds of target know about their resource types, in the form that plans and rollbacks use.
import type { StateResource } from './state.js'

type Values = StateResource['values']

export interface PlanRules {
  /** By resource type: the resources that are, or own, a group of instances. */
  fleets: ReadonlyMap<string, FleetRules>
  /** By resource type: the resources that say what an instance runs. They hold no data and serve nothing. */
  templates: ReadonlyMap<string, TemplateRules>
  /** By data source type: the attributes that differ between two identities of one account. */
  callerAttributes: Readonly<Record<string, string[]>>
}

export interface FleetRules {
  /** Absent when a plan cannot tell what replaces its instances. */
  roll?: RollRules
  /** The attribute that an autoscaler changes. Its old value is left out of the plan id. */
  sizeAttribute?: string
  /** The names by which the fleet refers to its templates. */
  templateNames?: (values: Values) => string[]
}

export interface RollRules {
  /** The attributes whose change replaces instances, and what to call that change. */
  causes: [path: RegExp, cause: string][]
  /** Returns false when the cloud leaves running instances as they are. */
  rollsByItself?: (values: unknown) => boolean
  size: (values: unknown) => unknown
  /** The attribute that holds the fleet's name, if it is not `name`. */
  nameAttribute?: string
}

export interface TemplateRules {
  /** The names by which a fleet may refer to the template. */
  names: (values: Values) => string[]
}
