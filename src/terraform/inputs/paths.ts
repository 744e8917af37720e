import fs from 'node:fs'
import path from 'node:path'
import { portablePath, type TerraformSettings } from '../../config/terraform-settings.js'

/** A file that an input names. */
export interface InputPath {
  file: string
  /** The file's path in the repository. */
  name: string
  /** A second file that the same path could mean, when the working directory is a symbolic link. */
  other?: string
}

/** The path with symbolic links resolved. A path that does not exist is returned unchanged. */
export function realPath(item: string): string {
  return fs.existsSync(item) ? fs.realpathSync.native(item) : item
}

export function isWithin(folder: string, item: string): boolean {
  const relative = path.relative(folder, item)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

/**
 * Finds a file as Terraform would from the working directory: after a symbolic link, `..` leads to the
 * parent of the link's target. If no file is there, `..` is read as the parent of the link itself.
 */
export function locateInput(
  { repository, directory }: Pick<TerraformSettings, 'repository' | 'directory'>,
  written: string,
): InputPath {
  const literal = path.resolve(directory, written)
  // Join the paths as text, because path.join would remove each `..` before the file system sees it.
  const joined = path.isAbsolute(written) ? written : `${directory}${path.sep}${written}`
  const followed = fs.existsSync(joined)
    ? path.join(realPath(path.dirname(joined)), path.basename(joined))
    : path.resolve(realPath(directory), written)
  const isLiteral =
    fs.existsSync(literal) && (!fs.existsSync(followed) || realPath(literal) === realPath(followed))
  return isLiteral
    ? { file: literal, name: portablePath(repository, literal) }
    : {
        file: followed,
        name: portablePath(realPath(repository), followed),
        other: fs.existsSync(literal) ? portablePath(repository, literal) : undefined,
      }
}
