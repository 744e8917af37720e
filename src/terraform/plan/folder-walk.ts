import fs from 'node:fs'
import path from 'node:path'
import { Failure, messageOf } from '../../core/failure.js'
import { isWithin, realPath } from '../inputs/paths.js'

/**
 * The files under a folder, at any depth. A file or folder is skipped unless `accepts` returns true for it.
 */
export function filesUnder(
  startFolder: string,
  accepts: (item: string, isFolder: boolean) => boolean,
): string[] {
  if (!statOf(startFolder)?.isDirectory() || startFolder === path.parse(startFolder).root) return []
  const walked = [realPath(startFolder)]
  // Skip a link into a folder that is already being walked. Following it would list files twice, or loop
  // forever.
  const leadsToNewFolder = (link: string): boolean => {
    const target = realPath(link)
    if (target === path.parse(target).root || walked.some((folder) => isWithin(folder, target))) return false
    walked.push(target)
    return true
  }
  const walk = (folder: string): string[] =>
    readSource(folder, () => fs.readdirSync(folder, { withFileTypes: true }))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const item = path.join(folder, entry.name)
        const kind = entry.isSymbolicLink() ? statOf(item) : entry
        if (kind?.isFile()) return accepts(item, false) ? [item] : []
        if (!kind?.isDirectory() || /^(\.|node_modules$)/.test(entry.name) || !accepts(item, true)) return []
        return !entry.isSymbolicLink() || leadsToNewFolder(item) ? walk(item) : []
      })
  return walk(startFolder)
}

/**
 * Calls `read`, and fails the plan if it throws. Skipping an unreadable file would let it change after the
 * review without changing the plan's id.
 */
export function readSource<T>(item: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw new Failure(
      'plan-failed',
      `${item} cannot be read, so the plan's id cannot cover it (${messageOf(error)}).`,
    )
  }
}

/**
 * Undefined when the path does not exist. That includes a guessed path that is too long or leads through a
 * file, for which `statSync` alone would throw.
 */
export function statOf(item: string): fs.Stats | undefined {
  return fs.existsSync(item) ? fs.statSync(item) : undefined
}
