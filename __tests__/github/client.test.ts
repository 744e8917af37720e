import { expect, test } from '@jest/globals'
import { systemClock } from '../../src/core/clock.js'
import { readDefaultBranch } from '../../src/github/repository.js'
import { clientFor } from '../support/github-client.js'
import { listen } from '../../emulator/loopback.js'
import { useGitHub } from './emulated.js'

const github = useGitHub()

async function waitsFor(fault: Parameters<typeof github.fail>[1], signal = new AbortController().signal) {
  const waits: number[] = []
  const clock = { ...systemClock, sleep: async (ms: number) => void waits.push(ms) }
  github.fail('*', fault)
  const result = await readDefaultBranch(clientFor(github, { clock, signal })).catch((error) => error)
  return { waits, result }
}

test.each([
  ['a server error', { status: 502, times: 2 }, [500, 2000]],
  ['a dropped connection', { status: 0, times: 1 }, [500]],
  ['a rate limit, as long as it says', { status: 403, headers: { 'retry-after': '7' }, times: 1 }, [7000]],
  ['a rate limit that does not say', { status: 403, message: 'secondary rate limit', times: 1 }, [60_000]],
  ['too many requests', { status: 429, times: 1 }, [60_000]],
])('waits out %s', async (_name, fault, waits) => {
  expect(await waitsFor(fault)).toEqual({ waits, result: 'main' })
})

test.each([
  ['a lasting outage', { status: 503 }, 3],
  ['a rate limit of an hour', { status: 429, headers: { 'retry-after': '3600' } }, 0],
  ['bad credentials', { status: 401 }, 0],
])('gives up on %s', async (_name, fault, retries) => {
  const { waits, result } = await waitsFor(fault)
  expect(waits).toHaveLength(retries)
  expect(result).toMatchObject({ reason: 'github-access', forbidden: false, fix: undefined })
})

test('names the permission that is missing', async () => {
  const { result } = await waitsFor({ status: 403, message: 'Resource not accessible by integration' })
  expect(result.message).toBe('Could not read the default branch (Resource not accessible by integration).')
  expect(result.fix).toBe('Give the job the permission "contents: read".')
})

test('does not retry once the job is cancelled', async () => {
  expect((await waitsFor({ status: 502 }, AbortSignal.abort())).waits).toEqual([])
})

test.each([
  ['never answers', false],
  ['stalls in the middle of its reply', true],
])('ends a request to a server that %s', async (_name, begins) => {
  const server = await listen((_request, response) => {
    if (begins) response.writeHead(200, { 'content-type': 'application/json' }).write('{"default_branch":')
  })
  const reading = readDefaultBranch(clientFor(github, { apiUrl: server.url, requestTimeoutMs: 50 }))
  await expect(reading).rejects.toMatchObject({ reason: 'github-access' })
  await server.close()
})

test('says so when there is no token', async () => {
  await expect(readDefaultBranch(clientFor(github, { token: undefined }))).rejects.toThrow(
    'github-token is empty',
  )
})

test('GraphQL goes to its own URL, where that is given', async () => {
  const server = await listen((_request, response) => {
    response.setHeader('content-type', 'application/json')
    response.end('{"data":{"viewer":{"login":"elsewhere"}}}')
  })
  const client = clientFor(github, { graphqlUrl: `${server.url}/query` })
  const login = client.call({ to: 'ask', needs: '' }, (octokit) => client.login(octokit))
  expect(await login.finally(server.close)).toBe('elsewhere')
  expect(await readDefaultBranch(client)).toBe('main')
})
