import { messageOf } from '../../../core/failure.js'
import type { Finding, TargetVerdict } from '../../../health/verdict.js'
import type { Round } from '../../../health/watcher.js'
import { bootLogFinding, instancesToDiagnose } from '../boot-log.js'
import type { AwsClient } from '../../../clouds/aws/client.js'
import { isInstanceId } from '../../../clouds/aws/arn.js'

/**
 * Reads the consoles of failing instances. A failed read is only a warning, so that the other findings are
 * kept.
 */
export async function readBootLogs(
  round: Round,
  client: AwsClient,
  verdict: TargetVerdict,
): Promise<Finding[]> {
  const ids = instancesToDiagnose(verdict)
    .map(({ name }) => name)
    .filter(isInstanceId)
  const findings = ids.map(async (id) => {
    const { getConsoleOutput } = await import('../../../clouds/aws/ec2.js')
    try {
      return bootLogFinding(verdict, id, await getConsoleOutput(round, client, id))
    } catch (error) {
      round.warn(`Boot logs were not read. ${messageOf(error)}`)
      return []
    }
  })
  return (await Promise.all(findings)).flat()
}
