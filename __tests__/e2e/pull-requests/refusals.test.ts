import { describe, expect, test } from '@jest/globals'
import { release, useProject, verdict } from './project.js'

describe('before Terraform runs', () => {
  const { github, open, push, plan, run, say, deployed } = useProject()

  test('a reader, a missing review, a wrong checkout and a stale branch each get a reply', async () => {
    const pull = open(release('v2'))
    await plan(pull)
    const refusals = [await run(say(pull, '/terraform apply', 'reader'), pull)]
    github.repo.requiredApprovals = 1
    refusals.push(await run(say(pull), pull))
    github.repo.review(pull, 'reviewer')
    refusals.push(await run(say(pull)))
    push('main', { 'README.md': 'News' })
    refusals.push(await run(say(pull), pull))

    expect(refusals.map(verdict)).toEqual(['not-authorized (1)', ...Array(3).fill('not-reviewed (1)')])
    const [planComment, ...replies] = github.repo.botComments()
    expect(replies.map(({ body }) => body)).toEqual(
      ['needs write permission', 'review is missing', 'The checkout is commit', '1 commit behind'].map(
        (text) => expect.stringContaining(text),
      ),
    )
    expect(planComment.history).toHaveLength(1)
    expect(refusals.map(({ log }) => log).join()).not.toContain('::group::')
    expect(deployed()).toBeUndefined()
  })

  test('a fork is refused, even with auto-approve', async () => {
    const pull = open(release('v2'), { fork: true })
    const refused = await run(say(pull), pull, { 'auto-approve': true })
    expect(verdict(refused)).toBe('not-authorized (1)')
    expect([refused.outputs.ref, deployed()]).toEqual([undefined, undefined])
  })
})

describe('once the plan is known', () => {
  const { github, open, plan, run, say, deployed } = useProject()

  test('a marker that someone else posted approves nothing', async () => {
    const pull = open(release('v2'))
    await plan(pull, { 'github-token': github.tokenFor('writer') })
    expect(verdict(await run(say(pull), pull))).toBe('not-reviewed (1)')
    expect(deployed()).toBeUndefined()
  })

  test('infrastructure that changed since the plan is named', async () => {
    const pull = open(release('v2'))
    await plan(pull)
    await run(github.events.dispatch())
    const refused = await run(say(pull), pull)
    expect(verdict(refused)).toBe('plan-changed (1)')
    expect(refused.report.message).toContain('terraform_data.app')
    expect(deployed()).toBe('v1')
  })

  test('a failed apply uses the plan up, although the same plan would come out again', async () => {
    const pull = open({
      'main.tf': `
        locals { never = "" }
        resource "terraform_data" "app" {
          input = "v2"
          lifecycle {
            precondition {
              condition     = timestamp() == local.never
              error_message = "Fails only at apply."
            }
          }
        }`,
    })
    const planned = await plan(pull)
    expect(verdict(await run(say(pull), pull))).toBe('apply-failed (1)')
    const refused = await run(say(pull), pull)
    expect(refused.outputs['plan-id']).toBe(planned.outputs['plan-id'])
    expect(refused.report).toMatchObject({
      failureReason: 'not-reviewed',
      message: expect.stringContaining('used'),
    })
  })
})
