import { getOctokit } from '@actions/github'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { FakeClock } from '../../../emulator/fake-clock.js'
import { ACTIONS_BOT, startGitHub, type GitHubEmulator } from '../../../emulator/github/index.js'

const at = { owner: 'acme', repo: 'infra' }
let github: GitHubEmulator
const client = (token = github.token) => getOctokit(token, { baseUrl: github.url })
const post = (body: string, token?: string) =>
  client(token).rest.issues.createComment({ ...at, issue_number: 1, body })

beforeEach(async () => {
  github = await startGitHub({ clock: new FakeClock() })
  github.repo.openPull()
})
afterEach(() => github.close())

test('keeps the author, the server times and every body of a comment', async () => {
  const { id } = (await post('first')).data
  github.repo.advance(60_000)
  const { data, headers } = await client().rest.issues.updateComment({
    ...at,
    comment_id: id,
    body: 'second',
  })

  expect(data.user).toMatchObject({ login: ACTIONS_BOT, type: 'Bot' })
  expect(Date.parse(data.updated_at) - Date.parse(data.created_at)).toBe(60_000)
  expect(Date.parse(headers.date!)).toBe(Date.parse(data.updated_at))
  expect(github.repo.botComments(1).map(({ history }) => history)).toEqual([['first', 'second']])
})

test('pages lists', async () => {
  for (let n = 0; n < 205; n++) github.repo.comment(1, 'reader', `comment ${n}`)
  const { listComments } = client().rest.issues

  expect((await listComments({ ...at, issue_number: 1 })).data).toHaveLength(30)
  expect(await client().paginate(listComments, { ...at, issue_number: 1, per_page: 500 })).toHaveLength(205)
  expect(github.requests).toHaveLength(1 + 3)
})

test('refuses a comment past 65,536 characters', async () => {
  await post('é'.repeat(65_536))
  await expect(post('x'.repeat(65_537))).rejects.toThrow('body is too long (maximum is 65536 characters)')
  expect(github.repo.comments).toHaveLength(1)
})

test.each([
  ['POST /repos/acme/infra/statuses/abc', { state: 'green' }, 'body/state must be equal to one of'],
  ['POST /repos/acme/infra/statuses/abc', { state: 'success', targetUrl: 'x' }, 'body has no targetUrl'],
  ['POST /repos/acme/infra/issues/1/comments', { text: 'x' }, "must have required property 'body'"],
  ['GET /repos/acme/infra/pulls/undefined', {}, 'pull_number must be integer'],
  ['GET /repos/acme/infra/deployments', { env: 'prod' }, 'parameters has no env'],
  ['GET /repos/acme/infra/pull/1', {}, 'is not an emulated operation'],
])('refuses and records %s %j', async (route, parameters, problem) => {
  await expect(client().request(route, parameters)).rejects.toThrow(problem)
  expect(github.violations).toEqual([expect.stringContaining(problem)])
})

test('holds a token to its permissions and its kind', async () => {
  await expect(post('x', 'unknown')).rejects.toMatchObject({ status: 401 })
  await expect(post('x', github.readOnlyToken)).rejects.toMatchObject({ status: 403 })
  await expect(client().rest.users.getAuthenticated()).rejects.toMatchObject({ status: 403 })
  expect(await client().graphql('{ viewer { login } }')).toEqual({ viewer: { login: ACTIONS_BOT } })
  expect((await client(github.tokenFor('admin')).rest.users.getAuthenticated()).data.login).toBe('admin')
})

test('follows a pull request from behind its base, through review, to its merge', async () => {
  const { repo } = github
  const pull = repo.pulls[0]!
  const { repos } = client().rest
  const query = 'query($n: Int!) { repository { pullRequest(number: $n) { reviewDecision } } }'
  const decision = async () => JSON.stringify(await client().graphql(query, { n: 1 }))

  repo.push('main')
  const comparison = await repos.compareCommitsWithBasehead({ ...at, basehead: `main...${pull.head}` })
  expect(comparison.data).toMatchObject({ status: 'diverged', ahead_by: 1, behind_by: 1 })

  repo.requiredApprovals = 1
  repo.review(pull, 'reader')
  expect(await decision()).toContain('REVIEW_REQUIRED')
  repo.review(pull, 'reviewer')
  expect(await decision()).toContain('APPROVED')

  const { data } = await repos.listPullRequestsAssociatedWithCommit({ ...at, commit_sha: repo.merge(pull) })
  expect(data).toMatchObject([{ number: 1, state: 'closed', merged_at: pull.closedAt }])
})

test('lists deployments newest first, and a success makes the last one inactive', async () => {
  const { repos } = client().rest
  for (const release of [1, 2]) {
    await repos.createDeployment({ ...at, ref: 'main', environment: 'staging', payload: { release } })
    await repos.createDeploymentStatus({
      ...at,
      deployment_id: github.repo.deployments.at(-1)!.id,
      state: 'success',
    })
  }

  const { data } = await repos.listDeployments({ ...at, environment: 'staging' })
  const statuses = await repos.listDeploymentStatuses({ ...at, deployment_id: data[1]!.id })
  expect(data.map(({ payload }) => payload)).toEqual([{ release: 2 }, { release: 1 }])
  expect(statuses.data.map(({ state }) => state)).toEqual(['inactive', 'success'])
})

test('injects a fault for a number of requests', async () => {
  github.fail('issues/create-comment', { status: 502, times: 1, afterEffect: true })
  await expect(post('lost reply')).rejects.toMatchObject({ status: 502 })
  await post('again')
  expect(github.repo.comments.map(({ body }) => body)).toEqual(['lost reply', 'again'])
})
