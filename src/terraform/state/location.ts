import { stackKey } from '../../config/stack.js'
import { readActiveBackend } from '../inputs/backend.js'
import type { Root } from '../root.js'
import type { StateLocation } from '../session.js'

/** Two runs can share a stack's key and still use different states, as the legs of a matrix may. */
export function stateLocation(root: Root): StateLocation {
  const { settings, env } = root.options
  const type = readActiveBackend(root.work.dataDirectory)?.type ?? 'local'
  const workspaceInKey = settings.workspace ?? (env.TF_WORKSPACE || 'default')
  const initArguments = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`
  return {
    id: stackKey([type, root.location()]),
    isOutsideKey: root.workspace() !== workspaceInKey || initArguments.includes('-backend-config'),
  }
}
