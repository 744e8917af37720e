import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { headCommit } from '../../src/git/git.js'
import { addWorktree } from '../../src/git/worktree.js'
import { listen } from '../../emulator/loopback.js'
import { failureOf, Project, removeProjects } from '../terraform/support/project.js'

const origin = new Project()
const commits = []
let server, env

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    stdio: 'pipe',
  })
    .toString()
    .trim()

beforeAll(async () => {
  git(origin.workspace, 'init')
  git(origin.workspace, 'config', 'uploadpack.allowFilter', 'true')
  for (const release of ['good', 'bad']) {
    origin.write({ 'main.tf': release })
    git(origin.workspace, 'add', '.')
    git(origin.workspace, 'commit', '-m', release)
    commits.push(git(origin.workspace, 'rev-parse', 'HEAD'))
  }
  server = await listen((request, response, input) => {
    if (request.headers.authorization !== `basic ${btoa('x-access-token:job-token')}`)
      return response.writeHead(401).end()
    const step = request.method === 'GET' ? 'advertisement' : 'result'
    const args = [
      'upload-pack',
      '--stateless-rpc',
      ...(step === 'result' ? [] : ['--advertise-refs']),
      origin.workspace,
    ]
    response.setHeader('content-type', `application/x-git-upload-pack-${step}`)
    response.end(execFileSync('git', args, { input, env: { ...process.env, GIT_PROTOCOL: 'version=2' } }))
  })
  env = { PATH: process.env.PATH, RUNNER_TEMP: origin.temp, GITHUB_SERVER_URL: server.url }
})

afterAll(async () => {
  await server.close()
  removeProjects()
})

/** A checkout whose remote needs a token that it does not have. */
function clone(...options) {
  const { workspace } = new Project()
  git(workspace, 'clone', ...options, `file://${origin.workspace}`, '.')
  git(workspace, 'remote', 'set-url', 'origin', `${server.url}/repository`)
  return workspace
}

test.each([
  ['full', [], undefined],
  ['shallow', ['--depth=1'], 'job-token'],
  ['partial', ['--filter=blob:none'], 'job-token'],
])('an earlier commit is checked out beside a %s clone', async (_, options, token) => {
  const repository = clone(...options)
  const worktree = await addWorktree({ repository, commit: commits[0], env, token })
  expect(fs.readFileSync(path.join(worktree.directory, 'main.tf'), 'utf8')).toBe('good')
  expect(await headCommit(worktree.directory, env)).toBe(commits[0])

  await worktree.remove()
  expect(fs.readdirSync(origin.temp)).toEqual([])
  expect(await headCommit(repository, env)).toBe(commits[1])
  expect(git(repository, 'status', '--porcelain')).toBe('')
  expect(git(repository, 'worktree', 'list').split('\n')).toHaveLength(1)
  expect(git(repository, 'config', '--local', '--list')).not.toContain('extraheader')
})

test('a commit that cannot be fetched is named', async () => {
  expect(
    await failureOf(
      addWorktree({ repository: clone('--depth=1'), commit: commits[0], env, token: 'expired' }),
    ),
  ).toMatchObject({
    message: `Commit ${commits[0].slice(0, 7)} could not be checked out.`,
  })
})

test('only a full commit id is accepted', async () => {
  expect(
    (await failureOf(addWorktree({ repository: origin.workspace, commit: 'main', env }))).message,
  ).toContain('not a full commit id')
})

test('a folder that is no checkout has no commit', async () => {
  expect(await headCommit(origin.temp, env)).toBeUndefined()
  expect(await headCommit(origin.path('missing'), env)).toBeUndefined()
})
