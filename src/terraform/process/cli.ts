import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../../core/environment.js'
import { Failure } from '../../core/failure.js'
import { MIB } from '../../core/text-file.js'
import type { RescueRecord } from '../session.js'
import { diagnosticsInText, type Diagnostic } from './diagnostics.js'
import { terraformEnvironment } from './environment.js'
import { logLine, parseEvent, parseEvents, type TerraformEvent } from './events.js'
import { runProcess, type Exit } from './process.js'

/** Node cannot hold a much longer string. */
const MAX_DATA_MIB = 500

/** A binary, and the place where it runs. */
export type Site = Pick<RescueRecord, 'binary' | 'directory' | 'folder' | 'env'>

export interface RunOptions {
  env?: Readonly<Record<string, string>>
  signal?: AbortSignal
  /** Its standard output is data, which must never be shown. */
  returnsData?: boolean
  onStart?: (process: { pid: number; output: string }) => void
  onLogLine?: (line: string) => void
}

export interface Outcome extends Exit {
  data: string
  events: TerraformEvent[]
  diagnostics: Diagnostic[]
  /** What it printed that is neither data nor an event. */
  otherOutput: string
}

export async function runTerraform(
  site: Site,
  job: Environment,
  args: readonly string[],
  options: RunOptions = {},
): Promise<Outcome> {
  const { onStart, onLogLine } = options
  const output = path.join(site.folder, `${randomUUID()}.log`)
  const data = options.returnsData ? `${output}.json` : undefined
  const exit = await runProcess({
    binary: site.binary,
    directory: site.directory,
    args,
    output,
    data,
    signal: options.signal,
    env: terraformEnvironment(job, { ...site.env, ...options.env }),
    onStart: (pid) => onStart?.({ pid, output }),
    onLine:
      onLogLine &&
      ((line) => {
        const text = logLine(parseEvent(line))
        if (text !== undefined) onLogLine(text)
      }),
  })
  return { ...exit, ...readOutput(output), data: data === undefined ? '' : takeData(data) }
}

export function readOutput(file: string): Pick<Outcome, 'events' | 'diagnostics' | 'otherOutput'> {
  const events = parseEvents(fs.readFileSync(file, 'utf8'))
  const otherOutput = events
    .flatMap((event) => (event.type === 'text' ? (event['@message'] ?? []) : []))
    .join('\n')
  const diagnostics = [
    ...events.flatMap(({ diagnostic }) => diagnostic ?? []),
    ...diagnosticsInText(otherOutput),
  ]
  return { events, diagnostics, otherOutput }
}

function takeData(file: string): string {
  if (fs.statSync(file).size > MAX_DATA_MIB * MIB) {
    throw new Failure(
      'plan-failed',
      `The plan or state is larger than the limit of ${MAX_DATA_MIB} MiB as JSON.`,
      {
        fix: 'Split the root into several stacks.',
      },
    )
  }
  const text = fs.readFileSync(file, 'utf8')
  fs.rmSync(file)
  return text
}
