import type { Member } from '../view.js'

interface InstanceRecord {
  buildId: string | undefined
  hasRun: boolean
  /** When it was first seen running after a rebuild; Infinity until then; absent if it was never rebuilt. */
  rebuiltAt?: number
}

/**
 * Remembers which of a group's machines were rebuilt under the same key. A load balancer keeps
 * reporting the old machine's health until its own check notices.
 */
export class InstanceRebuilds {
  private records = new Map<string, InstanceRecord>()

  constructor(private readonly beforeApply: ReadonlyMap<string, string | undefined> = new Map()) {}

  observe(members: readonly Member[], now: number): void {
    this.records = new Map(
      members.map((member) => [member.key, nextRecord(this.recordOf(member.key), member, now)]),
    )
  }

  /** How long the machine has been running since it was rebuilt; Infinity if it never was. */
  ageMs(key: string, now: number): number {
    return now - (this.records.get(key)?.rebuiltAt ?? -Infinity)
  }

  private recordOf(key: string): InstanceRecord | undefined {
    const record = this.records.get(key)
    if (record || !this.beforeApply.has(key)) return record
    return { buildId: this.beforeApply.get(key), hasRun: true }
  }
}

function nextRecord(record: InstanceRecord | undefined, member: Member, now: number): InstanceRecord {
  const up = member.running && !member.restarting
  const hadRun = record?.hasRun ?? false
  const replaced = hadRun && record?.buildId !== member.buildId
  const down = member.restarting === true || (hadRun && !member.running)

  let rebuiltAt = replaced || down ? Infinity : record?.rebuiltAt
  if (up && rebuiltAt === Infinity) rebuiltAt = now
  return { buildId: member.buildId, hasRun: hadRun || member.running, rebuiltAt }
}
