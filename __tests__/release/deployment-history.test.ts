import { expect, test } from '@jest/globals'
import { deploymentHistory } from '../../src/release/deployment-history.js'
import { createDeployment } from '../../src/github/deployments.js'
import { useGitHub } from '../github/emulated.js'
import { clientFor } from '../support/github-client.js'

const github = useGitHub()
const RECORD = {
  stack: 'key',
  commit: 'a'.repeat(40),
  actionVersion: '1.0.0',
  varFiles: [],
  variables: {},
  withheld: [],
  targets: [],
  changed: true,
}

test.each([
  ['that the key alone locates', false, ['blue', undefined]],
  ['that an earlier step chose', true, ['blue']],
])('the history of a state %s', async (_, isOutsideKey, states) => {
  const client = clientFor(github)
  for (const state of [undefined, 'blue', 'green'])
    await createDeployment(client, 'prod', { ...RECORD, state })
  const history = deploymentHistory(
    { github: client, config: { stack: { key: 'key' } } },
    { id: 'blue', isOutsideKey },
  )
  const read = async () => (await Array.fromAsync(history)).map(({ record }) => record.state)
  expect([await read(), await read()]).toEqual([states, states])
})
