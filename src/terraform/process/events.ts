import { isObject, tryParseJson } from '../../core/json.js'
import type { Diagnostic } from './diagnostics.js'

/** One line of Terraform's `-json` output. */
export interface TerraformEvent {
  type: string
  '@message'?: string
  diagnostic?: Diagnostic
  hook?: { resource?: { addr: string } }
}

/** Other events repeat what the report says, or hold values: the outputs, or a dump of the whole state. */
const WORTH_LOGGING = /^(apply_|provision_|planned_change|resource_drift|change_summary|log$|text$)/

/** A line that is not an event, such as a crash or TF_LOG's output, becomes one of type `text`. */
export function parseEvent(line: string): TerraformEvent {
  const json = line.startsWith('{') ? tryParseJson(line) : undefined
  if (isObject(json) && typeof json.type === 'string') return { ...json, type: json.type }
  // JSON that was cut short may be part of a state.
  return line.startsWith('{') ? { type: 'fragment' } : { type: 'text', '@message': line }
}

export function parseEvents(output: string): TerraformEvent[] {
  return output.split(/\r?\n/).map(parseEvent)
}

export function logLine(event: TerraformEvent): string | undefined {
  return WORTH_LOGGING.test(event.type) && event['@message']?.trim() ? event['@message'] : undefined
}

/** The addresses whose change began and did not end, or failed once Terraform was interrupted. */
export function inFlight(events: readonly TerraformEvent[]): string[] {
  const open = new Set<string>()
  let interrupted = false
  for (const { type, hook, '@message': message } of events) {
    if (type === 'log' && message?.includes('Interrupt received')) interrupted = true
    const address = hook?.resource?.addr
    if (address === undefined) continue
    if (type === 'apply_start') open.add(address)
    if (type === 'apply_complete' || (type === 'apply_errored' && !interrupted)) open.delete(address)
  }
  return [...open]
}

/** False when Terraform was killed: by itself it ends with a summary or an error. */
export function endedByItself(events: readonly TerraformEvent[]): boolean {
  const lastStart = events.findLastIndex(({ type }) => type === 'apply_start')
  return (
    events
      .slice(lastStart + 1)
      .some(({ type, diagnostic }) => type === 'change_summary' || diagnostic?.severity === 'error') ||
    lastStart < 0
  )
}
