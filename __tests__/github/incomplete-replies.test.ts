import { expect, test } from '@jest/globals'
import { systemClock } from '../../src/core/clock.js'
import { GitHub } from '../../src/github/client.js'
import { countBehind, readDefaultBranch } from '../../src/github/repository.js'
import { readReviewDecision } from '../../src/github/reviews.js'
import { listen } from '../../emulator/loopback.js'

const NO_DECISION = { data: { repository: { pullRequest: { reviewDecision: null } } } }

test.each([
  ['the default branch', (github) => readDefaultBranch(github)],
  ['how far a commit is behind', (github) => countBehind(github, 'abc', 'main')],
  ['the review rules', (github) => readReviewDecision(github, { number: 1, base: 'main' })],
])('an empty object does not answer %s', async (_, read) => {
  const server = await listen((request, response) => {
    response.writeHead(200, { 'content-type': 'application/json' })
    response.end(JSON.stringify(request.url === '/graphql' ? NO_DECISION : {}))
  })
  const clock = { ...systemClock, sleep: async () => {} }
  const signal = new AbortController().signal
  const github = new GitHub({ token: 'dummy', apiUrl: server.url, repository: 'a/b', clock, signal })
  await expect(read(github).finally(server.close)).rejects.toMatchObject({
    reason: 'github-access',
    message: expect.stringContaining('the reply was incomplete'),
  })
})
