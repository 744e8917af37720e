import { expect, test } from '@jest/globals'
import { renderJson } from '../../../src/report/json.js'
import { proposalSections } from '../../../src/report/markdown/plan.js'
import { describeCounts } from '../../../src/report/plan-counts.js'
import { checkPlanJson, parsePlanJson } from '../../../src/terraform/plan/read-plan-json.js'
import { guardRollback } from '../../../src/release/rollback/guard.js'
import { change, summarize } from '../support/plans.js'

const ADDRESS = 'action.aws_lambda_invoke.migrate'

const invocation = (values = {}, trigger = undefined) => ({
  address: ADDRESS,
  config_values: { function_name: 'migrate', payload: 'a-secret-payload', ...values },
  config_sensitive: { payload: true },
  lifecycle_action_trigger: trigger && {
    triggering_resource_address: trigger,
    action_trigger_event: 'AfterUpdate',
  },
})
const planOf = (...invocations) => summarize({ action_invocations: invocations })

test('a plan with only an invocation has changes, and shows them', () => {
  const plan = planOf(invocation({}, 'aws_db_instance.main'))
  expect(plan.hasChanges).toBe(true)
  expect(describeCounts(plan)).toBe('1 action to invoke')
  const text = proposalSections(plan, undefined, true)
    .flatMap(({ head, rows = [] }) => [head, ...rows.map((row) => row.text())])
    .join('\n')
  expect(text).toContain('**This plan invokes 1 action.**')
  expect(text).toContain(`! invoke ${ADDRESS} (after_update of aws_db_instance.main)`)
  expect(text).toContain('payload = (sensitive)')
  expect(text).not.toContain('a-secret-payload')
  expect(JSON.parse(renderJson({ plan, targets: [], findings: [] })).plan).toMatchObject({
    counts: { invoke: 1 },
    invocations: [{ address: ADDRESS, triggeredBy: 'aws_db_instance.main', event: 'after_update' }],
  })
})

test('the id covers the number of invocations, their triggers and their open arguments', () => {
  const plans = [
    planOf(),
    planOf(invocation()),
    planOf(invocation(), invocation()),
    planOf(invocation({}, 'a.b')),
    planOf(invocation({ function_name: 'drop' })),
  ]
  expect(new Set(plans.map(({ id }) => id)).size).toBe(plans.length)
  expect(planOf(invocation({ payload: 'another-secret' })).id).toBe(plans[1].id)
})

test.each([
  ['aws_autoscaling_group.web', 'safe'],
  ['aws_db_instance.main', 'unsafe'],
  [undefined, 'unsafe'],
])('a rollback with an action that %s triggers is %s', (trigger, kind) => {
  const plan = summarize({
    resource_changes: ['aws_autoscaling_group.web', 'aws_db_instance.main'].map((address) =>
      change(address, 'update', { a: 1 }, { a: 2 }),
    ),
    action_invocations: [invocation({}, trigger)],
  })
  expect(guardRollback(plan).kind).toBe(kind)
})

const check = (plan) =>
  checkPlanJson(parsePlanJson(JSON.stringify({ format_version: '1.2', planned_values: {}, ...plan }), 'show'))

test.each([
  [{ errored: true }, 'marked the plan as failed'],
  [{ deferred_changes: [{ resource_change: { address: 'a.b' } }] }, 'The plan defers a.b'],
  [{ deferred_action_invocations: [{ action_invocation: { address: ADDRESS } }] }, `defers ${ADDRESS}`],
  [{ resource_changes: [change('a.b', 'restart')] }, 'would restart a.b, which this action cannot show'],
  [{ resource_changes: [change('a.b', ['update', 'forget'])] }, 'would update and forget a.b'],
  [{ resource_changes: [change('a.b', 'no-op', {}, {})] }, 'lacks the state that holds a.b'],
  [{ format_version: '2.0' }, 'is in format 2.0'],
  [{ planned_values: undefined }, 'something other than a whole plan'],
])('%j is refused', (plan, message) => {
  expect(() => check(plan)).toThrow(message)
})

test('a targeted plan, which Terraform calls incomplete, is accepted', () => {
  expect(() =>
    check({ complete: false, resource_changes: [change('a.b', 'create', null, {})] }),
  ).not.toThrow()
})
