import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../../core/failure.js'
import { portablePath, type TerraformSettings } from '../../config/terraform-settings.js'
import { absoluteLocalPaths, readActiveBackend } from './backend.js'
import { isWithin, locateInput, realPath } from './paths.js'
import type { TerraformCli } from '../terraform-cli.js'
import type { RecordedInputs } from '../session.js'
import { currentWorkspace } from '../state/location.js'

/** The settings that run another checkout's code, with recorded inputs, on the current session's state. */
export function settingsAt(
  current: TerraformCli,
  checkout: string,
  inputs: RecordedInputs,
): TerraformSettings {
  const { settings } = current.options
  // An uncommitted file, such as one that a step writes from a secret, is taken from the current checkout.
  const locate = (name: string): string => {
    const committed = path.resolve(checkout, name)
    return fs.existsSync(committed)
      ? inCheckout(current, checkout, committed)
      : path.resolve(settings.repository, name)
  }
  const earlier: TerraformSettings = {
    ...settings,
    repository: checkout,
    directory: settings.module ? settings.directory : earlierRoot(current, checkout),
    // Use the current backend files, because the earlier code must run on the current state.
    backendConfig: settings.backendConfig.map((item) =>
      'file' in item ? { file: locateInput(settings, item.file).file } : item,
    ),
    varFiles: inputs.varFiles.map(locate),
    workspace: currentWorkspace(current) === 'default' ? settings.workspace : currentWorkspace(current),
  }

  const { type, config } = readActiveBackend(current.work.dataDirectory) ?? { type: 'local', config: {} }
  if (type !== 'local') return earlier
  // Make the local backend's paths absolute. A relative path would point into the other checkout, which has
  // no state.
  return { ...earlier, backend: type, backendConfig: absoluteLocalPaths(config, current.work.directory) }
}

/**
 * The root's folder in the other checkout. If it is reached through an uncommitted symbolic link, the link's
 * current target is used.
 */
function earlierRoot(current: TerraformCli, checkout: string): string {
  const { repository, directory } = current.options.settings
  const written = path.resolve(checkout, portablePath(repository, directory))
  const root = inCheckout(current, checkout, fs.existsSync(written) ? written : current.work.directory)
  if (isWithin(realPath(checkout), realPath(root))) return root
  throw new Failure(
    'init-failed',
    'working-directory leads out of the repository, so the earlier commit does not hold its code.',
  )
}

/**
 * An absolute symbolic link in the other checkout points back into the current one. For a path through such a
 * link, returns the matching path in the other checkout.
 */
function inCheckout(current: TerraformCli, checkout: string, item: string): string {
  const [target, repository] = [realPath(item), realPath(current.options.settings.repository)]
  if (isWithin(realPath(checkout), target) || !isWithin(repository, target)) return item
  const committed = path.join(realPath(checkout), path.relative(repository, target))
  return fs.existsSync(committed) || target === current.work.directory ? committed : item
}
