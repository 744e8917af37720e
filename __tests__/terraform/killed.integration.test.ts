import fs from 'node:fs'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { cleanUpAfterMainStep } from '../../src/terraform/index.js'
import { failureOf, Project, removeProjects, until } from './support/project.js'
import { startStateServer } from './support/state-server.js'

const ROOT = `
  resource "terraform_data" "quick" {}
  resource "terraform_data" "slow" {
    depends_on = [terraform_data.quick]
    provisioner "local-exec" { command = "touch began; exec sleep 300" }
  }`

let backend, project
beforeEach(async () => {
  backend = await startStateServer()
  project = new Project({ 'main.tf': ROOT })
})
afterEach(async () => {
  await backend.close()
  removeProjects()
})

const kill = () => process.kill(-project.records.at(-1).pid, 'SIGKILL')
const namesTheLock = () => `run the unlock command with lock-id ${JSON.parse(backend.lock).ID}.`

/** What the main step says, and what the post step would say if the main step had been killed too. */
function accountsOf(work, afterKill = () => {}) {
  return project.inSession(backend.inputs, async (session) => {
    const main = await failureOf(work(session))
    afterKill()
    return { main, post: await cleanUpAfterMainStep(project.records.at(-1), project.options()) }
  })
}

async function killedApply(session) {
  const plan = await session.plan({})
  void until(() => fs.existsSync(project.path('began'))).then(kill)
  await session.apply(plan)
}

test('a killed apply names the lock, and both the finished and the unfinished resources', async () => {
  const { main, post } = await accountsOf(killedApply)
  expect(backend.names()).toEqual([])
  expect(main.reason).toBe('apply-failed')
  for (const { message, fix } of [main, post]) {
    expect(message).toContain(namesTheLock())
    expect(message).toMatch(/not in state: terraform_data.quick\. Cut short.*: terraform_data.slow\.$/)
    expect(fix).toContain('Import or delete')
  }
})

test('a kill that follows a cancel does not claim that the state was saved', async () => {
  const { main } = await accountsOf(async (session) => {
    const plan = await session.plan({})
    void until(() => fs.existsSync(project.path('began'))).then(() => {
      kill()
      project.abort.abort()
    })
    await session.apply(plan)
  })
  expect(main.reason).toBe('cancelled')
  expect(main.message).toMatch(/^terraform apply was ended by SIGKILL/)
  expect(main.message).toContain(namesTheLock())
})

test('a killed plan names the lock', async () => {
  const { main, post } = await accountsOf((session) => {
    backend.onLock = () => {
      backend.onLock = undefined
      kill()
    }
    return session.plan({})
  })
  expect(main.reason).toBe('plan-failed')
  for (const { message } of [main, post]) expect(message).toContain(namesTheLock())
})

test('a lock that cannot be checked is never called free', async () => {
  const { post } = await accountsOf(killedApply, () => (backend.refusesAll = true))
  expect(post.message).toContain('The lock may still be held')
})
