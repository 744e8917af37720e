import fs from 'node:fs'
import path from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { useGitHub } from '../../github/emulated.js'
import { startAction, Workspace } from '../../../emulator/runner/index.js'
import { listen } from '../../../emulator/loopback.js'
import { release } from '../pull-requests/project.js'

const github = useGitHub()
let workspace: Workspace, site, onProbe: () => void
beforeEach(async () => {
  workspace = new Workspace(release('v1'))
  site = await listen((_request, response) => {
    onProbe()
    response.end()
  })
})
afterEach(async () => {
  workspace.remove()
  await site.close()
})

test('a verdict that an outage kept from GitHub is delivered by the post step', async () => {
  github.repo.push('main', workspace.head)
  const pull = github.repo.openPull({ head: workspace.commit(release('v2')) })
  let recover
  // A rate limit this long is not waited out, which spares the test the main step's minute.
  onProbe = () => (recover = github.fail('*', { status: 429, headers: { 'retry-after': '3600' } }))
  const action = await startAction({
    workspace,
    github,
    event: github.events.issueComment(github.repo.comment(pull.number, 'writer', '/terraform apply')),
    inputs: {
      ...workspace.backend,
      'auto-approve': true,
      environment: 'production',
      'health-urls': site.url,
      'stable-for': 0,
    },
  })
  await action.mainEnded
  expect(github.repo.deployments[0].statuses.map(({ state }) => state)).toEqual(['in_progress'])
  recover()
  github.fail('repos/create-deployment-status', { status: 502, times: 2 })
  const { exitCode, post, report } = await action.finished

  expect([exitCode, post.exitCode, report.result]).toEqual([0, 0, 'healthy'])
  expect(github.repo.deployments[0].statuses.at(-1)!.description).toMatch(/^healthy:/)
  expect(github.repo.botComments().map(({ body }) => body)).toEqual([expect.stringContaining('✅ Healthy')])
  expect(github.repo.statuses.map(({ state }) => state)).toEqual(['pending', 'success'])
})

test('a report file that cannot be written fails a healthy run, in the comment and the outputs too', async () => {
  const temp = workspace.outside('temp')
  fs.mkdirSync(temp)
  onProbe = () => fs.mkdirSync(path.join(temp, fs.readdirSync(temp)[0], 'report.json'), { recursive: true })
  const action = await startAction({
    github,
    event: github.events.pullRequest(github.repo.openPull()),
    env: { RUNNER_TEMP: temp },
    inputs: { command: 'gate', 'health-urls': site.url, 'stable-for': 0 },
  })
  const { exitCode, annotations, outputs } = await action.mainEnded
  await expect(action.finished).rejects.toThrow('EISDIR')
  expect([exitCode, outputs.result, outputs['failure-reason']]).toEqual([1, 'failed', 'internal'])
  expect(annotations.at(-1)).toMatchObject({
    level: 'error',
    message: expect.stringContaining('could not be written'),
  })
  expect(github.repo.botComments()[0].body).toContain('could not be written')
})
