import { spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { ROOT, workflowsIn } from './definitions.js'

test('actionlint passes on every workflow and example', () => {
  const files = [...workflowsIn('.github/workflows'), ...workflowsIn('examples')]
  const { status, stdout, stderr } = spawnSync('actionlint', files, { cwd: ROOT, encoding: 'utf8' })
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: '', stderr: '' })
})
