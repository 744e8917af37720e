import { expect, test } from '@jest/globals'
import { FakeClock } from '../../../emulator/fake-clock.js'
import { Events } from '../../../emulator/github/events.js'
import { fromExample } from '../../../emulator/github/examples.js'
import { Repository } from '../../../emulator/github/repository.js'

const repo = new Repository(new FakeClock())
const events = new Events(repo)
const pull = repo.openPull()

const pathsOf = (value: unknown, path = ''): string[] =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, inner]) => pathsOf(inner, `${path}.${key}`))
    : [path]

test.each([
  events.pullRequest(pull),
  events.issueComment(repo.comment(repo.openIssue(), 'writer', 'hello')),
  events.push(),
  events.dispatch(),
])('a $name payload has the fields of the published example, and no other', ({ name, payload }) => {
  expect(pathsOf(payload)).toEqual(pathsOf(fromExample(name, {})))
  expect(payload.repository).toMatchObject({ full_name: 'acme/infra', default_branch: 'main' })
})

test('no run for a pull request is at its head', () => {
  const comment = events.issueComment(repo.comment(pull.number, 'writer', '/terraform plan'))

  expect(comment.payload.issue).toHaveProperty('pull_request')
  expect(comment.env).toMatchObject({ GITHUB_REF: 'refs/heads/main', GITHUB_SHA: repo.tip() })
  expect(events.pullRequest(pull).env.GITHUB_SHA).not.toBe(pull.head)
})

test('a re-run keeps the run and its payload', () => {
  const first = events.push()
  expect(events.rerun(first)).toEqual({ ...first, env: { ...first.env, GITHUB_RUN_ATTEMPT: '2' } })
})
