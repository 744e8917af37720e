import { beforeEach, expect, test } from '@jest/globals'
import { readRequest } from '../../src/approval/read-request.js'
import { systemClock } from '../../src/core/clock.js'
import type { Pull } from '../../emulator/github/index.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor } from '../support/job.js'
import { PLAN, reviewSteps } from './review-steps.js'

const github = useGitHub()
const { say, post } = reviewSteps(github)
const noWaits = { ...systemClock, sleep: async () => {} }
let pull: Pull
beforeEach(() => void (pull = github.repo.openPull()))

const read = (event, label, inputs = {}) =>
  readRequest(
    jobFor(github, event, { 'working-directory': label, 'auto-approve': 'true', ...inputs }, noWaits),
  )
const replies = () => github.repo.botComments().flatMap(({ body }) => (body.includes(' reply-') ? body : []))
async function plan(...labels: string[]) {
  for (const label of labels) await post(pull, PLAN, { 'working-directory': label })
}

test.each([
  ['/terraform aply', '`/terraform aply` is not a command', '/terraform apply LABEL'],
  ['/terraform aply web', 'is not a command', '/terraform apply web'],
  ['/terrafrom plan', 'is not a command', '/terraform plan'],
  ['/terraform apply.', '`/terraform apply.` is not a command', '/terraform apply LABEL'],
  ['/terraform apply please', 'is called `please`', '/terraform apply LABEL'],
  ['/terraform apply web please', 'is not a command', '/terraform apply web'],
  ['/terraform apply wbe', 'is called `wbe`', '/terraform apply web'],
  ['/terraform apply web.', 'is called `web.`', '/terraform apply web'],
  ['/terraform apply web -target=a.b', 'no options such as `-target=a.b`', '/terraform apply web'],
  ['/terraform plan -target=a.b', 'no options such as `-target=a.b`', '/terraform plan'],
  ['/terraform destroy', 'A comment cannot destroy', '/terraform help'],
  ['/terraform import a.b', '`import` is not a command', '/terraform help'],
  ['/terraform unlok web 17', 'is not a command', '/terraform unlock web 17'],
  ['`/terraform apply web`', 'in backticks or other formatting is not run', '/terraform apply web'],
  [
    '```sh\r\n/terraform apply web\r\n```',
    'in backticks or other formatting is not run',
    '/terraform apply web',
  ],
  ['`/terraform apply web` please', 'or other formatting', '/terraform apply web'],
  ['**/terraform apply web**', 'or other formatting', '/terraform apply web'],
  ['Looks good.\n/terraform apply web', 'only from the first line', '/terraform apply web'],
])('%j runs nothing, and gets one reply from three stacks', async (body, problem, nearest) => {
  await plan('web', 'api', 'jobs')
  const event = say(pull, body)
  const requests = await Promise.all(['web', 'api', 'jobs'].map((label) => read(event, label)))

  expect(requests).toEqual(Array(3).fill({ skip: expect.any(String) }))
  expect(replies()).toEqual([expect.stringContaining(problem)])
  expect(replies()[0]).toContain(`The nearest valid command is \`${nearest}\`.`)
})

test('with one stack, the nearest command needs no label', async () => {
  await read(say(pull, '/terraform apply please'), 'web')
  expect(replies()[0]).toContain('`/terraform apply`.')
})

test.each([
  ['> /terraform apply', 'writer'],
  ['`/terraform apply` is what deploys it.', 'writer'],
  ['To deploy:\n```\n/terraform apply\n```', 'writer'],
  ['/terraform/main.tf needs a look', 'writer'],
  ['/terraform aply', 'reader'],
  ['/terraform apply nowhere', 'reader'],
])('%j by a %s gets no reply', async (body, author) => {
  expect(await read(say(pull, body, author), 'web')).toHaveProperty('skip')
  expect(replies()).toEqual([])
})

test("another stack's label gets no reply, even before that stack has reported", async () => {
  await plan('web', 'api')
  expect(await read(say(pull, '/terraform apply api'), 'web')).toHaveProperty('skip')
  for (const order of [
    ['web', 'jobs'],
    ['jobs', 'web'],
  ]) {
    const event = say(pull, '/terraform plan jobs')
    for (const label of order) await read(event, label)
  }
  expect(replies()).toEqual([])
})

test("a writer's words stay text in the reply, and what redact matches stays hidden", async () => {
  await read(say(pull, '/terraform @everyone<b>hunter2'), 'web', { redact: 'hunter\\d' })
  expect(replies()[0]).toContain('`@everyone<b>***` is not a command')
})

test('help, and a refusal that every stack would give, are one reply too', async () => {
  await plan('web', 'api')
  const [help, bare] = [say(pull, '/terraform help'), say(pull)]
  for (const label of ['web', 'api']) {
    await read(help, label)
    const job = jobFor(github, bare, { 'working-directory': label })
    await readRequest(job).catch(({ reason, message }) =>
      job.reporter.note({ result: 'failed', failureReason: reason, message }),
    )
    await job.reporter.finish()
  }
  expect(replies()).toEqual([
    expect.stringContaining('Commands for `api`, `web`'),
    expect.stringContaining('has several stacks'),
  ])
})
