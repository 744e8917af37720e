import { formatDuration } from '../../core/duration.js'
import type { Log } from '../../core/log.js'
import type { Assessment } from '../verdict.js'

const MAX_SILENCE_MS = 30_000

/**
 * Logs what changed since the last round. When nothing changes, it logs now and then that the gate still
 * waits.
 */
export class ProgressLog {
  private lastLines = new Set<string>()
  private loggedAtMs = 0

  constructor(private readonly log: Log) {}

  record({ targets, findings, window, message, elapsedMs, timeoutMs }: Assessment): void {
    const lines = [
      ...targets.map(({ name, kind, status, reason }) => `${name} (${kind}) is ${status}: ${reason}`),
      ...findings.map((finding) => `${finding.code}: ${finding.message}`),
      ...(window?.requiredMs
        ? [`Every target passes, and must do so for ${formatDuration(window.requiredMs)}`]
        : []),
    ]
    const newLines = lines.filter((line) => !this.lastLines.has(line))
    this.lastLines = new Set(lines)

    if (newLines.length === 0 && elapsedMs - this.loggedAtMs >= MAX_SILENCE_MS) {
      newLines.push(`Still waiting, for up to ${formatDuration(timeoutMs)}. ${message}`)
    }
    if (newLines.length > 0) this.loggedAtMs = elapsedMs
    const stamp = formatDuration(Math.floor(elapsedMs / 1000) * 1000)
    for (const line of newLines) this.log.info(`[${stamp}] ${line}`)
  }
}
