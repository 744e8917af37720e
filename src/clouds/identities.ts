// The `health-identity` input: the AWS roles and the GCP service account that the gate uses to read health.
import { notValid } from '../config/input-reader.js'
import { invalidInput } from '../core/failure.js'

export const isServiceAccount = (text: string): boolean =>
  /^[^@\s]+@[^@\s]+\.gserviceaccount\.com$/.test(text)

export const isRoleArn = (text: string): boolean => /^arn:[^:]+:iam::\d{12}:role\/\S+$/.test(text)

export function checkIdentities(identities: readonly string[]): void {
  const unknown = identities.find((identity) => !isServiceAccount(identity) && !isRoleArn(identity))
  if (unknown !== undefined)
    throw notValid('health-identity', unknown, "an AWS role's ARN, or a GCP service account's email address")
  if (identities.filter(isServiceAccount).length > 1)
    throw invalidInput('health-identity', 'takes at most one GCP service account.')
}
