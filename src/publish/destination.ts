import type { Config } from '../config/config.js'

/** Where on GitHub a run reports. It is JSON, so that the post step can take over. */
export interface ReportDestination {
  comment?: { pullNumber: number; key: string; label?: string }
  status?: { commit: string; context: string }
}

export function stackComment(
  { stack, withoutTerraform }: Config,
  pullNumber: number | undefined,
): ReportDestination['comment'] {
  if (pullNumber === undefined) return undefined
  // Labels tell how many stacks a comment command could mean, and a bare gate is not one of them.
  return { pullNumber, key: stack.key, label: withoutTerraform ? undefined : stack.label }
}
