// The steps of a review, with a made-up plan in place of Terraform.
import { stackComment } from '../../src/publish/destination.js'
import { authorizeApply } from '../../src/approval/authorize-apply.js'
import { postPlan } from '../../src/approval/post-plan.js'
import { readRequest } from '../../src/approval/read-request.js'
import type { Request } from '../../src/approval/request.js'
import type { PlanSummary } from '../../src/core/plan.js'
import type { GitHubEmulator, Pull, WorkflowEvent } from '../../emulator/github/index.js'
import { jobFor, type Inputs } from '../support/job.js'

export function planOf(
  id: string,
  parts: Record<string, string>,
  more: Partial<PlanSummary> = {},
): PlanSummary {
  const changes = Object.keys(parts).map((address) => ({
    address,
    type: 'a',
    action: 'create' as const,
    attributes: [],
  }))
  return {
    id,
    hasChanges: changes.length > 0,
    destroy: false,
    changes,
    outputs: [],
    rolls: [],
    parts,
    ...more,
  }
}

export const PLAN = planOf('aaaaaaaaaaaaaaaa', { 'a.same': '1', 'a.changed': '1', 'a.dropped': '1' })
export const OTHER_PLAN = planOf('bbbbbbbbbbbbbbbb', { 'a.same': '1', 'a.changed': '2', 'a.added': '1' })

export function reviewSteps(github: GitHubEmulator) {
  async function begin(event: WorkflowEvent, plan: PlanSummary, inputs: Inputs) {
    const job = jobFor(github, event, inputs)
    const request = (await readRequest(job)) as Request
    job.reporter.setDestination({ comment: stackComment(job.config, request.pull?.number) })
    job.reporter.note({ plan })
    return { job, request }
  }

  return {
    say: (pull: Pull, body = '/terraform apply', author = 'writer') =>
      github.events.issueComment(github.repo.comment(pull.number, author, body)),

    async post(pull: Pull, plan = PLAN, inputs: Inputs = {}) {
      const { job, request } = await begin(github.events.pullRequest(pull), plan, inputs)
      await postPlan(job, request, plan, { result: 'planned', message: 'Planned.' })
      return job.reporter.finish()
    },

    /** `approved`, or else the report's result and message. */
    async attempt(event: WorkflowEvent, plan = PLAN, inputs: Inputs = {}) {
      const { job, request } = await begin(event, plan, inputs)
      const stopped = await authorizeApply(job, request, plan)
      if (!stopped) return 'approved'
      job.reporter.note(stopped)
      const { failureReason, result, message } = await job.reporter.finish()
      return `${failureReason ?? result}: ${message}`
    },
  }
}
