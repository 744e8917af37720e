import type { Config } from '../core/config.js'

/** Where on GitHub a run reports. It is JSON, so that the post step can take over. */
export interface Audience {
  comment?: { pullNumber: number; key: string; label?: string }
  status?: { commit: string; context: string }
}

export function stackComment({ stack }: Config, pullNumber: number | undefined): Audience['comment'] {
  return pullNumber === undefined ? undefined : { pullNumber, key: stack.key, label: stack.label }
}
