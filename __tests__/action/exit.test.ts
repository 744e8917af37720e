import { spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'

test.each([
  ['Promise.resolve(true)', 0, ''],
  ['Promise.resolve(false)', 1, ''],
  ['new Promise(() => {})', 1, '::error::The step ended without a verdict.\n'],
])('a step that returns %s exits with %i', (step, status, stdout) => {
  const program = `import { exitAfter } from './src/action/exit.ts'; void exitAfter(() => ${step})`
  const args = ['--import=tsx', '--input-type=module', '--eval', program]
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ status, stdout })
})
