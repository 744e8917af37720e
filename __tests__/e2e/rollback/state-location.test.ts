import { expect, test } from '@jest/globals'
import { runAction } from '../../../emulator/runner/index.js'
import { listen } from '../../../emulator/loopback.js'
import { useProject, verdict } from '../pull-requests/project.js'

const project = useProject({
  'main.tf': `
    terraform {
      backend "local" {}
    }
    variable "color" {}
    resource "terraform_data" "app" { input = var.color }
    output "color" { value = var.color }`,
})

test('two legs that differ only in TF_CLI_ARGS_init each roll back to their own variables', async () => {
  const { workspace, github } = project
  const server = await listen((_request, response) => response.end())
  const leg = (name: string, inputs) => {
    workspace.checkout(workspace.head)
    return runAction({
      workspace,
      github,
      event: github.events.dispatch(),
      env: { TF_CLI_ARGS_init: `-backend-config=path=${workspace.outside(name)}` },
      inputs: { environment: 'production', 'health-urls': server.url, 'stable-for': 0, ...inputs },
    })
  }
  try {
    for (const [name, color] of [
      ['a', 'a1'],
      ['b', 'b1'],
      ['a', 'a2'],
    ])
      expect(verdict(await leg(name, { variables: `color = "${color}"` }))).toBe('healthy (0)')

    const back = await leg('a', { command: 'rollback', variables: 'color = "a2"' })
    expect([verdict(back), back.outputs['terraform-outputs']]).toEqual(['healthy (0)', '{"color":"a1"}'])
  } finally {
    await server.close()
  }
})
