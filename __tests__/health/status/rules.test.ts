import { expect, test } from '@jest/globals'
import { decideStatus } from '../../../src/health/status/rules.js'
import { ReadError } from '../../../src/health/watcher.js'
import { target } from '../judge/views.js'

const SETTINGS = { failFast: true, maxOutageMs: 60_000 }
const EMPTY = { counts: { healthy: 0, desired: 0, instances: [] } }
const NOT_READY = { ready: false, summary: '1 of 2' }

/** The facts of a healthy target, with some changes. */
const facts = (name: string, changes = {}) => ({
  target: target(name),
  counts: { healthy: 2, desired: 2, instances: [] },
  ready: true,
  verified: true,
  summary: '2 of 2',
  problems: [],
  failures: [],
  ...changes,
})
const unread = (kind = 'transient', overdue = false) => ({ readError: new ReadError(kind, 'no'), overdue })
const certain = (overdue: boolean) => ({ message: 'bad image', certain: true, overdue })
const heuristic = (overdue: boolean) => ({ message: 'crash loop', certain: false, overdue })
const FAILED = { failures: [certain(true)] }

/** A decision on one line, such as `failed (unread, cloud-access): cannot be read: no`. */
function describeDecision({ status, unread, failureReason, reason }) {
  const notes = [unread && 'unread', failureReason].filter(Boolean).join(', ')
  return `${status}${notes && ` (${notes})`}: ${reason}`
}

test.each([
  ['is ready and verified', {}, {}, 'healthy: 2 of 2'],
  ['is empty and verified', EMPTY, {}, 'healthy: 2 of 2'],
  ['is not ready', NOT_READY, {}, 'converging: 1 of 2'],
  ['is not ready, and has no check', { ...NOT_READY, verified: false }, {}, 'converging: 1 of 2'],
  ['has no check', { verified: false }, {}, 'unverified: 2 of 2'],
  ['lacks a proof', { missingProof: 'nothing ran' }, {}, 'unverified: nothing ran'],
  [
    'lacks a proof and a check',
    { missingProof: 'nothing ran', verified: false },
    {},
    'unverified: nothing ran',
  ],
  ['did not answer', unread(), {}, 'converging (unread): cannot be read: no'],
  ['is rate limited', unread('rate-limited'), {}, 'converging (unread): cannot be read: no'],
  ['changed during the read', unread('changed'), {}, 'converging (unread): changed while it was read: no'],
  ['has just been denied', unread('denied'), {}, 'converging (unread): cannot be read: no'],
  ['stays denied', unread('denied', true), {}, 'failed (unread, cloud-access): cannot be read: no'],
  ['stays missing', unread('gone', true), {}, 'failed (unread, health-failed): does not exist: no'],
  [
    'has a new certain problem',
    { failures: [heuristic(false), certain(false)] },
    {},
    'converging: bad image',
  ],
  [
    'has a new certain problem, and is not ready',
    { ...NOT_READY, failures: [certain(false)] },
    {},
    'converging: bad image',
  ],
  [
    'has a new certain problem, and no check',
    { verified: false, failures: [certain(false)] },
    {},
    'converging: bad image',
  ],
  ['has a lasting certain problem', FAILED, { failFast: false }, 'failed (health-failed): bad image'],
  ['has a new heuristic problem', { failures: [heuristic(false)] }, {}, 'healthy: 2 of 2'],
  [
    'has a lasting heuristic problem',
    { failures: [certain(false), heuristic(true)] },
    {},
    'failed (health-failed): crash loop',
  ],
  [
    'has a lasting heuristic problem, without fail-fast',
    { ...NOT_READY, failures: [heuristic(true)] },
    { failFast: false },
    'converging: 1 of 2',
  ],
  ['is in a short outage', { ...NOT_READY, outageMs: 59_999 }, {}, 'converging: 1 of 2'],
  [
    'has reached max-outage',
    { ...NOT_READY, outageMs: 60_000 },
    {},
    'failed (health-failed): the outage has reached max-outage (1m); 1 of 2',
  ],
  [
    'has reached max-outage with a known cause',
    { ...NOT_READY, outageMs: 60_000, failures: [certain(false)] },
    {},
    'failed (health-failed): the outage has reached max-outage (1m); bad image',
  ],
  [
    'has reached max-outage with a lasting problem',
    { ...NOT_READY, ...FAILED, outageMs: 60_000 },
    {},
    'failed (health-failed): bad image',
  ],
  [
    'is in a long outage, without max-outage',
    { ...NOT_READY, outageMs: 600_000 },
    { maxOutageMs: undefined },
    'converging: 1 of 2',
  ],
])('a target that %s', (_, changes, settings, expected) => {
  expect(describeDecision(decideStatus(facts('web', changes), { ...SETTINGS, ...settings }))).toBe(expected)
})

