import { expect, test } from '@jest/globals'
import { group, watchViews } from './stand-in-gate.js'

const alreadyUnhealthy = new Set(['api'])
const recovering = (seconds) => group(seconds < 60 ? 'hs' : 'hh')
const fatal = { code: 'crash-loop', message: 'Loops', fix: '', fails: { certainty: 'certain', graces: 0 } }

test.each([
  ['stays unhealthy', group('s')],
  ['fails outright', group('s', { problems: [fatal] })],
])('the gate ends when the others pass, although an already unhealthy group %s', async (_, api) => {
  const outcome = await watchViews({ web: recovering, api }, {}, { alreadyUnhealthy })
  expect(outcome).toMatchObject({ result: 'failed', othersPassed: true, elapsedMs: 90_000 })
})

test('a group already known to be unhealthy that passes at the end was not held to the window, so it is not proven', async () => {
  const api = (seconds) => group(seconds < 88 ? 's' : 'h')
  expect(await watchViews({ web: recovering, api }, {}, { alreadyUnhealthy })).toMatchObject({
    result: 'unverified',
    fleets: { proven: ['group.web'], unproven: ['group.api'] },
  })
})

test('the others still have to pass', async () => {
  const outcome = await watchViews(
    { web: group('s'), api: group('s') },
    { timeout: '1m' },
    { alreadyUnhealthy },
  )
  expect(outcome.failureReason).toBe('health-timeout')
  expect(outcome.othersPassed).toBeUndefined()
})
