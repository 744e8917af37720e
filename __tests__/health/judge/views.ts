import { judgeRound } from '../../../src/health/judge/round.js'
import type { BalancerView, GroupView, Member, Row, View } from '../../../src/health/view.js'

export const PASSING = { health: 'healthy', state: 'HEALTHY' } as const
export const FAILING = { health: 'sick', state: 'TIMEOUT', reason: 'health check times out' } as const
export const PENDING = { health: 'pending', state: 'UNKNOWN' } as const

/** A running instance of the new version that passes its group's check. */
export const member = (key: string, changes: Partial<Member> = {}): Member => ({
  key,
  name: key,
  version: 'v2',
  current: true,
  state: 'RUNNING',
  running: true,
  check: PASSING,
  ...changes,
})

export const groupView = (members: Member[], changes: Partial<GroupView> = {}): GroupView => ({
  role: 'group',
  desired: members.length,
  members,
  checked: true,
  autoscaled: false,
  whenEmpty: 'wrong',
  problems: [],
  ...changes,
})

export const balancerView = (changes: Partial<BalancerView> = {}): BalancerView => ({
  role: 'balancer',
  groups: [],
  endpoints: [],
  rows: [],
  checked: true,
  problems: [],
  ...changes,
})

export const rows = (signal, ...keys: string[]): Row[] => keys.map((key) => ({ key, ...signal }))

export const target = (id: string, role = 'group') => ({
  kind: 'stand-in',
  title: 'stand-in',
  role,
  id,
  name: id,
})

/** Judges one round of views, which are keyed by target id. `percent` is min-healthy. */
export function judge(
  views: Record<string, View>,
  percent = 100,
  ageMs: (id: string, key: string) => number = () => Infinity,
) {
  const all = Object.entries(views).map(([id, view]) => ({ target: target(id, view.role), view }))
  const { judgements, groups } = judgeRound(all, { percent }, ageMs)
  return Object.fromEntries([...judgements, ...groups])
}

/** A judgement on one line, such as `ready: 2 of 2 instances healthy`. */
export const describeJudgement = ({ ready, verified, summary }) =>
  `${ready ? (verified ? 'ready' : 'ready, unverified') : 'not ready'}: ${summary}`
