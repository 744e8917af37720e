import type { Config } from '../core/config.js'

/** Where on GitHub a run reports. It is JSON, so that the post step can take over. */
export interface Audience {
  comment?: { pullNumber: number; key: string; label?: string }
  status?: { commit: string; context: string }
}

export function stackComment(
  { stack, withoutTerraform }: Config,
  pullNumber: number | undefined,
): Audience['comment'] {
  if (pullNumber === undefined) return undefined
  // Labels tell how many stacks a comment command could mean, and a bare gate is not one of them.
  return { pullNumber, key: stack.key, label: withoutTerraform ? undefined : stack.label }
}
