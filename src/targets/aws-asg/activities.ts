import type { Activity } from '@aws-sdk/client-auto-scaling'
import { excerpt } from '../../core/words.js'
import type { Problem } from '../../health/view.js'

interface Cause {
  pattern: RegExp
  code: string
  fix: string
  /** It tends to pass by itself, or another rule judges it, so it is shown but fails nothing. */
  waits?: true
}

/** AWS gives the cause of a failed launch only as text. The first match counts. */
const CAUSES: Cause[] = [
  {
    pattern: /Lifecycle Action/i,
    code: 'launch-hook-abandoned',
    fix: 'The instance must complete its launch lifecycle action within the heartbeat timeout. Set boot-logs: true to see why it did not.',
    waits: true,
  },
  {
    pattern:
      /do not have sufficient|Insufficient\w* ?Capacity|no Spot capacity|UnfulfillableCapacity|Spot request price|SpotInstanceTermination/i,
    code: 'stockout',
    fix: 'AWS keeps trying. To make it less likely, allow more instance types or zones.',
    waits: true,
  },
  {
    pattern: /Invalid IAM Instance Profile/i,
    code: 'identity-denied',
    fix: 'A new instance profile takes a moment to be usable. If this lasts, check its name.',
    waits: true,
  },
  {
    pattern: /AMI .*is pending/i,
    code: 'image-missing',
    fix: 'The image is still being made. AWS keeps trying.',
    waits: true,
  },
  {
    pattern: /Request ?limit ?exceeded|Rate exceeded/i,
    code: 'launch-error',
    fix: 'EC2 is throttling the account. AWS keeps trying.',
    waits: true,
  },
  {
    pattern: /\bServer\.\w/,
    code: 'launch-error',
    fix: 'The fault is on the side of EC2. AWS keeps trying.',
    waits: true,
  },
  {
    pattern: /not supported in your requested Availability Zone/i,
    code: 'launch-error',
    fix: "AWS tries the group's other zones. Take that zone's subnet out of the group, or allow more instance types.",
    waits: true,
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
    // A KMS key that may not be used often shows only as a client error.
    pattern: /not authorized|Unauthorized|AccessDenied|KMS|Client error on launch/i,
    code: 'identity-denied',
    fix: "Let the group's service-linked role use all that the template names: its instance profile, AMI and KMS key.",
  },
]

const OTHER: Omit<Cause, 'pattern'> = {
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

/** The group has its capacity without such a launch, so a later one need not make up for its failure. */
const isRebalancing = ({ Cause = '' }: Activity): boolean =>
  /balanc(e|ing) [^.]*zones|rebalance recommendation/i.test(Cause)

/** The newest failed launch, unless a later one got an instance. */
export function launchError(activities: readonly Activity[]): Problem | undefined {
  const launches = activities.filter(isLaunch).toSorted((a, b) => startOf(b) - startOf(a))
  const failed = launches.find((launch) => hasFailed(launch) && !isRebalancing(launch))
  if (!failed) return undefined
  const isCure = (later: Activity): boolean =>
    startOf(later) > startOf(failed) && !hasFailed(later) && instanceOf(later) !== undefined
  if (launches.some(isCure)) return undefined

  const said = failed.StatusMessage ?? failed.Description ?? ''
  const { code, fix, waits } = CAUSES.find(({ pattern }) => pattern.test(said)) ?? OTHER
  return {
    code,
    message: `Instances cannot be launched: ${excerpt(said, 400)}`,
    fix,
    fails: waits ? undefined : { certainty: 'heuristic', graces: 2, whileStalled: true },
  }
}
