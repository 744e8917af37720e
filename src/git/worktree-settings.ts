import path from 'node:path'
import type { Environment } from '../core/environment.js'
import { portablePath, type TerraformSettings } from '../config/terraform-settings.js'
import { git } from './git.js'

/** The same settings for another checkout of the repository. No file of the job's own commit is used. */
export async function settingsInWorktree(
  settings: TerraformSettings,
  worktree: string,
  env: Environment,
): Promise<TerraformSettings> {
  const { repository } = settings
  const moved = (file: string): string => path.resolve(worktree, portablePath(repository, file))
  // A file that git does not hold, such as one that a step wrote from a secret, stays where it is.
  const locate = async (file: string): Promise<string> => {
    const name = portablePath(repository, file)
    if (name.startsWith('../')) return file
    const untracked = await git(repository, ['ls-files', '--others', '--', `:(literal)${name}`], env)
    return untracked.ok && untracked.text !== '' ? file : moved(file)
  }
  return {
    ...settings,
    repository: worktree,
    directory: moved(settings.directory),
    varFiles: await Promise.all(settings.varFiles.map(locate)),
    backendConfig: await Promise.all(
      settings.backendConfig.map(async (item) => ('file' in item ? { file: await locate(item.file) } : item)),
    ),
  }
}
