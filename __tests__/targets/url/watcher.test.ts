import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals'
import nock from 'nock'
import { Requests } from '../../../src/health/loop/requests.js'
import { watchUrl } from '../../../src/targets/url/watcher.js'
import { FakeClock } from '../../../emulator/fake-clock.js'
import { MemoryLog } from '../../support/memory-log.js'

const ORIGIN = 'http://127.0.0.1:8099'

beforeAll(() => nock.disableNetConnect())
afterEach(() => nock.cleanAll())
afterAll(() => nock.restore())

async function read(url = `${ORIGIN}/up`) {
  const round = new Requests(new FakeClock(), new MemoryLog(), 2000).round(new AbortController().signal)
  const scope = { whole: true, linkedFrom: [], includes: () => true }
  const reading = await watchUrl(new URL(url), 'id', 'name').read(round, scope)
  return reading.judge({ applied: true, rolloutAgeMs: 0, checkVersions: true, provenVersions: new Set() })
}

test('sends the query, the user and the password of the URL, and names the action', async () => {
  nock(ORIGIN, {
    reqheaders: { 'user-agent': 'terraform-health-gate', authorization: `Basic ${btoa('me:pw')}` },
  })
    .get('/up?key=1')
    .reply(200, 'ok')
  expect(await read('http://me:pw@127.0.0.1:8099/up?key=1')).toMatchObject({ healthy: true })
})

test('an empty 200 is healthy, because only the status counts', async () => {
  nock(ORIGIN).get('/up').reply(200)
  expect(await read()).toMatchObject({ healthy: true, reason: 'answers 200' })
})

test.each([403, 404, 429, 500])('a %i is unhealthy, and is not retried within the round', async (status) => {
  nock(ORIGIN).get('/up').reply(status).get('/up').reply(200)
  expect(await read()).toMatchObject({ healthy: false, reason: `answers ${status}, not 2xx` })
})

test('a redirect to a healthy page is not followed', async () => {
  nock(ORIGIN).get('/up').reply(302, '', { location: '/login' }).get('/login').reply(200)
  expect(await read()).toMatchObject({
    healthy: false,
    reason: 'answers 302; the redirect to /login is not followed',
  })
})

test('a broken connection is unhealthy, not a failed read', async () => {
  nock(ORIGIN).get('/up').replyWithError(new Error('read ECONNRESET'))
  expect(await read()).toMatchObject({ healthy: false, reason: 'does not answer: read ECONNRESET' })
})
