import { Failure } from '../../core/failure.js'
import type { State } from '../../core/state.js'
import { listSome } from '../../core/words.js'
import type { SavedPlan } from '../session.js'

const CONTROLS: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', v: '\v' }

/**
 * Refuses a state that lacks a resource which the applied plan kept or created. The gate finds its targets in
 * the state, so it would not watch a missing one.
 */
export function checkAppliedState(
  state: State,
  { priorState, summary }: Pick<SavedPlan, 'priorState' | 'summary'>,
): void {
  const expected = new Set(priorState.resources.map(({ address }) => address))
  const isRemoval = ({ action }: { action: string }): boolean => action === 'delete' || action === 'forget'
  for (const change of summary.changes) {
    if (isRemoval(change) && !change.deposed) expected.delete(change.address)
    if (change.movedFrom !== undefined) expected.delete(change.movedFrom)
  }
  for (const change of summary.changes) if (!isRemoval(change)) expected.add(change.address)

  const present = new Set(state.resources.map(({ address }) => comparable(address)))
  const missing = [...expected].filter((address) => !present.has(comparable(address)))
  if (missing.length === 0) return
  throw new Failure('apply-failed', `The state lacks ${listSome(missing)}, which the plan kept or made.`, {
    fix: 'Check that the disk is not full, and that nothing else writes to this state.',
  })
}

/** Normalises the escapes in an address's keys. A plan uses HCL's escapes, and a pulled state uses JSON's. */
function comparable(address: string): string {
  return address
    .replace(/\\(?:u([\da-f]{4})|U([\da-f]{8})|(.))/g, (whole, short?: string, long?: string, other = '') => {
      const code = short ?? long
      return code === undefined
        ? (CONTROLS[String(other)] ?? whole)
        : String.fromCodePoint(parseInt(code, 16))
    })
    .replace(/([$%])\1+\{/g, '$1{')
}
