import * as core from '@actions/core'
import type { Audience } from '../commands/audience.js'
import type { Report } from '../report/report.js'
import type { RescueRecord } from '../terraform/session.js'

/** What the main step leaves for the post step. It is saved as it happens, since the step may be killed. */
interface Handover {
  /** The report file. Its presence is what tells the post step from the main one. */
  started: string
  subject: Pick<Report, 'command' | 'label' | 'commit'>
  audience: Audience
  process: RescueRecord
  deployment: number | null
  ending: Pick<Report, 'result' | 'failureReason'>
}

export function handOver<K extends keyof Handover>(name: K, value: Handover[K]): void {
  core.saveState(name, JSON.stringify(value))
}

export function takeOver<K extends keyof Handover>(name: K): Handover[K] | undefined {
  const saved = core.getState(name)
  return saved === '' ? undefined : (JSON.parse(saved) as Handover[K])
}
