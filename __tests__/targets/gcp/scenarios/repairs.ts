import { describe, expect } from '@jest/globals'
import { BRIEF, IN_PLACE, NEVER_HEALTHY, NO_REPAIRS, scenario, type Stage } from '../stage/index.js'

const CRASH_LOOP = 'emulate:crash-loop'
const LOOPING = /^health-failed: web: Crash loop: the new version has never been healthy.* recreated web-\w+/

type Members = { managedInstances: Record<string, unknown>[] }

function editMembers(stage: Stage, edit: (vm: Record<string, unknown>) => unknown) {
  stage.traffic.inject({
    match: /listManagedInstances/,
    edit: (reply: Members) => reply.managedInstances.forEach(edit),
  })
}

describe('failing checks and repairs', () => {
  scenario('stable but unhealthy: repairs are off', async (stage) => {
    const web = stage.group('web', NO_REPAIRS)
    const failing = stage.settled(stage.setCheckFault(web, 'UNHEALTHY'))
    const outcome = await stage.gate([web], BRIEF)
    expect(stage.gcp.cloud.fleet(web).stable).toBe(true)
    expect(outcome.verdict).toBe(
      `health-timeout: web: 2 of 3 instances healthy after 10s; ${failing}: health check fails`,
    )
    expect(outcome.target('web').instances[0]).toMatchObject({
      name: failing,
      sick: true,
      check: 'UNHEALTHY',
    })
  })

  for (const [fields, reason] of [
    [{ instanceHealth: undefined }, 'no health reported yet'],
    [{ instanceHealth: [{ detailedHealthState: 'GLOWING' }] }, 'has the unknown health state GLOWING'],
    [{ currentAction: 'TELEPORTING' }, 'has the unknown action TELEPORTING'],
    [{ instanceStatus: 'HOVERING' }, 'is HOVERING'],
    [{ targetStatus: 'INVALID' }, 'has the target status INVALID'],
  ] as const) {
    scenario(`only positive evidence counts: ${reason}`, async (stage) => {
      const web = stage.group()
      editMembers(stage, (vm) => Object.assign(vm, fields))
      const { verdict } = await stage.gate([web], BRIEF)
      expect(verdict).toMatch(new RegExp(`^health-timeout: web: 0 of 3 instances healthy.*: ${reason}$`))
    })
  }

  scenario(
    'a crash loop ends the gate at the second repair, with the delay and the time given',
    async (stage) => {
      const web = stage.group()
      const outcome = await stage.apply([web], () => stage.release(web, CRASH_LOOP))
      expect(outcome.verdict).toMatch(LOOPING)
      expect(outcome.verdict).toMatch(/The initial delay is 5m, and web-\w+ last ran for 2\ds$/)
      // The VM crashes for the second time 85 s in. The round at 86 s shows that, and the next one ends the
      // gate.
      expect(outcome.seconds).toBe(88)
      expect(outcome.failedGroups).toEqual([web])
    },
  )

  scenario('a crash loop is seen by its actions alone when the id survives a repair', async (stage) => {
    const web = stage.group()
    editMembers(stage, (vm) => (vm.id = '1'))
    expect((await stage.apply([web], () => stage.release(web, CRASH_LOOP))).verdict).toMatch(LOOPING)
  })

  scenario('a crash loop is seen by its ids alone when repairs fall between two rounds', async (stage) => {
    const web = stage.group()
    Object.assign(stage.gcp.cloud.timing, { bootMs: 100, stopMs: 100, crashMs: 7000 })
    expect((await stage.apply([web], () => stage.release(web, CRASH_LOOP))).verdict).toMatch(LOOPING)
  })

  scenario('an initial delay that is too short for the server makes a crash loop', async (stage) => {
    const healthCheck = stage.seed.healthCheck('impatient')
    const web = stage.group('web', {
      check: false,
      autoHealingPolicies: [{ healthCheck, initialDelaySec: 15 }],
    })
    const outcome = await stage.apply([web], () => stage.release(web, NEVER_HEALTHY))
    expect(outcome.verdict).toMatch(LOOPING)
    expect(outcome.verdict).toMatch('The initial delay is 15s')
  })

  scenario('an update in place and one repair are no crash loop', async (stage) => {
    const web = stage.group('web', IN_PLACE)
    stage.after(35, () => stage.vms(web).forEach((vm) => vm.recreate()))
    const outcome = await stage.apply([web], () => stage.release(web), { 'stable-for': '0' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })

  scenario('spot preemption looks like a repair, but the instance had been healthy', async (stage) => {
    const web = stage.group('web', { targetSize: 1 })
    for (const seconds of [4, 34, 64]) stage.after(seconds, () => stage.vms(web)[0]!.recreate())
    const outcome = await stage.gate([web], { 'stable-for': '6s' })
    expect(outcome.verdict).toBe('healthy: web: 1 of 1 instance healthy')
    expect(outcome.rounds.flatMap(({ findings }) => findings.map(({ code }) => code))).not.toContain(
      'crash-loop',
    )
  })

  scenario('a slow server is never cut short', async (stage) => {
    stage.gcp.cloud.timing.startupMs = 100_000
    const outcome = await stage.gate([stage.seed.group('web')], { 'stable-for': '0' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.causes).toEqual([])
  })
})
