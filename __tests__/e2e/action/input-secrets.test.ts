import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { runAction } from '../../../emulator/runner/index.js'
import { listen, type LoopbackServer } from '../../../emulator/loopback.js'
import { useProject } from '../pull-requests/project.js'

const { github, open, plan, run, say } = useProject({})
const asked: string[] = []
let site: LoopbackServer
beforeAll(async () => {
  site = await listen((request, response) => {
    asked.push(request.url!)
    response.writeHead(302, { location: '/hush-variable/hush-member' }).end()
  })
})
afterAll(() => site.close())

test('a gate with no root shows no secret of its inputs', async () => {
  const { masks, ...shown } = await runAction({
    github,
    event: github.events.pullRequest(github.repo.openPull()),
    inputs: {
      command: 'gate',
      'health-urls': `${site.url}/up?key=hush1\n${site.url}/up?key=hush2\n${site.url}/up?key=hush3`,
      'health-exclude': '*key=hush3',
      'secret-variables': 'a = "hush-variable"\nb = "{\\"password\\":\\"hush-member\\"}"',
      timeout: '2s',
    },
    env: { PATH: '' },
  })
  expect(new Set(asked)).toEqual(new Set(['/up?key=hush1', '/up?key=hush2']))
  expect(shown.report.targets.map(({ id }) => id)).toEqual([`${site.url}/up?***`, `${site.url}/up?*** (2)`])
  expect(JSON.stringify([shown, github.requests])).not.toContain('hush')
  expect(masks).toContain('hush-variable')
  expect(shown.report.warnings).toEqual([])
})

test('resolve masks the secrets of its inputs, even those that do not parse', async () => {
  const pull = open({ 'main.tf': '' })
  const { masks } = await run(say(pull), pull, {
    command: 'resolve',
    'secret-variables': 'a = ["hush-variable"',
    'backend-config': 'bucket=open-bucket\nsecret_key = "hush-backend"',
  })
  expect(masks).toEqual(expect.arrayContaining(['hush-variable', 'hush-backend']))
  expect(masks).not.toContain('open-bucket')
})

test('a secret that holds the word of a label leaves the label whole, and a changed output is named', async () => {
  const pull = open({
    'main.tf': `
      variable "db" {}
      resource "terraform_data" "app" {}
      output "host" { value = "db.production.internal" }
      output "port" { value = 5432 }`,
  })
  const inputs = {
    label: 'root-production',
    'secret-variables': 'db = { stage = "production", state = "unverified", password = "hush-password" }',
  }
  await plan(pull, inputs)
  expect(github.repo.botComments()[0].body).toContain('/terraform apply root-production')
  const { masks, outputs, annotations } = await run(say(pull), pull, inputs)
  expect(masks.filter((mask) => mask !== github.token)).toEqual(['hush-password'])
  expect(JSON.parse(outputs['terraform-outputs'])).toEqual({ host: 'db.***.internal', port: 5432 })
  expect(annotations).toContainEqual(
    expect.objectContaining({
      level: 'warning',
      message: expect.stringContaining('part of "host" was replaced'),
    }),
  )
})
