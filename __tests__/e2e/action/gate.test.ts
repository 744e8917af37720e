import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { useGitHub } from '../../github/emulated.js'
import { runAction, startAction } from '../../../emulator/runner/index.js'
import { listen, type LoopbackServer } from '../../../emulator/loopback.js'

const github = useGitHub()
let site: LoopbackServer
beforeAll(async () => {
  site = await listen((request, response) => response.writeHead(request.url === '/up' ? 200 : 503).end())
})
afterAll(() => site.close())

const gateOn = (path: string) => ({
  github,
  event: github.events.pullRequest(github.repo.openPull()),
  inputs: { command: 'gate', 'health-urls': site.url + path, 'stable-for': 0 },
  env: { PATH: '' },
})

test('a gate on a URL needs no Terraform and no checkout', async () => {
  const { exitCode, report, post } = await runAction(gateOn('/up'))
  expect(report).toMatchObject({ result: 'healthy', targets: [{ kind: 'url', status: 'healthy' }] })
  expect([exitCode, post.exitCode]).toEqual([0, 0])
  expect(github.repo.botComments()[0].body).toContain('Healthy')
})

test('a comment that cannot be posted does not change the verdict', async () => {
  github.fail('issues/create-comment', { status: 422 })
  const { exitCode, report } = await runAction(gateOn('/up'))
  expect(report).toMatchObject({
    result: 'healthy',
    warnings: [expect.stringContaining('Could not comment')],
  })
  expect(exitCode).toBe(0)
})

test('a cancel ends the gate before the runner has to kill it, and the comment says so', async () => {
  const action = await startAction(gateOn('/down'))
  await action.until(() => github.repo.botComments().length > 0)
  const { exitCode, outputs, post } = await action.cancel()
  expect([exitCode, outputs['failure-reason']]).toEqual([1, 'cancelled'])
  expect(github.repo.botComments().map(({ body }) => body)).toEqual([expect.stringContaining('Cancelled')])
  expect(post.summary).toBe('')
})
