// Every scenario checks that the documented policy allows its calls. These check that it asks for no more.
import { expect } from '@jest/globals'
import { app, RELEASES } from '../stage/fleet.js'
import type { Scenarios, Stage } from '../stage/index.js'
import { POLICY } from '../stage/policy.js'

const inputs = { timeout: '6s', 'boot-logs': 'true' }

/** Groups that make the gate use every call: one is blocked, and one is refreshing behind no load balancer. */
async function needEveryCall({ serving, aws }: Stage) {
  await serving({ LaunchTemplate: app(RELEASES.wrongPort) })
  const worker = await serving({
    AutoScalingGroupName: 'worker',
    TargetGroupARNs: [],
    LaunchTemplate: app('$Latest'),
  })
  aws.controls.refreshesPaused = true
  await worker.refresh()
}

export const permissions: Scenarios = {
  async 'the gate uses every action in the documented policy'(stage) {
    await needEveryCall(stage)
    const { actions } = await stage.gate({ inputs })
    expect(actions.toSorted()).toEqual(POLICY.all.toSorted())
    expect(POLICY.page).toContain('`sts:AssumeRole`')
  },

  async 'a target is unread without any one required action, and read without the optional ones'(stage) {
    await needEveryCall(stage)
    const unreadWithout = async (denied: string[]) => {
      stage.aws.faults.clear()
      stage.aws.faults.add({
        kind: 'deny',
        when: (call) => denied.includes(`${call.service}:${call.action}`),
      })
      const { targets } = await stage.gate({ inputs })
      return targets.filter(({ unread }) => unread).map(({ reason }) => reason)
    }
    for (const action of POLICY.required) {
      expect(await unreadWithout([action])).toContainEqual(expect.stringContaining(`${action} was denied`))
    }
    expect(await unreadWithout(POLICY.optional)).toEqual([])
  },
}
