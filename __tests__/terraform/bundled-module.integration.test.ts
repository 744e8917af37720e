import fs from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const MODULE = 'module "shared" { source = "../modules/shared" }\noutput "name" { value = "web" }'

/** Small test modules that have the bundled modules' names. */
function projectWithModules(shared = 'resource "terraform_data" "a" {}') {
  return new Project({
    '../modules/gcp-gke/main.tf': MODULE,
    '../modules/gcp-kubernetes/main.tf': MODULE,
    '../modules/modules/shared/main.tf': shared,
  })
}

const inputs = (module, more = {}) => ({
  module,
  backend: 'local',
  'backend-config': 'path=state/web.tfstate',
  ...more,
})

test('its state outlives the copy that it ran in, in any workspace', async () => {
  const project = projectWithModules()
  for (const workspace of ['default', 'prod']) {
    const state = await project.deploy(inputs('gcp-gke', { workspace }))
    expect(state.outputs).toEqual({ name: { value: 'web', sensitive: false } })
    expect((await project.plan(inputs('gcp-gke', { workspace }))).summary.hasChanges).toBe(false)
  }
  expect(fs.readdirSync(project.workspace)).toEqual(['state'])
})

test('it refuses a state that another module wrote', async () => {
  const project = projectWithModules()
  await project.deploy(inputs('gcp-gke'))
  const refusal = {
    reason: 'invalid-input',
    message: 'backend-config: this state belongs to the module gcp-gke, not gcp-kubernetes.',
  }
  expect(await failureOf(project.plan(inputs('gcp-kubernetes')))).toMatchObject(refusal)
  expect(await failureOf(project.plan(inputs('gcp-kubernetes'), { destroy: true }))).toMatchObject(refusal)
  expect(
    await failureOf(project.inSession(inputs('gcp-kubernetes'), (session) => session.state())),
  ).toMatchObject(refusal)
})

test('it refuses a state that a root wrote', async () => {
  const project = projectWithModules()
  project.write({ 'main.tf': 'resource "terraform_data" "database" {}' })
  await project.deploy(inputs(undefined))
  expect((await failureOf(project.plan(inputs('gcp-gke')))).message).toBe(
    'backend-config: this state belongs to another root: it holds terraform_data.database.',
  )
})

test.each(['terraform', 'tofu'])(
  '%s gets the pinned provider, from a cache that later steps share',
  async (tool) => {
    const project = projectWithModules(`
    terraform {
      required_providers {
        random = { source = "hashicorp/random", version = ">= 3" }
      }
    }
    resource "random_id" "a" { byte_length = 1 }`)
    const first = await project.plan(inputs('gcp-gke', { tool }))
    expect(project.log.lines.join('\n')).toMatch(/Finding hashicorp\/random versions matching ".*3\.9\.0/)
    expect(project.log.lines.join('\n')).not.toContain('google')

    project.log.lines.length = 0
    const second = await project.plan(inputs('gcp-gke', { tool }))
    expect(project.log.lines).toContain('- Using hashicorp/random v3.9.0 from the shared cache directory')
    expect(second.summary.id).toBe(first.summary.id)
    expect(Object.keys(first.summary.parts)).toContain('file:terraform/modules/shared/main.tf')
  },
)
