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

const PHASES: Record<string, ResourceOperation['phase']> = {
  apply_start: 'started',
  apply_complete: 'finished',
  apply_errored: 'failed',
}

export function operationOf({ type, hook }: TerraformEvent): ResourceOperation | undefined {
  const [phase, address] = [PHASES[type], hook?.resource?.addr]
  return phase && address !== undefined ? { address, action: hook?.action ?? '', phase } : undefined
}

/** The addresses whose change began and did not end, or failed once Terraform was interrupted. */
export function inFlight(events: readonly TerraformEvent[]): string[] {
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

/** The addresses whose change ended, well or badly: a create that fails can leave its object behind. */
export function finished(events: readonly TerraformEvent[]): string[] {
  const unfinished = new Set(inFlight(events))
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

/** Whether an apply printed its summary or an error, which it does only after it has written its state. */
export function applyReachedItsEnd(events: readonly TerraformEvent[]): boolean {
  const lastStart = events.findLastIndex(({ type }) => type === 'apply_start')
  return events
    .slice(lastStart + 1)
    .some(
      ({ type, changes, diagnostic }) =>
        (type === 'change_summary' && changes?.operation !== 'plan') || diagnostic?.severity === 'error',
    )
}
