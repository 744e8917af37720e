// stored.json holds what the release 796c178 wrote to GitHub for the stacks in roots.ts. Never edit it.
import fs from 'node:fs'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { ACTIONS_BOT } from '../../../emulator/github/index.js'
import { useGitHub } from '../../github/emulated.js'
import { runAction, Workspace } from '../../../emulator/runner/index.js'
import { listen } from '../../../emulator/loopback.js'
import { verdict } from '../pull-requests/project.js'
import { FILES, fixedCommit, PLAIN, STACKS } from './roots.js'

const stored = JSON.parse(fs.readFileSync(new URL('stored.json', import.meta.url), 'utf8'))
const github = useGitHub()
let workspace: Workspace
let commit: string
beforeEach(() => {
  workspace = new Workspace(FILES)
  commit = fixedCommit(workspace)
})
afterEach(() => workspace.remove())

test.each(Object.keys(STACKS))(
  'the review record of the stack "%s" still approves its plan',
  async (name) => {
    const { planId, stackKey, marker } = stored.plans[name]
    const pull = github.repo.openPull({ head: commit })
    github.repo.comment(pull.number, ACTIONS_BOT, `${marker}\nThe plan.`)

    const event = github.events.issueComment(github.repo.comment(pull.number, 'writer', '/terraform apply'))
    const run = await runAction({ workspace, github, event, inputs: STACKS[name] })
    expect(verdict(run)).toBe('unverified (0)')
    expect(run.outputs).toMatchObject({ 'plan-id': planId, 'stack-key': stackKey, 'has-changes': 'true' })
  },
)

test('a deployment record is still a rollback destination', async () => {
  const server = await listen((_request, response) => response.end())
  github.repo.push('main', commit)
  github.repo.deployments.push({ ...stored.deployment, id: github.repo.nextId() })
  const run = (inputs) =>
    runAction({
      workspace,
      github,
      event: github.events.dispatch(),
      inputs: { ...PLAIN, environment: 'production', 'health-urls': server.url, 'stable-for': 0, ...inputs },
    })
  try {
    expect(verdict(await run({ variables: 'image = "v2"' }))).toBe('healthy (0)')
    const back = await run({ variables: 'image = "v2"', command: 'rollback' })
    expect([verdict(back), back.outputs['terraform-outputs']]).toEqual(['healthy (0)', '{"image":"v1"}'])
  } finally {
    await server.close()
  }
})
