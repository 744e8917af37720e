import { invalidInput } from '../core/failure.js'
import type { Redactor } from '../redaction/redactor.js'
import type { State } from '../core/state.js'
import { decodeText, MIB, readTextFile } from '../core/text-file.js'
import { MAX_STATE_MIB, parseState } from '../terraform/state/parse.js'

/** Reads a file, or stdin for `-`, and gives the state's sensitive values to the redactor. */
export async function readState(file: string, redactor: Redactor): Promise<State> {
  const text = file === '-' ? await readStdin() : readTextFile('state', file, MAX_STATE_MIB)
  return parseState(text, (secret) => redactor.add(secret))
}

async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) {
    throw invalidInput('state', 'nothing is piped in.', 'Run: terraform show -json | health-gate --state -')
  }
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MAX_STATE_MIB * MIB)
      throw invalidInput('state', `is larger than the limit of ${MAX_STATE_MIB} MiB.`)
    chunks.push(chunk)
  }
  return decodeText(Buffer.concat(chunks))
}
