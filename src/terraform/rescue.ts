import fs from 'node:fs'
import type { Clock } from '../core/clock.js'
import { formatDuration } from '../core/duration.js'
import { messageOf } from '../core/failure.js'
import { pushErroredState } from './state/errored-state.js'
import { KILLED_APPLY_FIX, unrecordedChanges } from './process/killed.js'
import { describeLock, LOCK_UNKNOWN } from './state/lock.js'
import { readOutput } from './process/cli.js'
import { applyReachedItsEnd } from './process/events.js'
import { exitedMarker, interrupt, interruptedMarker, sendSignal } from './process/process.js'
import type { RescueRecord, TerraformOptions } from './session.js'
import { removeTempPaths } from './inputs/working-directory.js'

/** GitHub ends a cancelled job after five minutes, and the push and the comment still need theirs. */
const PATIENCE_MS = 210_000
const LAST_CHANCE_MS = 15_000
const POLL_MS = 100

export interface RescueOutcome {
  /** Where a state that could not be pushed is kept. */
  keptState?: string
  /** What became of the state and the lock, in a sentence or two. */
  message: string
  /** What to do about a state that Terraform had no chance to save. */
  fix?: string
}

type RescueOptions = Pick<TerraformOptions, 'env' | 'log' | 'clock'> & { patienceMs?: number }

/**
 * For the post step. Undefined when the session ended in good order and there was nothing to do.
 * It quotes nothing but addresses and the lock's id and holder, since it does not know the run's secrets.
 */
export async function rescue(
  record: RescueRecord,
  options: RescueOptions,
): Promise<RescueOutcome | undefined> {
  const keptState = (): string | undefined =>
    record.writesState && fs.existsSync(record.keepAt) ? record.keepAt : undefined
  if (!fs.existsSync(record.output) && !keptState()) return undefined
  try {
    return await finishSession(record, options)
  } catch (error) {
    options.log.warning(`Could not find out how Terraform ended: ${messageOf(error)}`)
    return { keptState: keptState(), message: `How Terraform ended is unknown. ${LOCK_UNKNOWN}` }
  }
}

async function finishSession(record: RescueRecord, options: RescueOptions): Promise<RescueOutcome> {
  const took = await waitForExit(record, options)
  const output = readOutput(record.output)
  const killed = took === 'kill' || (took === 'nothing' && !applyReachedItsEnd(output.events))
  const pushed = record.writesState ? await pushErroredState(record, output, options) : 'none'
  const lock = await describeLock(record, options.env)
  if (pushed !== 'kept') removeTempPaths(record.tempPaths)
  if (!record.writesState)
    return { message: `Terraform's last command was a plan, which changes nothing. ${lock}` }

  const state = {
    none: killed
      ? 'Terraform was killed, so its state may lack finished changes.'
      : 'Terraform saved its state.',
    pushed: 'Terraform could not write its state, but a later push saved it.',
    kept: `Terraform could not write its state, which is kept in ${record.keepAt}.`,
  }[pushed]
  const isUnsaved = killed && pushed === 'none'
  return {
    keptState: pushed === 'kept' ? record.keepAt : undefined,
    message: [state, lock, ...unrecordedChanges(output.events, !isUnsaved)].join(' '),
    fix: isUnsaved ? KILLED_APPLY_FIX : undefined,
  }
}

/** Waits for Terraform, and says what it took to end it. */
async function waitForExit(
  record: RescueRecord,
  { clock, log, patienceMs = PATIENCE_MS }: RescueOptions,
): Promise<'nothing' | 'second interrupt' | 'kill'> {
  if (isRunning(record)) {
    if (!fs.existsSync(interruptedMarker(record.output))) interrupt(record.pid, record.output)
    log.info(
      `Waiting up to ${formatDuration(patienceMs)} for Terraform to finish what it began and save its state.`,
    )
  }
  if (await ends(record, clock, patienceMs)) return 'nothing'

  log.info('Terraform is still running; interrupting it a second time.')
  interrupt(record.pid, record.output)
  if (await ends(record, clock, LAST_CHANCE_MS)) return 'second interrupt'
  sendSignal(record.pid, 'SIGKILL')
  return 'kill'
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
