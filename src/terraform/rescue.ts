import fs from 'node:fs'
import type { Clock } from '../core/clock.js'
import { formatDuration } from '../core/duration.js'
import { listSome } from '../core/words.js'
import { keptStateAdvice, lockWasLeft, pushErroredState } from './errored-state.js'
import { readOutput } from './process/cli.js'
import { inFlight } from './process/events.js'
import { exitedMarker, interrupt, interruptedMarker, sendSignal } from './process/process.js'
import type { RescueRecord, TerraformOptions } from './session.js'
import { removeLitter } from './working-directory.js'

/** GitHub ends a cancelled job after five minutes, and the push and the comment still need theirs. */
const PATIENCE_MS = 210_000
const LAST_CHANCE_MS = 15_000
const POLL_MS = 100

export interface RescueOutcome {
  /** True when Terraform ran until the deadline and had to be stopped. */
  forced: boolean
  /** Addresses whose change had begun and not ended: they may exist without being in state. */
  inFlight: string[]
  /** Where a state that could not be pushed is kept. */
  keptState?: string
  /** What became of the state and the lock, in a sentence or two. */
  message: string
}

type RescueOptions = Pick<TerraformOptions, 'env' | 'log' | 'clock'> & { patienceMs?: number }

/**
 * For the post step. Undefined when the session ended in good order and there was nothing to do.
 * It quotes nothing but addresses, since it does not know the run's secrets.
 */
export async function rescue(
  record: RescueRecord,
  options: RescueOptions,
): Promise<RescueOutcome | undefined> {
  if (!fs.existsSync(record.output)) return undefined
  const { forced, killed, unfinished } = await seeOut(record, options)
  const output = readOutput(record.output)
  const pushed = record.writesState ? await pushErroredState(record, output, options) : 'none'
  if (pushed !== 'kept') removeLitter(record.litter)

  const state = {
    none: killed
      ? 'Terraform had to be killed, so its state may lack finished changes.'
      : 'Terraform saved its state.',
    pushed: 'Terraform could not write its state, but a later push saved it.',
    kept: `The state could not be written. ${keptStateAdvice(record.keepAt)}`,
  }[pushed]
  const sentences = [
    record.writesState ? state : 'Terraform changed nothing.',
    killed || lockWasLeft(output)
      ? 'The lock may still be held; the next plan gives its id.'
      : 'The lock is free.',
    ...(unfinished.length > 0 ? [inFlightWarning(unfinished)] : []),
  ]
  return {
    forced,
    inFlight: unfinished,
    keptState: pushed === 'kept' ? record.keepAt : undefined,
    message: sentences.join(' '),
  }
}

export function inFlightWarning(addresses: readonly string[]): string {
  return `Still in flight, so perhaps changed without being in state: ${listSome(addresses, 10)}.`
}

async function seeOut(
  record: RescueRecord,
  { clock, log, patienceMs = PATIENCE_MS }: RescueOptions,
): Promise<{ forced: boolean; killed: boolean; unfinished: string[] }> {
  const stillInFlight = (): string[] => inFlight(readOutput(record.output).events)
  if (isRunning(record)) {
    if (!fs.existsSync(interruptedMarker(record.output))) interrupt(record.pid, record.output)
    log.info(
      `Waiting up to ${formatDuration(patienceMs)} for Terraform to finish what it began and save its state.`,
    )
  }
  if (await ends(record, clock, patienceMs)) {
    const unfinished = stillInFlight()
    // By itself Terraform never leaves an operation open, so something killed it.
    return { forced: false, killed: unfinished.length > 0, unfinished }
  }

  const unfinished = stillInFlight()
  log.info('Terraform is still running; interrupting it a second time.')
  interrupt(record.pid, record.output)
  const killed = !(await ends(record, clock, LAST_CHANCE_MS))
  if (killed) sendSignal(record.pid, 'SIGKILL')
  return { forced: true, killed, unfinished }
}

async function ends(record: RescueRecord, clock: Clock, withinMs: number): Promise<boolean> {
  const deadline = clock.now() + withinMs
  while (isRunning(record)) {
    if (clock.now() >= deadline) return false
    await clock.sleep(POLL_MS)
  }
  return true
}

function isRunning({ pid, output }: RescueRecord): boolean {
  return !fs.existsSync(exitedMarker(output)) && sendSignal(pid, 0) && !isZombie(pid)
}

/** In a container job nothing reaps an orphan, which then takes signals for ever. */
function isZombie(pid: number): boolean {
  try {
    return /^State:\s+Z/m.test(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))
  } catch {
    return false
  }
}
