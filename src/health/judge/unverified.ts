// Why a target that passes is `unverified` and not `healthy`.
import type { JudgedGroup } from './group.js'
import { passes, type TargetVerdict } from '../verdict.js'
import type { Problem } from '../view.js'

const WAY_OUT = 'To deploy without that proof, list the target in health-exclude.'

/** A group that scaled to zero before any instance of the release turned healthy has shown nothing. */
export function nothingRan({ view, verdict }: JudgedGroup, provenVersions: ReadonlySet<string>): Problem[] {
  if (view.desired > 0 || view.whenEmpty !== 'allowed' || provenVersions.size > 0) return []
  return [
    {
      code: 'nothing-ran',
      message: `${verdict.name} has scaled to zero, so no instance has run this release`,
      fix: 'Keep one instance running during a deploy.',
      unverified: true,
    },
  ]
}

/**
 * Lowers a passing verdict to `unverified` if a problem says so, and explains every `unverified` verdict.
 * With `required`, that explanation fails the gate, but only once all targets are read: an unread load
 * balancer may be the very health check that a group seems to lack.
 */
export function applyUnverified(
  verdict: TargetVerdict,
  problems: readonly Problem[],
  { required, allRead }: { required: boolean; allRead: boolean },
): { verdict: TargetVerdict; problems: Problem[] } {
  const others = problems.filter(({ unverified }) => !unverified)
  if (!passes(verdict.status)) return { verdict, problems: others }

  const gaps = problems.filter(({ unverified }) => unverified)
  const [first] = gaps
  if (!first && verdict.status === 'unverified' && allRead) gaps.push(noHealthCheck(verdict))
  const explained = gaps.map((gap): Problem => ({
    ...gap,
    message: required ? `${gap.message.replace(/\.$/, '')}, and require-health-checks is on` : gap.message,
    fix: `${gap.fix} ${WAY_OUT}`,
    fails: required && allRead ? { certainty: 'certain', graces: 0 } : undefined,
  }))
  return {
    verdict: first
      ? { ...verdict, ...unprovenCounts(verdict), status: 'unverified', reason: first.message }
      : verdict,
    problems: [...others, ...explained],
  }
}

/** A service counts as one healthy member when it passes, which an unproven one must not. */
function unprovenCounts({ role, healthy }: TargetVerdict): Pick<TargetVerdict, 'healthy'> {
  return { healthy: role === 'service' ? 0 : healthy }
}

function noHealthCheck({ name }: TargetVerdict): Problem {
  return {
    code: 'no-health-check',
    message: `No health check shows that ${name} serves`,
    fix: 'Give it an application health check, or put it behind a load balancer that has one.',
  }
}
