// Keeps the verdicts of earlier deployments readable, since a rollback needs them.
// After 90 days GitHub keeps only the latest status of a deployment. It also adds an `inactive` status,
// with no description, when another deployment to the environment succeeds. Together they erase a verdict.
import type { GitHub } from './client.js'
import { markInactive, pastDeployments, readPassingStatus } from './deployments.js'

/** Each deployment costs a request, and a rollback seldom goes further back. */
const MAX_DEPLOYMENTS = 20

/** The deployment that has just passed. */
interface PassedDeployment {
  id: number
  state: string | undefined
}

/**
 * Makes the latest status of each of a stack's deployments carry its verdict. Those that `successor`
 * replaced are marked inactive, after which GitHub adds no status of its own to them.
 */
export async function preserveVerdicts(
  github: GitHub,
  stack: string,
  successor?: PassedDeployment,
): Promise<void> {
  let count = 0
  for await (const { id, record } of pastDeployments(github, stack)) {
    if (id === successor?.id) continue
    if (++count > MAX_DEPLOYMENTS) return
    const status = await readPassingStatus(github, id)
    if (!status) continue

    const isReplaced =
      successor !== undefined && id < successor.id && [undefined, successor.state].includes(record.state)
    if (!status.isLatest || (isReplaced && !status.isInactive)) await markInactive(github, id, status)
    // Stop here: the run that marked this deployment inactive also handled the older ones.
    else if (isReplaced) return
  }
}
