import { expect, test } from '@jest/globals'
import {
  judgeTargetPool,
  membersThatCount,
  type TargetPoolSnapshot,
} from '../../../src/targets/gcp-target-pool/judge.js'
import { GROUP, link, showBalancer, vm, vmPath } from '../gcp/fixtures.js'
import {
  empty,
  excluded,
  failing,
  listed,
  lostMember,
  mixed,
  pool,
  steady,
  unchecked,
  web,
} from './fixtures.js'

const NOTHING = {
  role: 'balancer',
  groups: [],
  endpoints: [],
  rows: [],
  checked: true,
  noticeMs: 35_000,
  problems: [],
}
// `idle` is shown only when the view expects no instance at all.
const IDLE = { idle: 'all its groups are excluded' }
const STEADY = { ...IDLE, groups: [GROUP], rows: ['a healthy (HEALTHY)'] }
const B_MISSING = {
  endpoints: ['b'],
  rows: ['b sick (missing, not in front)'],
  problems: ['member-missing (certain after 1): b is missing from front, though x.front lists it'],
}

test.each<[string, TargetPoolSnapshot, object]>([
  ['steady', steady, STEADY],
  ['failing', failing, { endpoints: ['a'], rows: ['a sick (UNHEALTHY, health check fails)'] }],
  [
    'a group and a VM of its own',
    mixed,
    { ...STEADY, endpoints: ['lone'], rows: ['a healthy (HEALTHY)', 'lone healthy (HEALTHY)'] },
  ],
  [
    'only linked, so its own VMs do not count',
    pool({ a: 'HEALTHY', lone: undefined }, { groups: steady.groups, whole: false }),
    STEADY,
  ],
  ['its group is excluded', excluded, IDLE],
  [
    'groups cannot be listed',
    { ...steady, groups: undefined },
    { endpoints: ['a'], rows: ['a healthy (HEALTHY)'] },
  ],
  ['no health check', unchecked, { endpoints: ['a'], checked: false, noticeMs: undefined }],
  ['empty', empty, {}],
  ['lost a member', lostMember, B_MISSING],
  [
    'lost a member, beside an excluded group',
    { ...lostMember, groups: web([], false) },
    { ...B_MISSING, ...IDLE },
  ],
  ['lost a member, but only linked', { ...lostMember, whole: false }, {}],
  ['has the listed member', { ...steady, listed: listed('a', false) }, STEADY],
  ["lost a VM that may be a group's", { ...steady, listed: listed('b', true) }, STEADY],
  ["lost a VM that may be a group's, and has no groups", { ...empty, listed: listed('b', true) }, B_MISSING],
  [
    "lost a VM that may be a group's, and groups cannot be listed",
    { ...empty, groups: undefined, listed: listed('b', true) },
    {},
  ],
])('%s', (_name, snapshot, differences) => {
  expect(showBalancer(judgeTargetPool(snapshot))).toEqual({ ...NOTHING, ...differences })
})

test.each<[string, TargetPoolSnapshot, string[]]>([
  ['a group and a VM of its own', mixed, ['lone', 'a']],
  ['only linked', { ...mixed, whole: false }, ['a']],
  ['an excluded group', excluded, []],
  ['a standby VM', { ...steady, groups: web([vm('a', { targetStatus: 'STOPPED' })]) }, []],
  ["a group's VM that has not joined yet", { ...empty, groups: steady.groups }, []],
])('whose health counts: %s', (_name, snapshot, names) => {
  expect(membersThatCount(snapshot)).toEqual(names.map((name) => link(vmPath(name))))
})
