import { expect, test } from '@jest/globals'
import { judgeRound } from '../../../src/health/judge/round.js'
import type { Member, Row } from '../../../src/health/view.js'

const member = (key: string, rest: Partial<Member> = {}): Member => ({
  key,
  name: key,
  current: true,
  state: 'RUNNING',
  running: true,
  ...rest,
})
const row = (key: string, health: Row['health']): Row => ({ key, health, state: health })

function judge(members: Member[], rows?: Row[]) {
  const { judgements } = judgeRound(
    [
      {
        target: { kind: 'gcp-mig', id: 'web', name: 'web' },
        view: {
          role: 'group',
          desired: 3,
          members,
          checked: false,
          autoscaled: false,
          whenEmpty: 'wrong',
          problems: [],
        },
      },
      {
        target: { kind: 'gcp-backend-service', id: 'lb', name: 'lb' },
        view: {
          role: 'balancer',
          groups: ['web'],
          endpoints: [],
          rows: rows ?? [],
          checked: rows !== undefined,
          problems: [],
        },
      },
    ],
    { percent: 100 },
    () => Infinity,
  )
  return [judgements.get('web')!.counts, judgements.get('lb')!.counts] as const
}

test('old instances serve, but unhealthy, unlisted, stopped and leaving ones do not', () => {
  const [group, balancer] = judge(
    [
      member('old', { current: false }),
      member('new'),
      member('sick'),
      member('unlisted'),
      member('stopped', { running: false }),
      member('leaving', { leaving: true }),
    ],
    [...['old', 'new', 'stopped', 'leaving'].map((key) => row(key, 'healthy')), row('sick', 'sick')],
  )
  expect(group.instances.filter(({ serving }) => serving).map(({ name }) => name)).toEqual(['old', 'new'])
  expect(group).toMatchObject({ healthy: 1, serving: 2 })
  expect(balancer.serving).toBe(2)
})

test('nothing is said of instances that nothing checks', () => {
  const [group, balancer] = judge([member('new')])
  expect([group.serving, group.instances[0]!.serving, balancer.serving]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})
