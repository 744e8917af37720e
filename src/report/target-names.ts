import type { Target } from '../health/verdict.js'

/** Names that modules give their only resource of a type, and that tell a reader nothing. */
const GENERIC = new Set(['this', 'main', 'default', 'group', 'load_balancer'])

/** One step of an address: `module.NAME` or `TYPE.NAME`, with its key if it has one. */
const STEP = /(?:data\.)?[\w-]+\.([\w-]+)(?:\[(?:\d+|"((?:[^"\\]|\\.)*)")\])?/g

/** What Terraform adds to a `name_prefix`. */
export const GENERATED_SUFFIX = /-?\d[\da-f]{15,}/

type Named = Pick<Target, 'id' | 'name' | 'address'> & { kind?: string }

/** The display name of each target, by its id. Two targets of one kind never share a name. */
export function targetNames(targets: readonly Named[]): Map<string, string> {
  const distinct = [...new Map(targets.map((target) => [target.id, target])).values()]
  const alike = new Map<string, number>()
  const keyOf = (target: Named): string => `${target.kind ?? ''} ${shortName(target)}`
  for (const key of distinct.map(keyOf)) alike.set(key, (alike.get(key) ?? 0) + 1)
  return new Map(
    distinct.map((target) => [
      target.id,
      alike.get(keyOf(target)) === 1 ? shortName(target) : (target.address ?? target.name),
    ]),
  )
}

/** Joins the labels and keys of the address, less the generic ones, as in `web` or `nodes.worker`. */
function shortName({ address, name }: Named): string {
  if (address === undefined) return name
  const chosen = [...address.matchAll(STEP)].flatMap(([, label = '', key]) => [
    ...(GENERIC.has(label) ? [] : [label]),
    ...(key ? [key] : []),
  ])
  return [...new Set(chosen)].join('.') || name.replace(GENERATED_SUFFIX, '') || address
}
