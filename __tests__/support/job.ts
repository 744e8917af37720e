import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { readTrigger } from '../../src/action/event.js'
import { blankReport } from '../../src/action/step.js'
import type { Job } from '../../src/job/job.js'
import { Reporter } from '../../src/publish/reporter.js'
import { systemClock, type Clock } from '../../src/core/clock.js'
import { readConfig } from '../../src/config/config.js'
import { InputReader } from '../../src/config/input-reader.js'
import { readPatterns } from '../../src/config/redact-patterns.js'
import { Redactor } from '../../src/redaction/redactor.js'
import type { GitHubEmulator, WorkflowEvent } from '../../emulator/github/index.js'
import { clientFor } from './github-client.js'
import { MemoryLog } from './memory-log.js'

export type Inputs = Record<string, string>

/** A job in this process, for the rules that need GitHub but no Terraform. */
export function jobFor(
  emulator: GitHubEmulator,
  event: WorkflowEvent,
  inputs: Inputs = {},
  clock: Clock = systemClock,
) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'event-'))
  const env = { ...event.env, GITHUB_EVENT_PATH: path.join(folder, 'event.json') }
  fs.writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify(event.payload))
  const trigger = readTrigger(env)
  fs.rmSync(folder, { recursive: true })

  const reader = new InputReader((name) => inputs[name])
  const config = readConfig(reader, env, folder)
  const github = clientFor(emulator, { token: inputs['github-token'] ?? emulator.token })
  const common = { github, clock, log: new MemoryLog(), redactor: new Redactor(readPatterns(reader)) }
  const reporter = new Reporter(blankReport(env), { ...common, mode: config.comment })
  const signal = new AbortController().signal
  return {
    ...common,
    config,
    trigger,
    env,
    reporter,
    signal,
    modulesDirectory: '',
    onProcess() {},
  } satisfies Job
}
