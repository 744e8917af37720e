import { fromExample } from './examples.js'
import type { Comment, Pull } from './model.js'
import type { Repository } from './repository.js'
import { commentJson, htmlUrl, pullJson, repositoryJson, testMergeOf, userJson } from './resources.js'

export interface WorkflowEvent {
  name: string
  /** For the file that GITHUB_EVENT_PATH names. */
  payload: Record<string, unknown>
  /** The runner's variables that depend on the event. */
  env: Record<string, string>
}

/** Each method starts a workflow run, and gives what the runner would hand to its steps. */
export class Events {
  constructor(private readonly repo: Repository) {}

  pullRequest(pull: Pull, action = 'opened'): WorkflowEvent {
    const values = { action, number: pull.number, pull_request: pullJson(this.repo, pull) }
    const event = this.start('pull_request', pull.author, pull.branch, values)
    const merge = { GITHUB_REF: `refs/pull/${pull.number}/merge`, GITHUB_REF_NAME: `${pull.number}/merge` }
    const branches = { GITHUB_HEAD_REF: pull.branch, GITHUB_BASE_REF: pull.base }
    const GITHUB_SHA = pull.mergeCommit ?? testMergeOf(pull)
    return { ...event, env: { ...event.env, ...merge, ...branches, GITHUB_SHA } }
  }

  issueComment(comment: Comment, action = 'created'): WorkflowEvent {
    const pull = this.repo.pulls.find(({ number }) => number === comment.issue)
    const json = pull && pullJson(this.repo, pull)
    const issue = {
      number: comment.issue,
      html_url: json?.html_url ?? htmlUrl(this.repo, `issues/${comment.issue}`),
      state: json?.state ?? 'open',
      // No published example is a comment on a pull request.
      ...(json && { user: json.user, pull_request: { html_url: json.html_url, merged_at: json.merged_at } }),
    }
    const values = { action, issue, comment: commentJson(this.repo, comment) }
    return this.start('issue_comment', comment.author, this.repo.defaultBranch, values)
  }

  /** The push of a commit that is on `branch`, or else is put there now. */
  push(
    after = this.repo.tip(),
    { branch = this.repo.defaultBranch as string, actor = 'writer', commits = 1 } = {},
  ) {
    if (!this.repo.historyOf(branch)?.includes(after)) this.repo.push(branch, after)
    const before = this.repo.historyOf(after)!.at(-1 - commits) ?? '0'.repeat(40)
    const values = { ref: `refs/heads/${branch}`, before, after, created: false, head_commit: { id: after } }
    return this.start('push', actor, branch, values, after)
  }

  dispatch({ branch = this.repo.defaultBranch as string, actor = 'writer', inputs = {} } = {}) {
    if (!this.repo.branches.has(branch)) this.repo.push(branch)
    const event = this.start('workflow_dispatch', actor, branch, { ref: `refs/heads/${branch}` })
    return { ...event, payload: { ...event.payload, inputs } }
  }

  /** A merge queue tries the pull request on a branch of its own. */
  mergeGroup(pull: Pull, sha?: string): WorkflowEvent {
    const branch = `gh-readonly-queue/${pull.base}/pr-${pull.number}-${this.repo.tip(pull.base)}`
    const group = { head_sha: this.repo.push(branch, sha), head_ref: `refs/heads/${branch}` }
    return this.start('merge_group', pull.author, branch, { action: 'checks_requested', merge_group: group })
  }

  /** A schedule is not a webhook, so it has no published example. */
  schedule(cron = '17 3 * * *'): WorkflowEvent {
    return {
      name: 'schedule',
      payload: { schedule: cron },
      env: this.run('schedule', 'admin', this.repo.defaultBranch),
    }
  }

  /** The "Re-run jobs" button: the same payload and commit, later. */
  rerun(event: WorkflowEvent, actor = event.env.GITHUB_ACTOR!): WorkflowEvent {
    this.repo.advance(1000)
    const attempt = Number(event.env.GITHUB_RUN_ATTEMPT) + 1
    return {
      ...event,
      env: { ...event.env, GITHUB_RUN_ATTEMPT: String(attempt), GITHUB_TRIGGERING_ACTOR: actor },
    }
  }

  private start(name: string, actor: string, branch: string, values: object, sha?: string): WorkflowEvent {
    const payload = fromExample(name, {
      ...values,
      repository: repositoryJson(this.repo),
      sender: userJson(actor),
    })
    return { name, payload, env: this.run(name, actor, branch, sha) }
  }

  private run(event: string, actor: string, branch: string, sha = this.repo.tip(branch)) {
    return {
      GITHUB_EVENT_NAME: event,
      GITHUB_SHA: sha,
      GITHUB_REF: `refs/heads/${branch}`,
      GITHUB_REF_NAME: branch,
      GITHUB_REF_TYPE: 'branch',
      GITHUB_ACTOR: actor,
      GITHUB_TRIGGERING_ACTOR: actor,
      GITHUB_RUN_ID: String(this.repo.nextId()),
      GITHUB_RUN_ATTEMPT: '1',
    }
  }
}
