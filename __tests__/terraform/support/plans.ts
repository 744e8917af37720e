import { Redactor } from '../../../src/redaction/redactor.js'
import { registerPlanSecrets } from '../../../src/terraform/plan/plan-json.js'
import { summarizePlan } from '../../../src/terraform/plan/summary.js'
import { PLAN_RULES } from '../../../src/targets/kinds.js'
import { Secrets } from '../../../src/terraform/session-secrets.js'

export const MIG = 'google_compute_region_instance_group_manager'

/** One entry of `resource_changes`. */
export function change(address, actions, before, after, more = {}) {
  return {
    address,
    type: address.split('.')[0],
    mode: 'managed',
    change: { actions: [actions].flat(), before, after, ...more },
  }
}

export function summarize(plan, context = {}) {
  const json = Array.isArray(plan) ? { resource_changes: plan } : plan
  const secrets = new Secrets(new Redactor())
  registerPlanSecrets(json, new Set(), secrets)
  return summarizePlan(json, {
    stackKey: 'stack',
    destroy: false,
    rules: PLAN_RULES,
    secrets,
    sources: new Map(),
    folders: {},
    ...context,
  })
}
