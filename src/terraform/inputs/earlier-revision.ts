import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../../core/failure.js'
import { portablePath, type TerraformSettings } from '../../config/terraform-settings.js'
import { anchoredPaths, readActiveBackend } from './backend.js'
import { isWithin, locateInput, realPath } from './paths.js'
import type { Root } from '../root.js'
import type { RecordedInputs } from '../session.js'

/** The settings that run another checkout's code, with recorded inputs, on today's state. */
export function settingsAt(today: Root, checkout: string, inputs: RecordedInputs): TerraformSettings {
  const { settings } = today.options
  // A file that git does not hold, such as one that a step writes from a secret, exists only today.
  const locate = (name: string): string => {
    const committed = path.resolve(checkout, name)
    return fs.existsSync(committed)
      ? inCheckout(today, checkout, committed)
      : path.resolve(settings.repository, name)
  }
  const earlier: TerraformSettings = {
    ...settings,
    repository: checkout,
    directory: settings.module ? settings.directory : earlierRoot(today, checkout),
    // Today's backend files, since the state is today's.
    backendConfig: settings.backendConfig.map((item) =>
      'file' in item ? { file: locateInput(settings, item.file).file } : item,
    ),
    varFiles: inputs.varFiles.map(locate),
    workspace: today.workspace() === 'default' ? settings.workspace : today.workspace(),
  }

  const { type, config } = readActiveBackend(today.work.dataDirectory) ?? { type: 'local', config: {} }
  if (type !== 'local') return earlier
  // A relative path would lead into the other checkout, to an empty state.
  return { ...earlier, backend: type, backendConfig: anchoredPaths(config, today.work.directory) }
}

/** The root in the other checkout. A symbolic link that git does not hold is followed as it is today. */
function earlierRoot(today: Root, checkout: string): string {
  const { repository, directory } = today.options.settings
  const written = path.resolve(checkout, portablePath(repository, directory))
  const root = inCheckout(today, checkout, fs.existsSync(written) ? written : today.work.directory)
  if (isWithin(realPath(checkout), realPath(root))) return root
  throw new Failure(
    'init-failed',
    'working-directory leads out of the repository, so the earlier commit does not hold its code.',
  )
}

/** An absolute symbolic link leads back to today's files. This gives their place in the other checkout. */
function inCheckout(today: Root, checkout: string, item: string): string {
  const [target, repository] = [realPath(item), realPath(today.options.settings.repository)]
  if (isWithin(realPath(checkout), target) || !isWithin(repository, target)) return item
  const committed = path.join(realPath(checkout), path.relative(repository, target))
  return fs.existsSync(committed) || target === today.work.directory ? committed : item
}
