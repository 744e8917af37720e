import { afterAll, beforeAll, expect } from '@jest/globals'
import { startGitHub, type GitHubEmulator, type WorkflowEvent } from '../../../emulator/github/index.js'
import type { Files } from '../../../emulator/runner/workspace.js'
import { startAction, Workspace, type Inputs } from '../../../emulator/runner/index.js'

/** One repository with a pull request to comment on, deployed to one environment. Tests go on from each other. */
export function useSite(cloud: () => Record<string, string>) {
  const site = {
    workspace: undefined as unknown as Workspace,
    github: undefined as unknown as GitHubEmulator,

    /** Commits to the default branch. */
    push(files: Files) {
      const commit = site.workspace.commit(files)
      site.github.repo.push('main', commit)
      return commit
    },

    async run(inputs: Inputs = {}, options: { event?: WorkflowEvent; workspace?: string } = {}) {
      return (await site.start(inputs, options)).finished
    },

    start(inputs: Inputs = {}, options: { event?: WorkflowEvent; workspace?: string } = {}) {
      const { workspace, github } = site
      const gate = { 'stable-for': '1s', 'poll-interval': '200ms', timeout: '3m' }
      const common = {
        environment: 'production',
        rollback: true,
        'pr-number': 1,
        ...workspace.backend,
        ...gate,
      }
      return startAction({
        workspace: options.workspace ?? workspace,
        github,
        event: options.event ?? github.events.dispatch(),
        env: cloud(),
        inputs: { ...common, ...inputs },
      })
    },

    /** Commits, deploys, and expects health. Returns the commit. */
    async release(files: Files, inputs: Inputs = {}) {
      const commit = site.push(files)
      expect((await site.run(inputs)).report).toMatchObject({ result: 'healthy', warnings: [] })
      return commit
    },

    comment: () => site.github.repo.botComments().at(-1)!.body,

    /** How each deployment ended, oldest first. */
    history: () =>
      site.github.repo.deployments.map(
        ({ description, statuses }) =>
          `${description.split(' ')[1]} ${statuses.at(-1)!.description.split(':')[0]}`,
      ),
  }

  beforeAll(async () => {
    site.workspace = new Workspace()
    site.github = await startGitHub()
    site.github.repo.openPull({ head: site.workspace.head })
  })
  afterAll(async () => {
    site.workspace.remove()
    await site.github.close()
    expect(site.github.violations).toEqual([])
  })
  return site
}
