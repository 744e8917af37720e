import { expect, test } from '@jest/globals'
import { startGcp } from '../../../emulator/gcp/index.js'

test.each([
  ['a route that is not emulated', '/sql/v1/projects/demo/instances', 'has no route for'],
  ['a request that makes a route crash', '/compute/v1/projects/demo/global/networks/%E0', 'failed on'],
])('%s fails by name, with a status that no client retries', async (_, path, words) => {
  const gcp = await startGcp()
  try {
    const reply = await fetch(gcp.url + path)
    expect(reply.status).toBe(400)
    expect(await reply.text()).toContain(`The emulator ${words} GET ${path}`)
  } finally {
    await gcp.close()
  }
})
