import { expect, test } from '@jest/globals'
import { readRequest } from '../../src/approval/read-request.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor } from '../support/job.js'
import { OTHER_PLAN, PLAN, planOf, reviewSteps } from './review-steps.js'

const github = useGitHub()
const { post, attempt } = reviewSteps(github)

test.each(['auto', 'plan', 'apply'])('a merge queue plans when the command is %s', async (command) => {
  const queued = github.events.mergeGroup(github.repo.openPull())
  const pushed = github.events.push(queued.env.GITHUB_SHA, { branch: queued.env.GITHUB_REF_NAME })
  for (const event of [queued, pushed]) {
    const job = jobFor(github, event, { command, 'auto-approve': 'true' })
    expect(await readRequest(job)).toEqual({ command: 'plan', ref: queued.env.GITHUB_SHA })
  }
})

test.each(['destroy', 'rollback', 'unlock'])('a merge queue does not %s', async (command) => {
  const job = jobFor(github, github.events.mergeGroup(github.repo.openPull()), { command })
  expect(await readRequest(job)).toEqual({ skip: `A merge queue's run does not ${command}.` })
})

/** Two pull requests with these plans, which one push merges. */
async function pushOf(...plans) {
  const pulls = plans.map(() => github.repo.openPull())
  for (const [index, plan] of plans.entries()) if (plan) await post(pulls[index], plan)
  for (const pull of pulls) github.repo.merge(pull)
  return github.events.push(github.repo.tip(), { commits: pulls.length })
}

test.each([
  ['no plan', undefined],
  ['an empty plan', planOf('c', {})],
])('a push applies the plan of its first pull request, once, when the last has %s', async (_, last) => {
  const event = await pushOf(PLAN, last)
  expect(await attempt(event)).toBe('approved')
  expect(await attempt(github.events.rerun(event))).toMatch(/^(not-reviewed|plan-changed)/)
})

test('a push whose plan none of its pull requests showed is refused, with the way on', async () => {
  const together = planOf('dddddddddddddddd', { 'a.both': '1' })
  expect(await attempt(await pushOf(PLAN, OTHER_PLAN), together)).toBe(
    'plan-changed: This push merged #1, #2, and no pull request showed the plan that all its commits make together.',
  )
  expect(github.repo.botComments(2)[0].body).toContain(`plan-id: ${together.id}`)
})

test('the plan of a pull request that an earlier push merged approves nothing', async () => {
  await pushOf(PLAN)
  expect(await attempt(await pushOf(undefined))).toMatch(/^not-reviewed: No plan was posted/)
})

test('a push whose commits cannot be listed is refused', async () => {
  const event = await pushOf(PLAN, undefined)
  github.fail('repos/compare-commits', { status: 500 })
  expect(await attempt(event)).toMatch(/^not-reviewed: No plan was posted/)
})

test('every request names the API version', async () => {
  await attempt(await pushOf(PLAN))
  expect(new Set(github.requests.map(({ apiVersion }) => apiVersion))).toEqual(new Set(['2022-11-28']))
})
