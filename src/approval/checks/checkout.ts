import { Failure } from '../../core/failure.js'
import { shortCommit } from '../../core/words.js'
import { headCommit } from '../../git/git.js'
import type { Job } from '../../job/job.js'
import { hasCheck, ruleOf } from '../find-rule.js'
import type { Request } from '../request.js'

/**
 * Throws if the workflow's checkout is not the one that the rule asks for. A comment's workflow checks out
 * the default branch unless it is told otherwise, and a push may come between the comment and the checkout.
 */
export async function checkCheckout({ config, env, trigger }: Job, request: Request): Promise<void> {
  const rule = ruleOf(trigger, request)
  const acceptsAny = hasCheck(rule, 'any-checkout')
  if (config.withoutTerraform || !(acceptsAny || hasCheck(rule, 'exact-checkout'))) return
  const found = await headCommit(config.terraform.repository, env)
  if (found === request.ref || (acceptsAny && found !== undefined)) return
  const checkout =
    found === undefined ? 'There is no checkout' : `The checkout is commit ${shortCommit(found)}`
  throw new Failure(
    request.command === 'apply' ? 'not-reviewed' : 'invalid-input',
    `${checkout}, but this comment is for commit ${shortCommit(request.ref)}.`,
    {
      fix: 'If there was a push, comment again. Otherwise check out the "ref" output of the resolve command.',
    },
  )
}

/**
 * Whether the command must check out the requested commit itself. Under `any-checkout`, only that commit and
 * the default branch may run, and the workflow may have checked out a head that fails `apply-requires`.
 */
export async function needsOwnCheckout({ config, env, trigger }: Job, request: Request): Promise<boolean> {
  if (!hasCheck(ruleOf(trigger, request), 'any-checkout')) return false
  const found = await headCommit(config.terraform.repository, env)
  return ![request.ref, trigger.commit].includes(found ?? '')
}
