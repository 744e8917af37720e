import type { Config } from '../config/config.js'

/** Where on GitHub a run reports. It is JSON, so that it can be saved for the post step. */
export interface ReportDestination {
  comment?: { pullNumber: number; key: string; label?: string }
  status?: { commit: string; context: string }
}

export function stackComment(
  { stack, withoutTerraform }: Config,
  pullNumber: number | undefined,
): ReportDestination['comment'] {
  if (pullNumber === undefined) return undefined
  // A gate without Terraform records no label, since each label counts as a stack that a comment could mean.
  return { pullNumber, key: stack.key, label: withoutTerraform ? undefined : stack.label }
}
