import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../core/environment.js'
import { Failure } from '../../core/failure.js'
import { MIB } from '../../core/text-file.js'
import type { RescueRecord } from '../session.js'
import { cliArgsFor } from './cli-args.js'
import { diagnosticsInText, holdsErrorDiagnostic, type Diagnostic } from './diagnostics.js'
import { terraformEnvironment } from './environment.js'
import { logLine, parseEvent, parseEvents, type TerraformEvent } from './events.js'
import { runProcess, type Exit } from './process.js'

/** Node cannot hold a much longer string. */
const MAX_DATA_MIB = 500

/** A binary, and the place where it runs. */
export type ProcessSetup = Pick<RescueRecord, 'binary' | 'directory' | 'folder' | 'env'>

export interface RunOptions {
  env?: Readonly<Record<string, string>>
  signal?: AbortSignal
  /** Its standard output is data, which must never be shown. */
  returnsData?: boolean
  onStart?: (process: { pid: number; output: string }) => void
  onLogLine?: (line: string, event: TerraformEvent) => void
}

/** `ok` means that it exited 0 and reported no error. */
export interface Outcome extends Exit {
  data: string
  events: TerraformEvent[]
  diagnostics: Diagnostic[]
  /** What it printed that is neither data nor an event. */
  otherOutput: string
  /** True when its output is empty or stops inside a line, as on a full disk. */
  isCut: boolean
}

export async function runTerraform(
  setup: ProcessSetup,
  job: Environment,
  args: readonly string[],
  options: RunOptions = {},
): Promise<Outcome> {
  const { onStart, onLogLine } = options
  const printsEvents = args.includes('-json') && !options.returnsData
  const output = path.join(setup.folder, `${randomUUID()}.log`)
  const data = new Data()
  const exit = await runProcess({
    binary: setup.binary,
    directory: setup.directory,
    args,
    output,
    onData: options.returnsData ? data.add : undefined,
    signal: options.signal,
    env: terraformEnvironment(job, {
      ...cliArgsFor(job, args[0] ?? ''),
      ...(!printsEvents && logElsewhere(job)),
      ...setup.env,
      ...options.env,
    }),
    onStart: (pid) => onStart?.({ pid, output }),
    onLine:
      onLogLine &&
      ((line) => {
        const event = parseEvent(line)
        const text = logLine(event)
        if (text !== undefined) onLogLine(text, event)
      }),
  })
  const text = fs.readFileSync(output, 'utf8')
  const printed = parseOutput(text)
  // Terraform exits 0 after some errors, such as a syntax error that makes it drop a whole variable file.
  const hasError = printsEvents
    ? printed.events.some(({ diagnostic }) => diagnostic?.severity === 'error')
    : holdsErrorDiagnostic(printed.otherOutput)
  return { ...exit, ...printed, ok: exit.ok && !hasError, isCut: !text.endsWith('\n'), data: data.text() }
}

/** TF_LOG's lines can look like diagnostics. They are discarded where diagnostics are plain text too. */
function logElsewhere(job: Environment): Record<string, string> {
  const logs = Object.entries(job).some(([name, value]) => name.startsWith('TF_LOG') && value)
  return logs && !job.TF_LOG_PATH ? { TF_LOG_PATH: os.devNull } : {}
}

type Printed = Pick<Outcome, 'events' | 'diagnostics' | 'otherOutput'>

export function readOutput(file: string): Printed {
  return parseOutput(fs.readFileSync(file, 'utf8'))
}

function parseOutput(text: string): Printed {
  const events = parseEvents(text)
  const otherOutput = events
    .flatMap((event) => (event.type === 'text' ? (event['@message'] ?? []) : []))
    .join('\n')
  const diagnostics = [
    ...events.flatMap(({ diagnostic }) => diagnostic ?? []),
    ...diagnosticsInText(otherOutput),
  ]
  return { events, diagnostics, otherOutput }
}

/** Collects standard output, up to the limit. */
class Data {
  private readonly chunks: Buffer[] = []
  private size = 0

  add = (chunk: Buffer): void => {
    this.size += chunk.length
    if (this.size <= MAX_DATA_MIB * MIB) this.chunks.push(chunk)
  }

  text(): string {
    if (this.size <= MAX_DATA_MIB * MIB) return Buffer.concat(this.chunks.splice(0)).toString()
    throw new Failure(
      'plan-failed',
      `The plan or state is larger than the limit of ${MAX_DATA_MIB} MiB as JSON.`,
      { fix: 'Split the root into several stacks.' },
    )
  }
}
