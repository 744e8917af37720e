import type { PlanRules } from '../core/plan-rules.js'
import type { Kind } from './kind.js'
import * as registry from './registry.js'

/** Sorted, since bundlers and Node list a module's exports in different orders. */
export const KINDS: readonly Kind[] = Object.values<Kind>(registry).sort((a, b) => (a.id < b.id ? -1 : 1))

/** The data sources that say who calls, with their attributes that differ between two callers of one account. */
const CALLER_ATTRIBUTES: Readonly<Record<string, string[]>> = {
  aws_caller_identity: ['arn', 'user_id'],
  aws_iam_session_context: ['issuer_arn', 'issuer_id'],
  google_client_openid_userinfo: ['email'],
  azurerm_client_config: ['client_id', 'object_id'],
}

/** The plan rules of all kinds together. */
export const PLAN_RULES: PlanRules = {
  fleets: new Map(KINDS.flatMap(({ plan }) => [...(plan?.fleets ?? [])])),
  templates: new Map(KINDS.flatMap(({ plan }) => [...(plan?.templates ?? [])])),
  callerAttributes: CALLER_ATTRIBUTES,
}

/** Whether the targets of a kind are first read after the apply, so that nothing is known of them before it. */
export function isFirstReadAfterApply(kind: string): boolean {
  return KINDS.some(({ id, input }) => id === kind && input !== undefined)
}
