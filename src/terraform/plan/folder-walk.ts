import fs from 'node:fs'
import path from 'node:path'
import { Failure, messageOf } from '../../core/failure.js'
import { isWithin, realPath } from '../inputs/paths.js'

/** The files under a folder, at any depth. `accepts` is asked about each file and folder on the way. */
export function filesUnder(top: string, accepts: (item: string, isFolder: boolean) => boolean): string[] {
  if (!statOf(top)?.isDirectory() || top === path.parse(top).root) return []
  const walked = [realPath(top)]
  // A link into a folder that is walked anyway would list its files twice, or never end.
  const leadsElsewhere = (link: string): boolean => {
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
        return !entry.isSymbolicLink() || leadsElsewhere(item) ? walk(item) : []
      })
  return walk(top)
}

/** A source that cannot be read could change after the review, with no change to the plan's id. */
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

/** A guessed path may be too long, or lead through a file. */
export function statOf(item: string): fs.Stats | undefined {
  return fs.existsSync(item) ? fs.statSync(item) : undefined
}
