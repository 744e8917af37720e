import { formatDuration } from '../../core/duration.js'
import type { Log } from '../../core/log.js'
import type { Assessment } from '../verdict.js'

const HEARTBEAT_MS = 30_000

/** Logs what changed since the last round, and a heartbeat when nothing does. */
export class ProgressLog {
  private said = new Set<string>()
  private spokeAtMs = 0

  constructor(private readonly log: Log) {}

  record({ targets, findings, window, message, elapsedMs, timeoutMs }: Assessment): void {
    const lines = [
      ...targets.map(({ name, kind, status, reason }) => `${name} (${kind}) is ${status}: ${reason}`),
      ...findings.map((finding) => `${finding.code}: ${finding.message}`),
      ...(window?.requiredMs
        ? [`Every target passes, and must do so for ${formatDuration(window.requiredMs)}`]
        : []),
    ]
    const news = lines.filter((line) => !this.said.has(line))
    this.said = new Set(lines)

    if (news.length === 0 && elapsedMs - this.spokeAtMs >= HEARTBEAT_MS) {
      news.push(`Still waiting, for up to ${formatDuration(timeoutMs)}. ${message}`)
    }
    if (news.length > 0) this.spokeAtMs = elapsedMs
    const stamp = formatDuration(Math.floor(elapsedMs / 1000) * 1000)
    for (const line of news) this.log.info(`[${stamp}] ${line}`)
  }
}
