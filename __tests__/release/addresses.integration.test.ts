import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { checkAddresses } from '../../src/release/addresses.js'
import { MemoryLog } from '../support/memory-log.js'
import { Project, removeProjects } from '../terraform/support/project.js'

const project = new Project({ 'main.tf': 'resource "terraform_data" "web" { for_each = toset(["a"]) }' })
beforeAll(() => project.deploy())
afterAll(removeProjects)

async function warningsFor(addresses: { targets?: string[]; replace?: string[] }) {
  const log = new MemoryLog()
  const request = { targets: [], replace: [], ...addresses }
  checkAddresses(request, await project.plan({}, request), log)
  return log.warnings
}

test('addresses that match pass in silence', async () => {
  const addresses = { targets: ['terraform_data.web'], replace: ['terraform_data.web["a"]'] }
  expect(await warningsFor(addresses)).toEqual([])
})

test.each(['terraform_data.wbe', 'terraform_data.web'])(
  'replacing %s, which Terraform ignores, is refused',
  (address) =>
    expect(warningsFor({ replace: [address] })).rejects.toThrow(
      `replace: the plan does not replace ${address}.`,
    ),
)

test('a target that matches nothing is named', async () => {
  expect(await warningsFor({ targets: ['terraform_data.we', 'terraform_data.web'] })).toEqual([
    'target: no managed resource matches terraform_data.we.',
  ])
})
