// The real gate and SDK against generated fleets and faults. The oracle is the generated truth.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { misbehave } from '../../../emulator/aws/faults.js'
import { parseCall, sendResult } from '../../../emulator/aws/wire.js'
import { FakeClock } from '../../../emulator/fake-clock.js'
import { listen } from '../../../emulator/loopback.js'
import { groupArn, reply, TARGET_GROUPS } from './generated/replies.js'
import { holds, loneFlaws, troubles, world, type World } from './generated/truth.js'
import { runGate } from './stage/gate.js'

const TIMEOUT_SECONDS = 60

async function gateOn(truth: World) {
  const clock = new FakeClock()
  const startedAt = clock.now()
  const now = () => (clock.now() - startedAt) / 1000
  const aws = await listen((request, response, body) => {
    const call = parseCall(request, body)
    const fault = truth.faults.find(({ action, spell }) => action === call.action && holds(spell, now()))
    if (fault) misbehave(fault.kind, response, call)
    else sendResult(response, call, reply(truth, call, now()))
  })
  const targets = [
    ...(truth.named === 'target groups' ? [] : truth.groups.map((_, index) => groupArn(index))),
    ...(truth.named === 'groups' ? [] : TARGET_GROUPS),
  ]
  const env = { AWS_ENDPOINT_URL: aws.url, AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' }
  const inputs = { 'health-targets': targets.join('\n'), timeout: `${TIMEOUT_SECONDS}s`, 'stable-for': '8s' }
  const run = await runGate(clock, { env, inputs }).finally(aws.close)
  return { ...run, endedAt: now() }
}

test('never green while an instance is sick, missing or old; green once all stay healthy; over by the deadline', async () => {
  const verdicts = new Set<string>()
  const property = fc.asyncProperty(world, async (truth) => {
    const run = await gateOn(truth)
    verdicts.add(run.verdict)

    // The last round began no earlier than the one before it ended.
    const lastLook = (run.rounds.at(-2)?.elapsedMs ?? 0) / 1000
    const lasting = troubles(truth).filter(({ from, until }) => from <= lastLook && until > run.endedAt)
    if (run.result !== 'failed') expect(lasting).toEqual([])

    const spells = [...troubles(truth), ...truth.faults.map(({ spell }) => spell)]
    // Target groups pass without their groups while the listing is denied, but that proves no version.
    const isListingDenied = truth.faults.some(
      ({ kind, action, spell }) =>
        kind === 'deny' && action === 'DescribeAutoScalingGroups' && holds(spell, run.endedAt),
    )
    const passed = truth.named === 'target groups' && isListingDenied ? 'unverified' : 'healthy'
    if (spells.every(({ until }) => until < Infinity)) expect(run.verdict).toBe(passed)
    if (troubles(truth).length === 0) expect([passed, 'cloud-access']).toContain(run.verdict)
    expect(run.endedAt).toBeLessThanOrEqual(TIMEOUT_SECONDS + 2)
  })
  await fc.assert(property, { seed: 3, numRuns: 70, examples: loneFlaws.map((truth): [World] => [truth]) })
  expect([...verdicts].sort()).toEqual([
    'cloud-access',
    'health-failed',
    'health-timeout',
    'healthy',
    'unverified',
  ])
})
