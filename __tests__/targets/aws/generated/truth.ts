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
  'sick',
  'sick-on-second-port',
  'sick-in-second-target-group',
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

/** What ends at all does so within a grace, which makes it nothing that the gate may give up on. */
const spell = fc
  .record({
    from: fc.constantFrom(0, 0, 0, 3, 7),
    length: fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 1, max: 20 }) }, fc.constant(Infinity)),
  })
  .map(({ from, length }) => ({ from, until: from + length }))

const instance = fc.record({
  weight: fc.constantFrom(1, 1, 2, 4),
  flaw: fc.option(fc.record({ kind: fc.constantFrom(...FLAWS), spell }), { freq: 2 }),
})

const group = fc.record({
  instances: fc.array(instance, { minLength: 1, maxLength: 3 }),
  refresh: fc.option(spell, { freq: 2 }),
  version: fc.constantFrom('2', '$Latest', '$Default'),
  /** Sick instances on an old version that serve nothing, and so must not matter. */
  bystanders: fc.subarray(['Standby', 'Warmed:Stopped', 'Terminated'] as const),
})

export const world = fc.record({
  groups: fc.array(group, { minLength: 1, maxLength: 2 }),
  named: fc.constantFrom('groups', 'target groups', 'both'),
  pageSize: fc.constantFrom(1, 100),
  faults: fc.array(
    fc.record({ kind: fc.constantFrom(...NETWORK_FAULTS), action: fc.constantFrom(...ACTIONS), spell }),
    { maxLength: 2 },
  ),
})

export type World = typeof world extends fc.Arbitrary<infer T> ? T : never
export type Spell = { from: number; until: number }

export const holds = (spell: Spell | null | undefined, second: number) =>
  !!spell && spell.from <= second && second < spell.until

/** Every stretch of time in which the fleet does not fully serve the new version. */
export const troubles = ({ groups }: World): Spell[] =>
  groups
    .flatMap(({ instances, refresh }) => [refresh, ...instances.map(({ flaw }) => flaw?.spell)])
    .filter((one) => !!one)

/** Each flaw alone and for good, since in a random fleet another one may be what keeps the gate red. */
export const loneFlaws = FLAWS.map((kind): World => {
  const flawed = { weight: 1, flaw: { kind, spell: { from: 0, until: Infinity } } }
  return {
    groups: [{ instances: [{ weight: 1, flaw: null }, flawed], refresh: null, version: '2', bystanders: [] }],
    named: 'both',
    pageSize: 100,
    faults: [],
  }
})
