import { attributeName, type Fingerprint, type PartDetail } from '../core/plan.js'

/** One part in which two plans differ. */
export interface PartDifference {
  /** Its key in `parts`. */
  part: string
  /** The attributes that differ, as `plan-ignore` names them. Empty when that is not known. */
  attributes: string[]
  /** The attributes that seem to hold the time, or the caller's identity. */
  time: string[]
  caller: string[]
  /** True when the plans take different actions on the part, in a way that `plan-ignore` cannot hide. */
  otherAction: boolean
  drifted: boolean
}

export function comparePlans(reviewed: Fingerprint, plan: Fingerprint): PartDifference[] {
  const [before, after] = [reviewed.parts, plan.parts]
  if (!before || !after) return []
  return Object.keys({ ...before, ...after })
    .filter((part) => before[part] !== after[part])
    .map((part) => {
      const [old, next] = [reviewed.details?.[part], plan.details?.[part]]
      const otherAction =
        !(part in before && part in after) || (!!old && !!next && old.action !== next.action)
      // An update that only one plan has leaves the id once plan-ignore covers all of its attributes.
      const lone = part in before && part in after ? undefined : part in before ? old : next
      const isLoneUpdate = lone?.action === 'update'
      const notYetIgnored = isLoneUpdate && lone.hasIgnored ? Object.keys(lone.hashes) : []
      const paths = old && next && !otherAction ? differingPaths(old, next) : notYetIgnored
      const named = (kind: 'time' | 'caller'): string[] =>
        [...new Set([...(old?.[kind] ?? []), ...(next?.[kind] ?? [])])]
          .filter((path) => (paths.length > 0 ? paths.includes(path) : otherAction || isCompared(next, path)))
          .map((path) => attributeName(part, path))
      return {
        part,
        attributes: paths.map((path) => attributeName(part, path)),
        time: named('time'),
        caller: named('caller'),
        otherAction: otherAction && !isLoneUpdate,
        drifted: Boolean(old?.drifted || next?.drifted),
      }
    })
}

/** For when the other plan is not on record: says of each part what is likely to differ between runs. */
export function unstableParts({ details = {} }: Fingerprint): PartDifference[] {
  return Object.entries(details).map(([part, detail]) => {
    const named = (paths: string[] = []): string[] =>
      paths.filter((path) => isCompared(detail, path)).map((path) => attributeName(part, path))
    const [time, caller] = [named(detail.time), named(detail.caller)]
    return { part, attributes: [], time, caller, otherAction: false, drifted: detail.drifted ?? false }
  })
}

/** False for an attribute that `plan-ignore` covers already. */
function isCompared(detail: PartDetail | undefined, path: string): boolean {
  return detail?.hashes[path] !== undefined
}

function differingPaths(old: PartDetail, next: PartDetail): string[] {
  const paths = Object.keys({ ...old.hashes, ...next.hashes })
  const differing = paths.filter((path) => old.hashes[path] !== next.hashes[path])
  if (differing.length > 0 || old.drifted || next.drifted) return differing
  // Every attribute with a hash is equal, so the difference is in a hidden one. Name it if there is only one.
  const hidden = paths.filter((path) => next.hashes[path] === null)
  return hidden.length === 1 ? hidden : []
}
