import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import type { Environment } from '../../core/environment.js'

const FOLLOW_INTERVAL_MS = 200

export interface ProcessRequest {
  binary: string
  args: readonly string[]
  directory: string
  env: Environment
  /** The file that it prints to. */
  output: string
  /** Takes standard output, when that is data. It comes over a pipe, which a full disk cannot cut short. */
  onData?: (chunk: Buffer) => void
  signal?: AbortSignal
  onStart?: (pid: number) => void
  onLine?: (line: string) => void
}

export interface Exit {
  ok: boolean
  /** Such as `exited with code 1`. */
  ending: string
}

/** Files beside the output, by which the post step knows what the main step had done. */
export const interruptedMarker = (output: string): string => `${output}.interrupted`
export const exitedMarker = (output: string): string => `${output}.exited`

/**
 * Runs Terraform so that it can outlive this process and still save its state: a closed pipe would
 * kill it, and a signal to our process group would reach its providers too. Only the commands that
 * return data get a pipe, and they change nothing.
 */
export async function runProcess(request: ProcessRequest): Promise<Exit> {
  const { output, signal, onLine, onData } = request
  const stderr = fs.openSync(output, 'a', 0o600)
  const child = spawn(request.binary, request.args, {
    cwd: request.directory,
    env: request.env,
    stdio: ['ignore', onData ? 'pipe' : stderr, stderr],
    detached: true,
    windowsHide: true,
  })
  fs.closeSync(stderr)
  if (onData) child.stdout?.on('data', onData)
  await once(child, 'spawn')

  const pid = Number(child.pid)
  const onAbort = (): void => interrupt(pid, output)
  const stopFollowing = onLine && follow(output, onLine)
  try {
    request.onStart?.(pid)
    if (signal?.aborted) onAbort()
    signal?.addEventListener('abort', onAbort)
    const [code, killedBy] = (await once(child, 'close')) as [number | null, string | null]
    fs.writeFileSync(exitedMarker(output), '')
    return {
      ok: code === 0,
      ending: killedBy ? `was ended by ${killedBy}` : `exited with code ${String(code)}`,
    }
  } finally {
    signal?.removeEventListener('abort', onAbort)
    stopFollowing?.()
  }
}

/** Windows has no interrupt: Node would kill the process there, so it is left to finish. */
export function interrupt(pid: number, output: string): void {
  fs.writeFileSync(interruptedMarker(output), '')
  if (process.platform !== 'win32') sendSignal(pid, 'SIGINT')
}

/** False when the process is gone. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}

/** Passes on each line as the file grows. The returned function passes on the rest, and stops. */
function follow(file: string, onLine: (line: string) => void): () => void {
  const descriptor = fs.openSync(file, 'r')
  const buffer = Buffer.allocUnsafe(256 * 1024)
  const decoder = new StringDecoder()
  let unfinished = ''
  const drain = (): void => {
    for (let size; (size = fs.readSync(descriptor, buffer)) > 0;) {
      const lines = decoder.write(buffer.subarray(0, size)).split('\n')
      lines[0] = unfinished + (lines[0] ?? '')
      unfinished = lines.pop() ?? ''
      for (const line of lines) onLine(line)
    }
  }
  const timer = setInterval(drain, FOLLOW_INTERVAL_MS)
  return () => {
    clearInterval(timer)
    drain()
    if (unfinished !== '') onLine(unfinished)
    fs.closeSync(descriptor)
  }
}
