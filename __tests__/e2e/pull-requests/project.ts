import fs from 'node:fs'
import { afterEach, beforeEach, expect } from '@jest/globals'
import type { Pull, WorkflowEvent } from '../../../emulator/github/index.js'
import { useGitHub } from '../../github/emulated.js'
import type { Files } from '../../../emulator/runner/workspace.js'
import { runAction, Workspace, type ActionRun, type Inputs } from '../../../emulator/runner/index.js'

/** A root that needs no provider, whose output says what is deployed. */
export const release = (version: string) => ({
  'main.tf': `
    resource "terraform_data" "app" { input = "${version}" }
    output "version" { value = terraform_data.app.output }`,
})

export const verdict = ({ exitCode, outputs }: ActionRun) =>
  `${outputs['failure-reason'] || outputs.result} (${exitCode})`

/** For each test, one repository: as GitHub knows it, and as a job checks it out. */
export function useProject(files: Files = release('v1')) {
  const github = useGitHub()
  const project = {
    github,
    workspace: undefined as unknown as Workspace,

    open(changes: Files, options: Partial<Pull> = {}) {
      project.workspace.checkout(github.repo.tip())
      return github.repo.openPull({ head: project.workspace.commit(changes), ...options })
    },

    push(to: Pull | 'main', changes: Files) {
      project.workspace.checkout(to === 'main' ? github.repo.tip() : to.head)
      return github.repo.push(to, project.workspace.commit(changes))
    },

    /** Returns the event of the push. */
    merge(pull: Pull) {
      project.workspace.checkout(github.repo.tip())
      project.workspace.git('merge', '--quiet', '--no-ff', '--no-edit', pull.head)
      return github.events.push(github.repo.merge(pull, project.workspace.head))
    },

    say: (pull: Pull, body = '/terraform apply', author = 'writer') =>
      github.events.issueComment(github.repo.comment(pull.number, author, body)),

    /** Runs the action on a fresh checkout of the pull request's head, or else of the event's commit. */
    run(event: WorkflowEvent, pull?: Pull, inputs: Inputs = {}) {
      const { workspace } = project
      workspace.checkout(pull?.head ?? event.env.GITHUB_SHA)
      return runAction({ workspace, github, event, inputs: { ...workspace.backend, ...inputs } })
    },

    async plan(pull: Pull, inputs: Inputs = {}) {
      const run = await project.run(github.events.pullRequest(pull), pull, inputs)
      expect(run.report).toMatchObject({ result: 'planned' })
      return run
    },

    /** The version in state. */
    deployed() {
      const { stateFile } = project.workspace
      const text = fs.existsSync(stateFile) ? fs.readFileSync(stateFile, 'utf8') : ''
      return text ? JSON.parse(text).outputs.version?.value : undefined
    },
  }

  beforeEach(() => {
    project.workspace = new Workspace(files)
    github.repo.push('main', project.workspace.head)
  })
  afterEach(() => project.workspace.remove())
  return project
}
