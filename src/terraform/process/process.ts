import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import type { Environment } from '../../core/environment.js'

const TAIL_INTERVAL_MS = 200

export interface ProcessRequest {
  binary: string
  args: readonly string[]
  directory: string
  env: Environment
  /** The file that the process prints to. */
  output: string
  /**
   * Receives standard output, when that is a plan or a state. It comes over a pipe, so a full disk cannot
   * truncate it.
   */
  onData?: (chunk: Buffer) => void
  signal?: AbortSignal
  onStart?: (pid: number) => void
  onLine?: (line: string) => void
}

export interface Exit {
  ok: boolean
  /** How the process ended, such as `exited with code 1`. */
  exitDescription: string
}

/**
 * Empty files beside the output file. They tell the post step that the main step interrupted Terraform, or
 * saw it exit.
 */
export const interruptedMarker = (output: string): string => `${output}.interrupted`
export const exitedMarker = (output: string): string => `${output}.exited`

/**
 * Runs Terraform so that it can outlive this process and still save its state. It prints to a file, because a
 * closed pipe would kill it. It has its own process group, because a signal to ours would reach its providers
 * too. Only commands that return data print to a pipe, and those change nothing.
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
  const stopTailing = onLine && tailFile(output, onLine)
  try {
    request.onStart?.(pid)
    if (signal?.aborted) onAbort()
    signal?.addEventListener('abort', onAbort)
    const [code, killedBy] = (await once(child, 'close')) as [number | null, string | null]
    fs.writeFileSync(exitedMarker(output), '')
    return {
      ok: code === 0,
      exitDescription: killedBy ? `was ended by ${killedBy}` : `exited with code ${String(code)}`,
    }
  } finally {
    signal?.removeEventListener('abort', onAbort)
    stopTailing?.()
  }
}

/** Sends SIGINT, except on Windows. Node would kill the process there, so Terraform is left to finish. */
export function interrupt(pid: number, output: string): void {
  fs.writeFileSync(interruptedMarker(output), '')
  if (process.platform !== 'win32') sendSignal(pid, 'SIGINT')
}

/** Returns false when the process is gone. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}

/**
 * Calls `onLine` for each line as the file grows. The returned function reads the remaining lines and stops.
 */
function tailFile(file: string, onLine: (line: string) => void): () => void {
  const descriptor = fs.openSync(file, 'r')
  const buffer = Buffer.allocUnsafe(256 * 1024)
  const decoder = new StringDecoder()
  let unfinished = ''
  const readNewLines = (): void => {
    for (let size; (size = fs.readSync(descriptor, buffer)) > 0;) {
      const lines = decoder.write(buffer.subarray(0, size)).split('\n')
      lines[0] = unfinished + (lines[0] ?? '')
      unfinished = lines.pop() ?? ''
      for (const line of lines) onLine(line)
    }
  }
  const timer = setInterval(readNewLines, TAIL_INTERVAL_MS)
  return () => {
    clearInterval(timer)
    readNewLines()
    if (unfinished !== '') onLine(unfinished)
    fs.closeSync(descriptor)
  }
}
