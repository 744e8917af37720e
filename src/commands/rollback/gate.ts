import { checkUrlOutputs } from '../../clouds/url.js'
import { messageOf } from '../../core/failure.js'
import type { Gate } from '../../health/gate.js'
import type { SavedPlan } from '../../terraform/session.js'
import { gateFor } from '../health.js'
import type { Job } from '../job.js'

/** Today's `health-urls` may name an output that the earlier code lacks. That must not stop a rollback. */
export function rollbackGate(job: Job, { outputs }: Pick<SavedPlan, 'outputs'>): Gate {
  const urls = job.config.gate.urls.filter((url) => {
    try {
      checkUrlOutputs(url, outputs)
      return true
    } catch (error) {
      job.log.warning(`A URL is left out of the rollback's gate. ${messageOf(error)}`)
      return false
    }
  })
  return gateFor(job, urls)
}
