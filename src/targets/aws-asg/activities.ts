import type { Activity } from '@aws-sdk/client-auto-scaling'
import { excerpt } from '../../core/words.js'
import type { Problem } from '../../health/view.js'

interface Cause {
  pattern: RegExp
  code: string
  fix: string
  /**
   * The error is shown but does not fail the gate, because it usually clears by itself or another rule covers
   * it.
   */
  reportOnly?: true
}

/** AWS gives the cause of a failed launch only as text. The first pattern that matches it is used. */
const CAUSES: Cause[] = [
  {
    pattern: /Lifecycle Action/i,
    code: 'launch-hook-abandoned',
    fix: 'The instance must complete its launch lifecycle action within the heartbeat timeout. Set boot-logs: true to see why it did not.',
    reportOnly: true,
  },
  {
    pattern:
      /do not have sufficient|Insufficient\w* ?Capacity|no Spot capacity|UnfulfillableCapacity|Spot request price|SpotInstanceTermination/i,
    code: 'stockout',
    fix: 'AWS keeps trying. To make it less likely, allow more instance types or zones.',
    reportOnly: true,
  },
  {
    pattern: /Invalid IAM Instance Profile/i,
    code: 'identity-denied',
    fix: 'A new instance profile takes a moment to be usable. If this lasts, check its name.',
    reportOnly: true,
  },
  {
    pattern: /AMI .*is pending/i,
    code: 'image-missing',
    fix: 'The image is still being made. AWS keeps trying.',
    reportOnly: true,
  },
  {
    pattern: /Request ?limit ?exceeded|Rate exceeded/i,
    code: 'launch-error',
    fix: 'EC2 is throttling the account. AWS keeps trying.',
    reportOnly: true,
  },
  {
    pattern: /\bServer\.\w/,
    code: 'launch-error',
    fix: 'The fault is on the side of EC2. AWS keeps trying.',
    reportOnly: true,
  },
  {
    pattern: /not supported in your requested Availability Zone/i,
    code: 'launch-error',
    fix: "AWS tries the group's other zones. Take that zone's subnet out of the group, or allow more instance types.",
    reportOnly: true,
  },
  {
    pattern: /LimitExceeded|vCPU limit|quota|Max ?Spot ?Instance ?Count/i,
    code: 'quota-exceeded',
    fix: 'Raise the limit in Service Quotas, leaving room for the extra instances of a refresh, or use fewer or smaller instances.',
  },
  {
    pattern: /free ?addresses/i,
    code: 'ip-range-exhausted',
    fix: 'Give the group a larger or another subnet, or free some addresses.',
  },
  {
    pattern: /InvalidAMI|(image id|AMI) .*(does not exist|cannot be run)/i,
    code: 'image-missing',
    fix: 'Use an AMI that exists in this region and that this account may launch.',
  },
  {
    // When the group may not use a KMS key, AWS often reports only "Client error on launch".
    pattern: /not authorized|Unauthorized|AccessDenied|KMS|Client error on launch/i,
    code: 'identity-denied',
    fix: "Let the group's service-linked role use all that the template names: its instance profile, AMI and KMS key.",
  },
]

const OTHER_CAUSE: Omit<Cause, 'pattern'> = {
  code: 'launch-error',
  fix: 'Correct the launch template or the group as the error says, then apply again.',
}

export const startOf = (activity: Activity): number => activity.StartTime?.getTime() ?? 0
export const isLaunch = ({ Description = '' }: Activity): boolean =>
  Description.startsWith('Launching') && !/into warm pool/i.test(Description)
export const hasFailed = ({ StatusCode }: Activity): boolean =>
  StatusCode === 'Failed' || StatusCode === 'Cancelled'

export const instanceOf = (activity: Activity): string | undefined =>
  /instance[^:.]*: (i-\w+)/.exec(activity.Description ?? '')?.[1]

/**
 * Whether the launch only rebalances the group. Its failure is ignored, because the group has its capacity
 * without it.
 */
const isRebalancing = ({ Cause = '' }: Activity): boolean =>
  /balanc(e|ing) [^.]*zones|rebalance recommendation/i.test(Cause)

/** Describes the newest failed launch, unless a later launch got an instance. */
export function launchError(activities: readonly Activity[]): Problem | undefined {
  const launches = activities.filter(isLaunch).toSorted((a, b) => startOf(b) - startOf(a))
  const failed = launches.find((launch) => hasFailed(launch) && !isRebalancing(launch))
  if (!failed) return undefined
  const isLaterSuccess = (later: Activity): boolean =>
    startOf(later) > startOf(failed) && !hasFailed(later) && instanceOf(later) !== undefined
  if (launches.some(isLaterSuccess)) return undefined

  const statusMessage = failed.StatusMessage ?? failed.Description ?? ''
  const { code, fix, reportOnly } = CAUSES.find(({ pattern }) => pattern.test(statusMessage)) ?? OTHER_CAUSE
  return {
    code,
    message: `Instances cannot be launched: ${excerpt(statusMessage, 400)}`,
    fix,
    fails: reportOnly ? undefined : { certainty: 'heuristic', graces: 2, whileStalled: true },
  }
}
