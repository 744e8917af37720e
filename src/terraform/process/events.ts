import { isObject, tryParseJson } from '../../core/json.js'
import type { ResourceOperation } from '../session.js'
import type { Diagnostic } from './diagnostics.js'

/** One line of Terraform's `-json` output. */
export interface TerraformEvent {
  type: string
  '@message'?: string
  diagnostic?: Diagnostic
  hook?: { resource?: { addr: string }; action?: string }
  changes?: { operation?: string }
}

/**
 * The event types that are logged. The others repeat the report, or hold values such as outputs or the whole
 * state.
 */
const WORTH_LOGGING = /^(apply_|provision_|planned_change|resource_drift|change_summary|log$|text$)/

/**
 * Parses one line of output. A line that is not JSON, such as a crash or TF_LOG's output, gets the type
 * `text`.
 */
export function parseEvent(line: string): TerraformEvent {
  const json = line.startsWith('{') ? tryParseJson(line) : undefined
  if (isObject(json) && typeof json.type === 'string') return { ...json, type: json.type }
  // Drop the text of truncated JSON, because it may be part of a state and hold secrets.
  return line.startsWith('{') ? { type: 'fragment' } : { type: 'text', '@message': line }
}

export function parseEvents(output: string): TerraformEvent[] {
  return output.split(/\r?\n/).map(parseEvent)
}

export function logLine(event: TerraformEvent): string | undefined {
  return WORTH_LOGGING.test(event.type) && event['@message']?.trim() ? event['@message'] : undefined
}

const PHASES: Record<string, ResourceOperation['phase']> = {
  apply_start: 'started',
  apply_complete: 'finished',
  apply_errored: 'failed',
}

export function operationOf({ type, hook }: TerraformEvent): ResourceOperation | undefined {
  const [phase, address] = [PHASES[type], hook?.resource?.addr]
  return phase && address !== undefined ? { address, action: hook?.action ?? '', phase } : undefined
}

/** The addresses whose change started and never ended, or failed after Terraform was interrupted. */
export function unfinishedAddresses(events: readonly TerraformEvent[]): string[] {
  const open = new Set<string>()
  let interrupted = false
  for (const event of events) {
    const { type, hook } = event
    interrupted ||= isInterrupt(event)
    const address = hook?.resource?.addr
    if (address === undefined) continue
    if (type === 'apply_start') open.add(address)
    if (type === 'apply_complete' || (type === 'apply_errored' && !interrupted)) open.delete(address)
  }
  return [...open]
}

/**
 * The addresses whose change succeeded or failed. A failed one counts, because a failed create can leave its
 * object behind.
 */
export function finishedAddresses(events: readonly TerraformEvent[]): string[] {
  const unfinished = new Set(unfinishedAddresses(events))
  const started = events.flatMap(({ type, hook }) =>
    type === 'apply_start' && hook?.action !== 'read' ? (hook?.resource?.addr ?? []) : [],
  )
  return [...new Set(started)].filter((address) => !unfinished.has(address))
}

export function wasInterrupted(events: readonly TerraformEvent[]): boolean {
  return events.some(isInterrupt)
}

function isInterrupt({ type, '@message': message = '' }: TerraformEvent): boolean {
  return type === 'log' && message.includes('Interrupt received')
}

/**
 * Whether an apply printed its final summary or an error. Terraform prints these only after writing its
 * state.
 */
export function applyWroteState(events: readonly TerraformEvent[]): boolean {
  const lastStart = events.findLastIndex(({ type }) => type === 'apply_start')
  return events
    .slice(lastStart + 1)
    .some(
      ({ type, changes, diagnostic }) =>
        (type === 'change_summary' && changes?.operation !== 'plan') || diagnostic?.severity === 'error',
    )
}
