import { expect, test } from '@jest/globals'
import { listen } from '../../../emulator/loopback.js'
import { release, useProject, verdict } from '../pull-requests/project.js'

const { github, push, run, deployed } = useProject()
const dispatch = (inputs = {}) => run(github.events.dispatch(), undefined, inputs)

test('drift changes nothing, and fails on a difference or on ill health', async () => {
  let status = 200
  const site = await listen((_request, response) => response.writeHead(status).end())
  const gate = { 'health-urls': site.url, 'stable-for': 0, 'poll-interval': '100ms' }
  const nightly = (inputs = {}) => run(github.events.schedule(), undefined, { ...gate, ...inputs })
  try {
    await dispatch()
    expect(verdict(await nightly())).toBe('healthy (0)')
    status = 503
    expect(verdict(await nightly({ timeout: '4s' }))).toBe('health-timeout (1)')
    status = 200
    push('main', release('v2'))
    const drifted = await nightly()
    expect(verdict(drifted)).toBe('drift (1)')
    expect(drifted.report.message).toContain('terraform_data.app')
    expect(deployed()).toBe('v1')
  } finally {
    await site.close()
  }
})

test('a destroy needs the id of a plan to destroy', async () => {
  const applied = await dispatch()
  expect(verdict(await dispatch({ command: 'destroy' }))).toBe('not-reviewed (1)')
  expect(verdict(await dispatch({ command: 'destroy', 'plan-id': applied.outputs['plan-id'] }))).toBe(
    'plan-changed (1)',
  )
  const planned = await dispatch({ command: 'plan', destroy: true })
  expect(deployed()).toBe('v1')

  const destroyed = await dispatch({ command: 'destroy', 'plan-id': planned.outputs['plan-id'] })
  expect(destroyed.report).toMatchObject({ result: 'destroyed', message: 'Destroyed 1 resource.' })
  expect(deployed()).toBeUndefined()
})

test('a preview changes nothing, and binds the apply that follows it', async () => {
  const preview = await dispatch({ preview: true })
  expect(verdict(preview)).toBe('planned (0)')
  expect(preview.summary).toContain('terraform_data.app')
  push('main', release('v2'))
  const refused = await dispatch({
    'previewed-plan-id': preview.outputs['plan-id'],
    'previewed-plan-parts': preview.outputs['plan-parts'],
  })
  expect(verdict(refused)).toBe('plan-changed (1)')
  expect(refused.report.message).toMatch(/and differs in .*terraform_data\.app\.input/)
  expect(deployed()).toBeUndefined()
})
