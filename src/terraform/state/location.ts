import fs from 'node:fs'
import path from 'node:path'
import { backendLocation, stackKey } from '../../config/stack.js'
import { readActiveBackend } from '../inputs/backend.js'
import type { TerraformCli } from '../terraform-cli.js'
import type { StateLocation } from '../session.js'

/**
 * Identifies the state in use. The stack's key is not enough: two jobs of a matrix can share a key and use
 * different states.
 */
export function stateLocation(cli: TerraformCli): StateLocation {
  const { settings, env } = cli.options
  const type = readActiveBackend(cli.work.dataDirectory)?.type ?? 'local'
  const workspaceInKey = settings.workspace ?? (env.TF_WORKSPACE || 'default')
  const initArguments = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`
  return {
    id: stackKey([type, locationSettings(cli)]),
    isOutsideKey: currentWorkspace(cli) !== workspaceInKey || initArguments.includes('-backend-config'),
  }
}

/** The backend settings and the workspace that locate the state after `init`, each as `key=value`. */
export function locationSettings(cli: TerraformCli): string[] {
  const backend = readActiveBackend(cli.work.dataDirectory)
  const settings = backend ? backendLocation(backend.type, backend.config, cli.options.settings) : []
  const workspace = currentWorkspace(cli)
  return workspace === 'default' ? settings : [...settings, `workspace=${workspace}`]
}

/** The `workspace` input, else TF_WORKSPACE, else the workspace that an earlier step selected. */
export function currentWorkspace({ options: { settings, env }, work }: TerraformCli): string {
  const selection = path.join(work.dataDirectory, 'environment')
  const selected = fs.existsSync(selection) ? fs.readFileSync(selection, 'utf8').trim() : ''
  return settings.workspace ?? (env.TF_WORKSPACE || selected || 'default')
}
