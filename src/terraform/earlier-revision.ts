import fs from 'node:fs'
import path from 'node:path'
import { portablePath, type TerraformSettings } from '../core/terraform-settings.js'
import { anchoredPaths, readActiveBackend } from './config/backend.js'
import type { Root } from './root.js'
import type { RecordedInputs } from './session.js'

/** The settings that run another checkout's code, with recorded inputs, on today's state. */
export function settingsAt(today: Root, checkout: string, inputs: RecordedInputs): TerraformSettings {
  const { settings } = today.options
  // A file that git does not hold, such as one that a step writes from a secret, exists only today.
  const locate = (name: string): string => {
    const committed = path.resolve(checkout, name)
    return fs.existsSync(committed) ? committed : path.resolve(settings.repository, name)
  }
  const earlier: TerraformSettings = {
    ...settings,
    repository: checkout,
    directory: settings.module
      ? settings.directory
      : path.resolve(checkout, portablePath(settings.repository, settings.directory)),
    varFiles: inputs.varFiles.map(locate),
    workspace: today.workspace() === 'default' ? settings.workspace : today.workspace(),
  }

  const { type, config } = readActiveBackend(today.work.dataDirectory) ?? { type: 'local', config: {} }
  if (type !== 'local') return earlier
  // A relative path would lead into the other checkout, to an empty state.
  return { ...earlier, backend: type, backendConfig: anchoredPaths(config, today.work.directory) }
}
