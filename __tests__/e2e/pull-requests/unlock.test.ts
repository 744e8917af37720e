import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { startStateServer } from '../../terraform/support/state-server.js'
import { useProject, verdict } from './project.js'

const project = useProject()

test("an unlock on a head that may not be applied runs the default branch's code, whatever is checked out", async () => {
  const server = await startStateServer()
  try {
    // Only `init` on the head would look for this module.
    const pull = project.open({ 'more.tf': 'module "unreviewed" { source = "./missing" }' })
    server.lock = JSON.stringify({ ID: 'abc' })
    const inputs = { ...server.inputs, 'apply-requires': 'approved' }
    const run = await project.run(project.say(pull, '/terraform unlock abc'), pull, inputs)

    expect(verdict(run)).toBe('unlocked (0)')
    expect(run.outputs.ref).toBe(project.github.repo.tip())
    expect(server.lock).toBeUndefined()
    expect(fs.readdirSync(project.workspace.path).sort()).toEqual(['.git', 'main.tf', 'more.tf'])
  } finally {
    await server.close()
  }
})
