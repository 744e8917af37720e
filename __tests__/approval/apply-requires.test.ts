import { expect, test } from '@jest/globals'
import type { ApplyRule } from '../../src/config/config.js'
import { checkApplyRequires } from '../../src/approval/checks/apply-requires.js'
import { readPullRequest } from '../../src/github/pull-request.js'
import type { GitHubEmulator, Pull } from '../../emulator/github/index.js'
import { clientFor } from '../support/github-client.js'
import { useGitHub } from '../github/emulated.js'

const github = useGitHub()

type Arrange = (repo: GitHubEmulator['repo'], pull: Pull) => unknown

async function check(rule: ApplyRule, arrange: Arrange) {
  const pull = github.repo.openPull()
  arrange(github.repo, pull)
  const client = clientFor(github)
  return checkApplyRequires(client, await readPullRequest(client, pull.number), [rule])
}

const reviews =
  (...verdicts: [string, Pull['reviews'][0]['state']?][]): Arrange =>
  (repo, pull) => {
    repo.requiredApprovals = 1
    for (const [author, state] of verdicts) repo.review(pull, author, state)
  }

test.each<[ApplyRule, string, Arrange]>([
  ['default-base', 'on the default branch', () => {}],
  ['up-to-date', 'with a current branch', () => {}],
  ['review-rules', 'where the repository has none', () => {}],
  ['review-rules', 'with the required review', reviews(['reviewer'])],
  ['approved', 'after an approval and a remark', reviews(['reviewer'], ['reviewer', 'COMMENTED'])],
])('%s holds %s', async (rule, _name, arrange) => {
  await expect(check(rule, arrange)).resolves.toBeUndefined()
})

test.each<[ApplyRule, string, Arrange, string]>([
  ['merged', 'ever', () => {}, 'comments may not apply'],
  [
    'default-base',
    'on another base',
    (repo, pull) => repo.push((pull.base = 'next')),
    'base is next, not main',
  ],
  ['up-to-date', 'behind the base', (repo) => repo.push('main'), 'is 1 commit behind main'],
  ['review-rules', 'without the review', reviews(), 'a required review is missing'],
  ['review-rules', 'against an objection', reviews(['admin', 'CHANGES_REQUESTED']), 'requested changes'],
  ['approved', 'with no review', reviews(), 'no other writer'],
  ['approved', 'by a reader', reviews(['reader']), 'no other writer'],
  ['approved', 'by the author', reviews(['writer']), 'no other writer'],
  ['approved', 'once withdrawn', reviews(['admin'], ['admin', 'CHANGES_REQUESTED']), 'no other writer'],
  [
    'approved',
    'after a push',
    (repo, pull) => [repo.review(pull, 'admin'), repo.push(pull)],
    'no other writer',
  ],
])('%s does not hold %s', async (rule, _name, arrange, problem) => {
  await expect(check(rule, arrange)).rejects.toMatchObject({
    reason: 'not-reviewed',
    message: expect.stringMatching(`"${rule}".*${problem}`),
  })
})

test.each<[ApplyRule, string]>([
  ['up-to-date', 'repos/compare-commits'],
  ['review-rules', 'graphql'],
  ['review-rules', 'repos/get-branch-rules'],
  ['approved', 'pulls/list-reviews'],
])('%s does not pass when it cannot be read', async (rule, operation) => {
  await expect(check(rule, () => github.fail(operation, { status: 500 }))).rejects.toMatchObject({
    reason: 'github-access',
  })
})

test("review-rules counts writers' approvals itself for a ruleset, on which GitHub gives no decision", async () => {
  const approvedBy = (...authors: string[]) =>
    check('review-rules', (repo, pull) => {
      repo.rulesetApprovals = 2
      for (const author of authors) repo.review(pull, author)
    })
  await expect(approvedBy('reviewer', 'reviewer', 'reader')).rejects.toThrow('a required review is missing')
  await expect(approvedBy('reviewer', 'admin')).resolves.toBeUndefined()
})

test.each([
  [404, 'Not Found'],
  [403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.'],
])('review-rules holds where rulesets are not available (%i)', async (status, message) => {
  const unavailable = () => github.fail('repos/get-branch-rules', { status, message })
  await expect(check('review-rules', unavailable)).resolves.toBeUndefined()
})
