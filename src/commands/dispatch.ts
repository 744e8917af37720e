import type { Operation } from '../config/config.js'
import { Failure } from '../core/failure.js'
import { shortCommit } from '../core/words.js'
import { headCommit } from '../git/git.js'
import type { Outcome } from '../report/outcome.js'
import { apply } from './apply.js'
import { stackComment } from '../publish/destination.js'
import { destroy } from './destroy.js'
import { drift } from './drift.js'
import { gate } from './gate.js'
import type { Job } from '../job/job.js'
import { plan } from './plan.js'
import { isMergeQueue, readRequest } from '../approval/read-request.js'
import type { Request } from '../approval/request.js'
import { rollback } from './rollback.js'
import { unlock } from './unlock.js'

/** Each returns its outcome, or throws a Failure. */
const COMMANDS: Record<Operation, (job: Job, request: Request) => Promise<Outcome>> = {
  plan,
  apply,
  gate,
  destroy,
  drift,
  rollback,
  unlock,
}

/** Does what the event and the inputs ask for. `onRequest` is told what that is, once it is authorised. */
export async function run(job: Job, onRequest: (request: Request) => void): Promise<Outcome> {
  const { config, reporter } = job
  reporter.note({ label: config.stack.label })
  const request = await readRequest(job)
  if ('skip' in request) {
    reporter.setDestination({})
    return { result: 'skipped', message: request.skip }
  }

  const { command, ref, pull } = request
  onRequest(request)
  reporter.note({ command, commit: ref || undefined, message: `Running ${command}.` })
  if (config.resolveOnly) {
    reporter.setDestination({})
    return { result: 'resolved', message: `The event asks for ${command}.` }
  }

  if (job.trigger.comment && !config.withoutTerraform) await requireCheckout(job, request)
  // A merge queue's plan must not replace the one that the pull request's reviewers saw.
  const pullNumber = isMergeQueue(job.trigger) ? undefined : (config.prNumber ?? pull?.number)
  reporter.setDestination({ ...reporter.destination, comment: stackComment(config, pullNumber) })
  // The job that follows a preview may never be approved, and would leave the status pending.
  if (!config.preview) await reporter.showStatus()
  return COMMANDS[command](job, request)
}

/** A comment's workflow checks out the default branch unless told otherwise, and a push may come between. */
async function requireCheckout({ config, env }: Job, { command, ref }: Request): Promise<void> {
  const found = await headCommit(config.terraform.repository, env)
  // An unlock checks out the commit that it needs by itself.
  if (found === ref || (command === 'unlock' && found !== undefined)) return
  const checkout =
    found === undefined ? 'There is no checkout' : `The checkout is commit ${shortCommit(found)}`
  throw new Failure(
    command === 'apply' ? 'not-reviewed' : 'invalid-input',
    `${checkout}, but this comment is for commit ${shortCommit(ref)}.`,
    {
      fix: 'If there was a push, comment again. Otherwise check out the "ref" output of the resolve command.',
    },
  )
}
