import type { Target, TargetVerdict } from '../verdict.js'

export type Counts = Pick<TargetVerdict, 'healthy' | 'desired' | 'serving' | 'instances'>

/** What one round shows of one target. It holds no status: status/rules.ts decides that. */
export interface Judgement {
  target: Target
  counts: Counts
  /** Whether the rollout is finished and enough instances pass. */
  ready: boolean
  /** Whether health checks cover the whole of a ready target. Without them, `ready` shows only that it runs. */
  verified: boolean
  /** The counts in words, followed by whatever keeps the target from being ready or verified. */
  summary: string
}
