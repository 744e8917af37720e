// Values that come from the run and not from the code: its time, and the identity that it runs as.
import { member, scalarsIn } from '../../core/json.js'
import type { PlanRules } from '../../core/plan-rules.js'
import type { Difference } from './differences.js'
import type { PlanJson } from './plan-json.js'

const DATE_OR_TIME = /\d{4}-\d\d-\d\d|\d\d:\d\d|(?<!\d)20\d\d[01]\d[0-3]\d/

export class RunValues {
  /** What `plantimestamp()` returned. Undefined unless the code calls it, so that an equal value still counts. */
  private readonly timestamp: string | undefined
  private readonly today: RegExp | undefined
  private readonly callers: string[]

  /** @param sources The variables and the text of the files, by their key in `parts`. */
  constructor(plan: PlanJson, sources: ReadonlyMap<string, unknown>, rules: PlanRules) {
    const isCalled = [...sources].some(
      ([key, content]) =>
        key.startsWith('file:') && scalarsIn(content).some((text) => /\bplantimestamp\s*\(/.test(text)),
    )
    this.timestamp = isCalled ? plan.timestamp : undefined
    const date = /^(\d{4})-(\d\d)-(\d\d)/.exec(plan.timestamp ?? '')
    this.today = date ? new RegExp(date.slice(1).join('[-/._]?')) : undefined
    this.callers = callersIn(member(member(plan.prior_state, 'values'), 'root_module'), rules)
  }

  withoutTimestamp = (text: string): string =>
    this.timestamp ? text.replaceAll(this.timestamp, '<plantimestamp>') : text

  /** A guess, which explains a refusal and never decides one. */
  holdsTime({ after }: Difference): boolean {
    return scalarsIn(after)
      .map(this.withoutTimestamp)
      .some((text) => this.today?.test(text) || (this.timestamp !== undefined && DATE_OR_TIME.test(text)))
  }

  holdsCaller({ after }: Difference): boolean {
    return (
      this.callers.length > 0 && scalarsIn(after).some((text) => this.callers.some((id) => text.includes(id)))
    )
  }
}

function callersIn(module: unknown, rules: PlanRules): string[] {
  const listed = (key: string): unknown[] => [member(module, key) ?? []].flat()
  const own = listed('resources').flatMap((resource) => {
    const attributes =
      member(resource, 'mode') === 'data' && rules.callerAttributes[String(member(resource, 'type'))]
    return (attributes || []).flatMap((name) => scalarsIn(member(member(resource, 'values'), name)))
  })
  // Code often rewrites the ARN of a session into that of its role.
  const roles = own.flatMap((id) => /:assumed-(role\/[^/]+)/.exec(id)?.[1] ?? [])
  return [...own, ...roles, ...listed('child_modules').flatMap((child) => callersIn(child, rules))].filter(
    Boolean,
  )
}
