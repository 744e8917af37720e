import type { RescueRecord, TerraformOptions, TerraformSession } from './session.js'

/** Checks the inputs, finds or installs the binary, and initialises the working directory. */
export declare function openTerraform(options: TerraformOptions): Promise<TerraformSession>

export interface RescueOutcome {
  /** True when Terraform ran until the deadline and had to be stopped. */
  forced: boolean
  /** Addresses whose change had begun and not ended: they may exist without being in state. */
  inFlight: string[]
  /** Where a state that could not be pushed is kept. */
  keptState?: string
  /** What became of the state and the lock, in a sentence or two. */
  message: string
}

/** For the post step. Undefined when the session ended in good order and there was nothing to do. */
export declare function rescue(
  record: RescueRecord,
  options: Pick<TerraformOptions, 'env' | 'log' | 'clock'> & { patienceMs?: number },
): Promise<RescueOutcome | undefined>
