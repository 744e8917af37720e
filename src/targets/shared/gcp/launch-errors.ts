// Why a group cannot create its VMs.
import { excerpt } from '../../../core/words.js'
import type { Problem } from '../../../health/view.js'
import type { JudgeContext } from '../../../health/watcher.js'
import type { Autoscaler, ListedError, ManagedInstance } from '../../../clouds/gcp/types.js'
import { nameOf } from '../../../clouds/gcp/resource.js'

export interface LaunchError {
  code: string
  message: string
  /** Tells it from the errors that were there before the apply. */
  event: string
}

/** The first match names the cause. One that is not `lasting` may cure itself, so it never ends the gate. */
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

/** With the two graces that follow, this makes the seven minutes that Google allows for a grant to spread. */
const IAM_DELAY_MS = 6 * 60_000

const UNKNOWN_CAUSE = {
  code: 'launch-error',
  lasting: false,
  fix: "See the group's Errors tab in the console.",
}

/** The last failed attempt of each VM that is not running. These carry no time. */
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

export interface ErrorEvidence {
  instances: readonly ManagedInstance[]
  listedErrors: readonly ListedError[]
  autoscaler?: Autoscaler
  serverTime: number | undefined
}

/** `missing` says that the group lists fewer VMs than it should, so that no VM can show the error. */
export function launchProblems(evidence: ErrorEvidence, missing: boolean, context: JudgeContext): Problem[] {
  const rolloutStart = (evidence.serverTime ?? Infinity) - context.rolloutAgeMs
  const recent = evidence.listedErrors
    .filter(({ timestamp }) => Date.parse(timestamp ?? '') >= rolloutStart)
    .map(({ error }) => ({ code: error?.code ?? 'UNKNOWN', message: error?.message ?? '' }))
  const isOurs = ({ code, event }: LaunchError): boolean =>
    !context.earlierEvents?.has(event) || recent.some((error) => error.code === code)

  const problems = [
    ...attemptErrors(evidence.instances).map((error) => toProblem(error, isOurs(error))),
    ...(missing ? recent : []).map((error) => toProblem(error, true)),
    ...(missing ? autoscalerErrors(evidence.autoscaler) : []).map((error) => toProblem(error, true)),
  ].map((problem) => (awaitsGrant(problem, context) ? { ...problem, fails: undefined } : problem))
  // One problem for each cause, and one that can end the gate before one that cannot.
  const ordered = problems.toSorted((a, b) => Number(Boolean(a.fails)) - Number(Boolean(b.fails)))
  return [...new Map(ordered.map((problem) => [problem.code, problem])).values()]
}

/** The apply may itself have granted the role, as for a new service account or a Shared VPC's subnet. */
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

function toProblem(error: Omit<LaunchError, 'event'>, ours: boolean): Problem {
  const { code, lasting, fix } =
    CAUSES.find(({ match }) => match.test(`${error.code} ${error.message}`)) ?? UNKNOWN_CAUSE
  return {
    code,
    message: `Instances cannot be created (${error.code}): ${excerpt(error.message, 500)}`,
    fix,
    fails: lasting && ours ? { certainty: 'heuristic', graces: 2, whileStalled: true } : undefined,
  }
}