const named = (prefix: string, all: object[]) =>
  all.map((changes, index) => facts(`${prefix}${index}`, changes))

test.each([
  ['ready, with healthy groups', {}, [{}, {}], 'healthy: 2 of 2'],
  ['ready, with a failed group', {}, [{}, FAILED], 'failed: its group web1 failed'],
  ['not ready, with failed groups', NOT_READY, [FAILED, FAILED], 'failed: its group web0 failed'],
  ['failed itself, with a failed group', FAILED, [FAILED], 'failed (health-failed): bad image'],
  ['unread, with a failed group', unread(), [FAILED], 'converging (unread): cannot be read: no'],
  [
    'ready, with an unread group, then a failed one',
    {},
    [unread(), FAILED],
    'failed (unread): its group web1 failed',
  ],
  ['ready, with a failed group, then an unread one', {}, [FAILED, unread()], 'failed: its group web0 failed'],
  [
    'ready, with a group that has a new problem',
    {},
    [{ failures: [certain(false)] }, {}],
    'converging: waiting for web0',
  ],
  ['ready, with an unread group', {}, [unread(), {}], 'converging (unread): web0 cannot be read: no'],
  [
    'ready, with a group that stays denied',
    {},
    [unread('denied', true)],
    'converging (unread): web0 cannot be read: no',
  ],
  [
    'ready, with an unread group, then a waiting one',
    {},
    [unread(), NOT_READY],
    'converging (unread): waiting for web1',
  ],
  ['not ready, with an unread group', NOT_READY, [unread()], 'converging: 1 of 2'],
  ['not ready, with a waiting group', NOT_READY, [NOT_READY], 'converging: 1 of 2'],
  [
    'held by a problem, with a waiting group',
    { failures: [certain(false)] },
    [NOT_READY],
    'converging: bad image',
  ],
  [
    'empty and not ready, with an unread group',
    { ...NOT_READY, ...EMPTY },
    [unread()],
    'converging (unread): web0 cannot be read: no',
  ],
  ['empty, with a healthy group', EMPTY, [{}], 'healthy: 2 of 2'],
  ['empty, with an unverified group', EMPTY, [{}, { missingProof: 'nothing ran' }], 'unverified: 2 of 2'],
  ['ready, with an unverified group', {}, [{ missingProof: 'nothing ran' }], 'healthy: 2 of 2'],
])('a load balancer that is %s', (_, changes, groups, expected) => {
  const linked = { groups: named('web', groups), balancers: [] }
  expect(describeDecision(decideStatus(facts('lb', changes), SETTINGS, linked))).toBe(expected)
})

test.each([
  ['ready, behind a load balancer that was read', {}, [{}], 'healthy: 2 of 2'],
  ['ready, behind a failed load balancer', {}, [FAILED], 'healthy: 2 of 2'],
  [
    'ready, behind unread load balancers',
    {},
    [unread(), unread(), {}],
    'converging (unread): lb1 cannot be read: no',
  ],
  [
    'unchecked, behind an unread load balancer',
    { verified: false },
    [unread()],
    'converging (unread): lb0 cannot be read: no',
  ],
  ['not ready, behind an unread load balancer', NOT_READY, [unread()], 'converging: 1 of 2'],
])('a group that is %s', (_, changes, balancers, expected) => {
  const linked = { groups: [], balancers: named('lb', balancers) }
  expect(describeDecision(decideStatus(facts('web', changes), SETTINGS, linked))).toBe(expected)
})
