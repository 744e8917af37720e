import assert from 'node:assert/strict'
import { startAction, type ActionOptions, type Inputs } from '../emulator/runner/index.js'
import { systemClock } from '../src/core/clock.js'

/** Runs dist/ as the runner does, and times its steps. A run that ends otherwise than `expected` throws. */
export async function timeAction(expected: string, options: ActionOptions) {
  const action = await startAction(options)
  const startedAt = systemClock.now()
  const [mainEndedAt, run] = await Promise.all([action.mainEnded.then(systemClock.now), action.finished])
  assert.equal(run.report.failureReason ?? run.report.result, expected, run.log)
  return { ...run, startedAt, mainEndedAt, postEndedAt: systemClock.now() }
}

export function gateOn(targets: string[], inputs: Inputs = {}): Inputs {
  return { command: 'gate', 'health-targets': targets.join('\n'), ...inputs }
}

/** The same, with the CPU time and peak memory of the main step's own process. */
export async function meterAction(expected: string, options: ActionOptions) {
  const NODE_OPTIONS = `--import=${new URL('meter.js', import.meta.url).href}`
  const run = await timeAction(expected, { ...options, env: { ...options.env, NODE_OPTIONS } })
  return { ...run, ...(JSON.parse(run.outputs.usage!) as { cpuMs: number; peakMb: number }) }
}
