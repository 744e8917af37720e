import fs from 'node:fs'
import path from 'node:path'
import { commandFailure } from './command-messages.js'
import { readActiveBackend } from './inputs/backend.js'
import { LOCK_FILE, temporaryRoot } from './inputs/working-directory.js'
import type { CommandResult } from './process/run-terraform.js'
import type { TerraformCli } from './terraform-cli.js'

export async function runInit(cli: TerraformCli): Promise<void> {
  const { log, env: jobEnv } = cli.options
  const { backendArguments, variableArguments, dataDirectory } = cli.work
  const env = providerCacheEnvironment(cli)
  const args = ['init', '-input=false', '-no-color', ...backendArguments, ...variableArguments]
  await log.group(cli.title('init'), async () => {
    let result = await cli.run(args, { env })
    // `init` refuses a workspace that does not exist yet. Initialise in `default`: the first plan creates it.
    if (!result.ok && /selected workspace .* does not exist/i.test(result.otherOutput)) {
      result = await cli.run(args, { env: { ...env, TF_WORKSPACE: 'default' } })
    }
    for (const line of result.otherOutput.match(/^(- |Initializing|Downloading).*/gm) ?? []) log.info(line)
    if (result.ok) return
    // Some releases first read variables in `init`, and others in `plan`. A bad one is `plan-failed` with both.
    throw commandFailure(
      cli,
      isErrorInVariableFile(cli, result) ? 'plan-failed' : 'init-failed',
      'init',
      result,
    )
  })
  if (
    jobEnv.RUNNER_ENVIRONMENT === 'github-hosted' &&
    (readActiveBackend(dataDirectory)?.type ?? 'local') === 'local'
  ) {
    log.warning(
      'The state is a local file, and this runner’s disk is wiped after the job. Use a remote backend.',
    )
  }
}

function isErrorInVariableFile({ work }: TerraformCli, { diagnostics }: CommandResult): boolean {
  const file = diagnostics.find(({ severity }) => severity === 'error')?.range?.filename
  return (
    file !== undefined &&
    work.variableArguments.some((argument) => path.basename(argument) === path.basename(file))
  )
}

/** Turns on the provider cache, so that the job's later steps and rollbacks download no provider again. */
function providerCacheEnvironment({ options: { env }, work }: TerraformCli): Record<string, string> {
  const cache = env.TF_PLUGIN_CACHE_DIR || path.join(temporaryRoot(env), 'health-gate-providers')
  fs.mkdirSync(cache, { recursive: true })
  // In a root with no lock file, Terraform would download a cached provider again, only to get checksums for
  // a new lock file. The session deletes that file, so allow the cache to be used without them.
  const hasLock = fs.existsSync(path.join(work.directory, LOCK_FILE))
  return {
    TF_PLUGIN_CACHE_DIR: cache,
    ...(!hasLock && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
  }
}
