import { afterAll, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { PROJECT, REGION, startGcp } from '../../../emulator/gcp/index.js'
import { startGitHub } from '../../../emulator/github/index.js'
import { act, makeRelease } from '../../workflows/act.js'
import { expectEnding, keepOutputs } from '../../workflows/callers.js'
import { callsOf, DEPLOY, readYaml } from '../../workflows/definitions.js'

const gcp = await startGcp()
const github = await startGitHub()
const release = makeRelease()

afterAll(async () => {
  release.remove()
  await Promise.all([gcp.close(), github.close()])
})

test('a workflow with `uses: ./` deploys a bundled module and comments on its health', async () => {
  const pull = github.repo.openPull()
  const inputs = {
    ...release.backend,
    module: 'gcp-autohealing-mig',
    variables: `project = "${PROJECT}"\nname = "web"\nregion = "${REGION}"\n`,
    'stable-for': 0,
    timeout: '3m',
    'pr-number': pull.number,
  }
  const checkout = callsOf(readYaml(DEPLOY)).find(({ uses }) => uses?.startsWith('actions/checkout'))!
  const steps = [
    { uses: checkout.uses },
    { id: 'deploy', uses: './', with: inputs },
    keepOutputs('steps.deploy.outputs'),
  ]
  const workflow = { on: 'workflow_dispatch', jobs: { deploy: { 'runs-on': 'ubuntu-latest', steps } } }
  github.repo.push('main', release.commit({ '.github/workflows/direct.yml': stringify(workflow) }))

  const run = await act({ caller: release, release, github, event: github.events.dispatch(), env: gcp.env })

  expectEnding(run, 'healthy')
  expect(gcp.cloud.vms.size).toBe(2)
  for (const { name } of gcp.cloud.vms.values()) expect(github.repo.botComments()[0]!.body).toContain(name)
  expect(github.violations).toEqual([])
})
