import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../core/environment.js'
import { Failure } from '../../core/failure.js'
import { MIB } from '../../core/text-file.js'
import type { TerraformProcessRecord } from '../session.js'
import { cliArgsFor } from './cli-args.js'
import { diagnosticsInText, holdsErrorDiagnostic, type Diagnostic } from './diagnostics.js'
import { terraformEnvironment } from './environment.js'
import { logLine, parseEvent, parseEvents, type TerraformEvent } from './events.js'
import { runProcess, type Exit } from './process.js'

/** The limit on a plan or a state as JSON. Node cannot hold a much longer string. */
const MAX_DATA_MIB = 500

export const TRUNCATED_OUTPUT_FIX =
  'Check that the disk is not full, and that no wrapper around the binary changes its output.'

/** The binary to run, with its folders and its added environment variables. */
export type ProcessSetup = Pick<TerraformProcessRecord, 'binary' | 'directory' | 'folder' | 'env'>

export interface RunOptions {
  env?: Readonly<Record<string, string>>
  signal?: AbortSignal
  /** True when standard output is a plan or a state. That output holds secrets, and must never be shown. */
  returnsData?: boolean
  onStart?: (process: { pid: number; output: string }) => void
  onLogLine?: (line: string, event: TerraformEvent) => void
}

/** `ok` is true when the command exited with code 0 and reported no error. */
export interface CommandResult extends Exit {
  data: string
  events: TerraformEvent[]
  diagnostics: Diagnostic[]
  /** The output that is neither data nor a JSON event. */
  otherOutput: string
  /** True when the output is empty or stops in the middle of a line, as happens on a full disk. */
  isTruncated: boolean
}

export async function runTerraform(
  setup: ProcessSetup,
  jobEnv: Environment,
  args: readonly string[],
  options: RunOptions = {},
): Promise<CommandResult> {
  const { onStart, onLogLine } = options
  const printsEvents = args.includes('-json') && !options.returnsData
  const output = path.join(setup.folder, `${randomUUID()}.log`)
  const data = new DataBuffer()
  const exit = await runProcess({
    binary: setup.binary,
    directory: setup.directory,
    args,
    output,
    onData: options.returnsData ? data.add : undefined,
    signal: options.signal,
    env: terraformEnvironment(jobEnv, {
      ...cliArgsFor(jobEnv, args[0] ?? ''),
      ...(!printsEvents && discardDebugLog(jobEnv)),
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
  // Look for errors in the output too. Terraform exits 0 after some, such as a syntax error that makes it
  // drop a whole variable file.
  const hasError = printsEvents
    ? printed.events.some(({ diagnostic }) => diagnostic?.severity === 'error')
    : holdsErrorDiagnostic(printed.otherOutput)
  return {
    ...exit,
    ...printed,
    ok: exit.ok && !hasError,
    isTruncated: !text.endsWith('\n'),
    data: data.text(),
  }
}

/**
 * Sends TF_LOG's output to the null device, unless the job gives it a file. This is for commands that print
 * diagnostics as plain text, where a debug line could be mistaken for one.
 */
function discardDebugLog(jobEnv: Environment): Record<string, string> {
  const logs = Object.entries(jobEnv).some(([name, value]) => name.startsWith('TF_LOG') && value)
  return logs && !jobEnv.TF_LOG_PATH ? { TF_LOG_PATH: os.devNull } : {}
}

type Printed = Pick<CommandResult, 'events' | 'diagnostics' | 'otherOutput'>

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

/** Collects standard output, up to MAX_DATA_MIB. */
class DataBuffer {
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
