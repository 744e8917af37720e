import { afterEach, beforeEach, expect } from '@jest/globals'
import { startGitHub, type GitHubEmulator } from '../../emulator/github/index.js'

/** A new GitHub for each test of the file, which fails if a request departs from the API's description. */
export function useGitHub(): GitHubEmulator {
  const github = {} as GitHubEmulator
  beforeEach(async () => void Object.assign(github, await startGitHub()))
  afterEach(async () => {
    await github.close()
    expect(github.violations).toEqual([])
  })
  return github
}
