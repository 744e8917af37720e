import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { readSource, statOf } from './folder-walk.js'

/** The files that git tracks under a folder. Files that a job wrote are not among them. */
export function trackedFiles(folder: string): string[] {
  if (!statOf(folder)?.isDirectory() || !isInCheckout(folder)) return []
  // In a container job the checkout belongs to another user, and git refuses to read it without
  // `safe.directory`.
  const config = ['-c', 'safe.directory=*', '-c', 'core.fsmonitor=false']
  const listing = readSource(`The list of files that git tracks in ${folder}`, () =>
    execFileSync('git', [...config, 'ls-files', '-z', '--recurse-submodules'], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    }),
  )
  return listing
    .split('\0')
    .map((name) => path.join(folder, name))
    .filter((file) => statOf(file)?.isFile())
}

function isInCheckout(folder: string): boolean {
  const parent = path.dirname(folder)
  return fs.existsSync(path.join(folder, '.git')) || (parent !== folder && isInCheckout(parent))
}
