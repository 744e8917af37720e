import type { Member } from './view.js'

interface Life {
  incarnation: string | undefined
  hasRun: boolean
  /** When it was first seen running after a rebuild; Infinity until then; absent if it was never rebuilt. */
  rebornAt?: number
}

/**
 * Remembers which of a group's machines were rebuilt under the same key. A load balancer keeps
 * reporting the old machine's health until its own check notices.
 */
export class Rebirths {
  private lives = new Map<string, Life>()

  constructor(private readonly beforeApply: ReadonlyMap<string, string | undefined> = new Map()) {}

  observe(members: readonly Member[], now: number): void {
    this.lives = new Map(
      members.map((member) => [member.key, nextLife(this.lifeOf(member.key), member, now)]),
    )
  }

  /** How long the machine has been running since it was rebuilt; Infinity if it never was. */
  ageMs(key: string, now: number): number {
    return now - (this.lives.get(key)?.rebornAt ?? -Infinity)
  }

  private lifeOf(key: string): Life | undefined {
    const life = this.lives.get(key)
    if (life || !this.beforeApply.has(key)) return life
    return { incarnation: this.beforeApply.get(key), hasRun: true }
  }
}

function nextLife(life: Life | undefined, member: Member, now: number): Life {
  const up = member.running && !member.restarting
  const hadRun = life?.hasRun ?? false
  const replaced = hadRun && life?.incarnation !== member.incarnation
  const down = member.restarting === true || (hadRun && !member.running)

  let rebornAt = replaced || down ? Infinity : life?.rebornAt
  if (up && rebornAt === Infinity) rebornAt = now
  return { incarnation: member.incarnation, hasRun: hadRun || member.running, rebornAt }
}
