import { expect, test } from '@jest/globals'
import { judgeInstance, worstInstancesFirst } from '../../../src/health/judge/instance.js'
import { FAILING, member, PASSING, PENDING, target } from './views.js'

const judgeOne = (changes, checked = true, signals = []) =>
  judgeInstance(
    member('a', changes),
    { checked },
    signals.map((signal, index) => ({ balancer: target(`lb${index}`, 'balancer'), signal })),
  )

test.each([
  // The case, the member, whether its group has a check, the load balancers' signals; then sick, serving and the message.
  ['passes its check', {}, true, [], false, true, 'healthy: healthy'],
  ['fails its check', { check: FAILING }, true, [], true, false, 'converging: health check times out'],
  ['has a pending check', { check: PENDING }, true, [], false, false, 'converging: UNKNOWN'],
  [
    'has no result from its check',
    { check: undefined },
    true,
    [],
    false,
    false,
    'converging: no health reported yet',
  ],
  [
    'has no check',
    { check: undefined },
    false,
    [],
    false,
    undefined,
    'unverified: running, with no health check',
  ],
  [
    'passes a check that proves nothing',
    {},
    false,
    [],
    false,
    undefined,
    'unverified: running, with no health check',
  ],
  [
    'fails a check that proves nothing',
    { check: FAILING },
    false,
    [],
    true,
    undefined,
    'converging: health check times out',
  ],
  [
    'passes only a load balancer check',
    { check: undefined },
    false,
    [PASSING],
    false,
    true,
    'healthy: healthy',
  ],
  [
    'is rejected by one of two load balancers',
    {},
    true,
    [PASSING, FAILING],
    true,
    false,
    'converging: load balancer lb1: health check times out',
  ],
  [
    'has one pending check and one failing',
    { check: PENDING },
    true,
    [FAILING],
    true,
    false,
    'converging: load balancer lb0: health check times out',
  ],
  ['is old', { current: false }, true, [], false, true, 'converging: on an old version'],
  ['is being verified', { unsettled: 'being verified' }, true, [], false, true, 'converging: being verified'],
  ['is stopped', { running: false }, true, [], false, false, 'converging: not running'],
  [
    'is stopped, and so fails its check',
    { running: false, check: FAILING },
    true,
    [],
    false,
    false,
    'converging: not running',
  ],
  ['is leaving', { leaving: true }, true, [], false, false, 'converging: being removed'],
  [
    'is draining, and so fails its check',
    { leaving: true, unsettled: 'draining', check: FAILING },
    true,
    [],
    false,
    false,
    'converging: draining',
  ],
])('an instance that %s', (_, changes, checked, signals, sick, serving, message) => {
  const verdict = judgeOne(changes, checked, signals)
  expect([verdict.sick, verdict.serving, `${verdict.status}: ${verdict.reason}`]).toEqual([
    sick,
    serving,
    message,
  ])
})

test("an instance's verdict keeps each check's state in the cloud's words", () => {
  expect(judgeOne({}, true, [PASSING, PENDING])).toMatchObject({
    check: 'HEALTHY',
    balancers: [
      { id: 'lb0', name: 'lb0', state: 'HEALTHY', healthy: true },
      { id: 'lb1', name: 'lb1', state: 'UNKNOWN', healthy: false },
    ],
  })
})

test('instances sort as failing new, failing old, waiting, old, healthy; and then by name', () => {
  const sorted = [
    { name: 'f', check: FAILING },
    { name: 'e', check: FAILING, current: false },
    { name: 'd', check: PENDING },
    { name: 'c', current: false },
    { name: 'a' },
    { name: 'b' },
  ].map((changes) => judgeOne(changes))
  expect(worstInstancesFirst(sorted.toReversed())).toEqual(sorted)
  expect(worstInstancesFirst(sorted)).toEqual(sorted)
})
