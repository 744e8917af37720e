import fs from 'node:fs'
import path from 'node:path'
import type { Outcome, Site } from './process/cli.js'
import { runWithVariableFallback } from './process/variable-fallback.js'
import type { RescueRecord, TerraformOptions } from './session.js'

/** Where Terraform leaves a state that its backend would not take. */
export const ERRORED_STATE = 'errored.tfstate'

const PAUSES_MS = [0, 1000, 4000]

export function keptStateAdvice(file: string): string {
  return `Copy ${file} off the runner before the job ends, then run \`terraform state push\` on it before any other apply. It holds secrets.`
}

export function lockWasLeft({ diagnostics }: Pick<Outcome, 'diagnostics'>): boolean {
  return diagnostics.some(({ summary }) => summary.includes('Error releasing the state lock'))
}

/**
 * After an apply: pushes the state that Terraform could not write, if there is one. Until that works it
 * stays at `keepAt`, since the runner empties its temporary folder.
 */
export async function pushErroredState(
  site: Site & Pick<RescueRecord, 'keepAt' | 'earlyArguments'>,
  apply: Pick<Outcome, 'diagnostics'>,
  { env, clock, log }: Pick<TerraformOptions, 'env' | 'clock' | 'log'>,
): Promise<'none' | 'pushed' | 'kept'> {
  const written = path.join(site.directory, ERRORED_STATE)
  if (written !== site.keepAt && fs.existsSync(written)) {
    fs.copyFileSync(written, site.keepAt)
    fs.rmSync(written)
  }
  if (!fs.existsSync(site.keepAt)) return 'none'
  fs.chmodSync(site.keepAt, 0o600)

  // Our own lock would block the push. Terraform still refuses to overwrite a newer state.
  const lock = lockWasLeft(apply) ? '-lock=false' : '-lock-timeout=10s'
  for (const pause of PAUSES_MS) {
    await clock.sleep(pause)
    log.info('Pushing the state that Terraform could not write.')
    const args = ['state', 'push', lock, ...site.earlyArguments, site.keepAt]
    // The push cannot even start once a rollback's checkout has been removed.
    const push = await runWithVariableFallback(site, env, args).catch(() => undefined)
    if (!push?.ok) continue
    fs.rmSync(site.keepAt)
    return 'pushed'
  }
  return 'kept'
}
