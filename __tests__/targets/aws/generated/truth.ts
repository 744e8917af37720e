// What is true of a generated fleet at each second. Nothing here knows how the gate judges.
import fc from 'fast-check'
import type { FaultKind } from '../../../../emulator/aws/faults.js'

const FLAWS = [
  'old-version',
  'missing',
  'pending',
  'unknown-lifecycle',
  'marked-unhealthy',
  'unlisted',
  'initial',
  'draining',
  'unknown-target-state',
  'unhealthy',
  'unhealthy-on-second-port',
  'unhealthy-in-second-target-group',
] as const

const NETWORK_FAULTS: FaultKind[] = [
  'throttle',
  'unavailable',
  'reset',
  'garble',
  'truncate',
  'empty',
  'deny',
  'expire',
]
const ACTIONS = [
  'DescribeAutoScalingGroups',
  'DescribeInstanceRefreshes',
  'DescribeTargetHealth',
  'DescribeLaunchTemplates',
]

/** When a flaw or fault lasts. One that ends does so within a grace, so the gate must not fail because of it. */
const interval = fc
  .record({
    from: fc.constantFrom(0, 0, 0, 3, 7),
    length: fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 1, max: 20 }) }, fc.constant(Infinity)),
  })
  .map(({ from, length }) => ({ from, until: from + length }))

const instance = fc.record({
  weight: fc.constantFrom(1, 1, 2, 4),
  flaw: fc.option(fc.record({ kind: fc.constantFrom(...FLAWS), interval }), { freq: 2 }),
})

const group = fc.record({
  instances: fc.array(instance, { minLength: 1, maxLength: 3 }),
  refresh: fc.option(interval, { freq: 2 }),
  version: fc.constantFrom('2', '$Latest', '$Default'),
  /** Unhealthy instances on an old version that serve nothing, and so must not matter. */
  nonMembers: fc.subarray(['Standby', 'Warmed:Stopped', 'Terminated'] as const),
})

export const world = fc.record({
  groups: fc.array(group, { minLength: 1, maxLength: 2 }),
  named: fc.constantFrom('groups', 'target groups', 'both'),
  pageSize: fc.constantFrom(1, 100),
  faults: fc.array(
    fc.record({ kind: fc.constantFrom(...NETWORK_FAULTS), action: fc.constantFrom(...ACTIONS), interval }),
    { maxLength: 2 },
  ),
})

export type World = typeof world extends fc.Arbitrary<infer T> ? T : never
export type Interval = { from: number; until: number }

export const isWithin = (interval: Interval | null | undefined, second: number) =>
  !!interval && interval.from <= second && second < interval.until

/** Every stretch of time in which the fleet does not fully serve the new version. */
export const unhealthyIntervals = ({ groups }: World): Interval[] =>
  groups
    .flatMap(({ instances, refresh }) => [refresh, ...instances.map(({ flaw }) => flaw?.interval)])
    .filter((one) => !!one)

/**
 * One fleet for each flaw, which has only that flaw and never loses it. In a random fleet, another flaw may
 * be what keeps the gate red.
 */
export const singleFlaws = FLAWS.map((kind): World => {
  const flawed = { weight: 1, flaw: { kind, interval: { from: 0, until: Infinity } } }
  return {
    groups: [{ instances: [{ weight: 1, flaw: null }, flawed], refresh: null, version: '2', nonMembers: [] }],
    named: 'both',
    pageSize: 100,
    faults: [],
  }
})
