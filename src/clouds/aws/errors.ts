import { messageOf } from '../../core/failure.js'
import { excerpt } from '../../core/words.js'
import { ReadError } from '../../health/watcher.js'

const THROTTLED = /Throttl|RequestLimitExceeded|TooManyRequests/
const EXPIRED = /^(ExpiredToken|RequestExpired)/
const REJECTED = /^(InvalidClientTokenId|SignatureDoesNotMatch|AuthFailure|UnrecognizedClient)/
const DENIED = /^(AccessDenied|UnauthorizedOperation)/
const PASSING = /^(ResourceContention|HealthUnavailable|RequestTimeout|IDPCommunicationError)/

/** The one denial that new credentials can cure. */
export class ExpiredCredentials extends ReadError {
  constructor(action: string) {
    super(
      'denied',
      `The AWS credentials have expired, so ${action} was refused.`,
      'Make them outlast the apply and the gate: raise aws-role-duration in the reusable workflow (or role-duration-seconds in your own), and the maximum session duration of the role.',
    )
  }
}

/** `action` is the IAM action of the request that failed. */
export function toReadError(error: unknown, action: string, account: string): ReadError {
  if (error instanceof ReadError) return error
  const { name = '', $metadata } = error as { name?: string; $metadata?: { httpStatusCode?: number } }
  const status = $metadata?.httpStatusCode ?? 0
  // The SDK appends advice for its own users to a parser's message, on a line of its own.
  const said = excerpt(messageOf(error).replace(/\n\s*Deserialization error.*/s, ''), 300)
  const failed = `${action} failed${status ? ` with HTTP ${status}` : ''}: ${said}`

  if (name === 'CredentialsProviderError') {
    return new ReadError(
      'denied',
      `No AWS credentials were found: ${said}`,
      'Log in before this step, as for Terraform: set aws-role in the reusable workflow, or use aws-actions/configure-aws-credentials.',
    )
  }
  if (THROTTLED.test(name) || status === 429) return new ReadError('rate-limited', failed)
  if (EXPIRED.test(name)) return new ExpiredCredentials(action)
  if (REJECTED.test(name)) {
    const fix = "Check the job's AWS keys, and that the region is enabled for the account."
    return new ReadError('denied', `AWS rejected the credentials for ${action}: ${said}`, fix)
  }
  if (DENIED.test(name)) {
    const fix =
      action === 'sts:AssumeRole'
        ? "Let the job's identity assume the role in health-identity, in that role's trust policy."
        : `Allow ${action} on "*" for the gate's identity in account ${account}.`
    return new ReadError('denied', `Permission ${action} was denied: ${said}`, fix)
  }
  if (name.startsWith('TargetGroupNotFound')) return new ReadError('gone', said)
  // EC2 learns of a new instance a moment after Auto Scaling lists it.
  if (name === 'InvalidInstanceID.NotFound') return new ReadError('changed', failed)
  const refused = status >= 400 && status < 500 && status !== 408 && !PASSING.test(name)
  return new ReadError(refused ? 'denied' : 'transient', failed)
}

/** The SDK reads an empty or foreign body as a reply with no fields, which must not pass for an empty list. */
export function present<T>(field: T | undefined): T {
  if (field === undefined) throw new Error('the reply was incomplete')
  return field
}

/** Refuses a part of a reply that lacks one of the fields that a verdict rests on. */
export function complete<T>(part: T, ...fields: (keyof T)[]): T {
  for (const field of fields) present(part[field])
  return part
}
