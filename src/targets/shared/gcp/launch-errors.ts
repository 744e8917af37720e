// Why a group cannot create its VMs.
import { nameOf } from '../../../clouds/gcp/resource.js'
import type { Autoscaler, ListedError, ManagedInstance } from '../../../clouds/gcp/types.js'
import { excerpt } from '../../../core/words.js'
import type { Problem } from '../../../health/view.js'
import type { JudgeContext } from '../../../health/watcher.js'

export interface LaunchError {
  code: string
  message: string
  /** Identifies the error, so that it can be told from those that were there before the apply. */
  event: string
}

/** The first match names the cause. A cause that is not `lasting` may go away, so it never ends the gate. */
const CAUSES = [
  {
    match: /^\w*(RESOURCE_POOL_EXHAUSTED|STOCKOUT)/,
    code: 'stockout',
    lasting: false,
    fix: 'Wait for capacity, or use more zones or another machine type.',
  },
  {
    match: /^\w*QUOTA/,
    code: 'quota-exceeded',
    lasting: true,
    fix: 'Raise the quota, or lower the size or the surge.',
  },
  {
    match: /^IP_SPACE/,
    code: 'ip-range-exhausted',
    lasting: true,
    fix: "Widen the subnet's range, or lower the surge.",
  },
  { match: /^\w*NOT_FOUND .*image/i, code: 'image-missing', lasting: true, fix: 'Use an image that exists.' },
  {
    match: /^\w*(PERMISSION|ACCESS_DENIED)/,
    code: 'identity-denied',
    lasting: true,
    fix: "Grant what the message names to the project's Google APIs service agent, which creates the VMs.",
  },
  {
    match: /^\w*(NOT_FOUND|CONDITION_NOT_MET|INVALID|UNSUPPORTED)/,
    code: 'launch-error',
    lasting: true,
    fix: 'Correct the instance template as the message says.',
  },
]

/**
 * How long after an apply begins a denied permission is tolerated. With the two grace periods that follow,
 * this covers the seven minutes that Google allows for a new grant to take effect.
 */
const IAM_DELAY_MS = 6 * 60_000

const UNKNOWN_CAUSE = {
  code: 'launch-error',
  lasting: false,
  fix: "See the group's Errors tab in the console.",
}

/** The errors of the last launch attempt of each VM that is not running. The API gives them no time. */
export function attemptErrors(instances: readonly ManagedInstance[]): LaunchError[] {
  return instances
    .filter(({ instanceStatus }) => instanceStatus !== 'RUNNING')
    .flatMap(({ instance, lastAttempt }) =>
      (lastAttempt?.errors?.errors ?? []).map(({ code = 'UNKNOWN', message = '' }) => ({
        code,
        message,
        event: `${nameOf(instance)} ${code}`,
      })),
    )
}

export interface LaunchSnapshot {
  instances: readonly ManagedInstance[]
  listedErrors: readonly ListedError[]
  autoscaler?: Autoscaler
  serverTime: number | undefined
}

/**
 * `missing` is true when the group lists fewer VMs than it should. A VM that is not listed cannot show its
 * error, so the group's error list and the autoscaler's status are then used too.
 */
export function launchProblems(snapshot: LaunchSnapshot, missing: boolean, context: JudgeContext): Problem[] {
  const rolloutStart = (snapshot.serverTime ?? Infinity) - context.rolloutAgeMs
  const recent = snapshot.listedErrors
    .filter(({ timestamp }) => Date.parse(timestamp ?? '') >= rolloutStart)
    .map(({ error }) => ({ code: error?.code ?? 'UNKNOWN', message: error?.message ?? '' }))
  const isFromThisRollout = ({ code, event }: LaunchError): boolean =>
    !context.earlierEvents?.has(event) || recent.some((error) => error.code === code)

  const problems = [
    ...attemptErrors(snapshot.instances).map((error) => toProblem(error, isFromThisRollout(error))),
    ...(missing ? recent : []).map((error) => toProblem(error, true)),
    ...(missing ? autoscalerErrors(snapshot.autoscaler) : []).map((error) => toProblem(error, true)),
  ].map((problem) => (awaitsGrant(problem, context) ? { ...problem, fails: undefined } : problem))
  // Keep one problem for each cause, and prefer one that can end the gate.
  const ordered = problems.toSorted((a, b) => Number(Boolean(a.fails)) - Number(Boolean(b.fails)))
  return [...new Map(ordered.map((problem) => [problem.code, problem])).values()]
}

/**
 * Whether a denied permission may still take effect. The apply may have just granted the role, as for a new
 * service account or a Shared VPC's subnet.
 */
function awaitsGrant({ code }: Problem, { applied, rolloutAgeMs }: JudgeContext): boolean {
  return code === 'identity-denied' && applied && rolloutAgeMs < IAM_DELAY_MS
}

function autoscalerErrors(autoscaler: Autoscaler | undefined): Omit<LaunchError, 'event'>[] {
  return (autoscaler?.statusDetails ?? [])
    .map(({ type, message }) => ({
      code: type ?? 'UNKNOWN',
      message: `the autoscaler says: ${message ?? ''}`,
    }))
    .filter(({ code }) => autoscaler?.status === 'ERROR' || /QUOTA|STOCKOUT/.test(code))
}

function toProblem(error: Omit<LaunchError, 'event'>, fromThisRollout: boolean): Problem {
  const { code, lasting, fix } =
    CAUSES.find(({ match }) => match.test(`${error.code} ${error.message}`)) ?? UNKNOWN_CAUSE
  return {
    code,
    message: `Instances cannot be created (${error.code}): ${excerpt(error.message, 500)}`,
    fix,
    fails: lasting && fromThisRollout ? { certainty: 'heuristic', graces: 2, whileStalled: true } : undefined,
  }
}
