import type { Environment } from '../core/environment.js'
import type { StateResource } from '../core/state.js'
import type { Watcher } from '../health/watcher.js'

export interface CloudRequest {
  /** Every resource in state. */
  resources: readonly StateResource[]
  /** The resources as they were before this run's apply; absent when it applied nothing. */
  resourcesBefore?: readonly StateResource[]
  /** The well-formed `health-targets` of this cloud. */
  targets: readonly string[]
  /** The well-formed `health-identity` items of this cloud. */
  identities: readonly string[]
  env: Environment
}

/** Finds a cloud's targets without calling it; those from state come first. */
export type Discover = (request: CloudRequest) => Watcher[]
