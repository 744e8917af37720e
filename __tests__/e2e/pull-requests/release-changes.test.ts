import { expect, test } from '@jest/globals'
import { useProject, verdict } from './project.js'

const project = useProject({
  'main.tf': `
    variable "image" {}
    variable "size" {}
    variable "password" { sensitive = true }
    resource "terraform_data" "vm" {
      input = templatefile("start.sh", { image = var.image, size = var.size, password = var.password })
    }`,
  'start.sh': '#!/bin/sh\nserve ${image} ${size} ${password}\n',
  'prod.tfvars': 'size = 2',
})
const inputs = (image: string) => ({
  environment: 'production',
  'var-file': 'prod.tfvars',
  variables: `image = "${image}"\npassword = "hunter2-${image}"`,
})

test('a plan that hides its script lists the variables and files that differ from the last deployment', async () => {
  const { github } = project
  expect(verdict(await project.run(github.events.dispatch(), undefined, inputs('v1')))).toBe('unverified (0)')
  const pull = project.open({
    'start.sh': '#!/bin/sh\nrun ${image} ${size} ${password}\n',
    'prod.tfvars': 'size = 3',
  })
  await project.plan(pull, inputs('v2'))

  const [{ body }] = github.repo.botComments()
  expect(body).toContain(`Changed since the last deployment (\`${github.repo.tip().slice(0, 7)}\`)`)
  expect(body.match(/^- (Variable|File) .*/gm)).toEqual([
    '- Variable `image`: `"v1"` → `"v2"`',
    '- Variable `size`',
    '- File `start.sh`',
  ])
  expect(body + JSON.stringify(github.repo.deployments)).not.toMatch(/hunter2|var\.password/)

  github.fail('repos/list-deployments', { status: 403 })
  const { report, summary } = await project.plan(pull, inputs('v2'))
  expect([report.warnings, summary]).toEqual([[], expect.not.stringContaining('last deployment')])
})
