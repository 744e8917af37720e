// Which versions serve, in words.
import { listSome, plural } from '../../core/words.js'
import type { InstanceVerdict, TargetVerdict } from '../../health/verdict.js'
import type { Report } from '../report.js'
import { code } from './escape.js'

const VERSION_LIMIT = 80

/** What a version is called: the one that its group should run, and any other. */
export interface Ages {
  current: string
  other: string
}

export type AgesOf = (fleet: TargetVerdict) => Ages

export const RESTORING: AgesOf = () => ({ current: 'restored', other: 'outgoing' })

/** A version is `new` only if this run rolled it out. */
export function agesIn({ command, plan }: Report): AgesOf {
  if (command === 'rollback') return RESTORING
  return ({ address, instances }) => {
    const isRolled = command === 'apply' && plan?.rolls.some((roll) => roll.address === address)
    return {
      current: isRolled || instances.some(({ current }) => !current) ? 'new' : 'current',
      other: 'old',
    }
  }
}

/** Such as "old `web:3`". */
export function versionLabel({ version, current }: InstanceVerdict, ages: Ages): string | undefined {
  return version && `${current ? ages.current : ages.other}&nbsp;${code(version, VERSION_LIMIT)}`
}

/** Such as "2 instances of `web` on the old version (`web:3`)". */
export function describeServing(fleet: TargetVerdict, ages: Ages): string {
  const name = code(fleet.name)
  if (fleet.unread) return `unknown for ${name}`
  if (fleet.serving === undefined) return `unknown for ${name}, which nothing checks`
  const serving = fleet.instances.filter((instance) => instance.serving)
  if (serving.length === 0) return `no instance of ${name}`

  const shares = [false, true].flatMap((current) => {
    const instances = serving.filter((instance) => instance.current === current)
    const versions = [...new Set(instances.flatMap(({ version }) => version ?? []))]
    if (versions.length === 0) return []
    const names = listSome(versions.map((version) => code(version, VERSION_LIMIT)))
    const age = current ? ages.current : ages.other
    return [{ count: instances.length, text: `on the **${age}** version (${names})` }]
  })
  const total = `${plural(serving.length, 'instance')} of ${name}`
  const [only] = shares
  if (!only) return total
  if (only.count === serving.length) return `${total} ${only.text}`
  return `${total}: ${shares.map(({ count, text }) => `${count} ${text}`).join(' and ')}`
}
