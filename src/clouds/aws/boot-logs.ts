import { stripVTControlCharacters } from 'node:util'
import { passes, type Finding, type TargetVerdict } from '../../health/verdict.js'
import type { Round } from '../../health/watcher.js'
import type { AwsClient } from './api/client.js'
import { isInstanceId } from './arn.js'

/** The last console lines of up to three failing instances. */
export async function readBootLogs(
  round: Round,
  client: AwsClient,
  verdict: TargetVerdict,
): Promise<Finding[]> {
  const failing = verdict.instances.filter(
    ({ name, status, sick, current }) => isInstanceId(name) && !passes(status) && (sick || current),
  )
  const findings = failing.slice(0, 3).map(async ({ name }) => {
    const output = await (await import('./api/ec2.js')).getConsoleOutput(round, client, name)
    const lines = stripVTControlCharacters(output).trim().split(/\r*\n/)
    return {
      code: 'boot-log',
      target: verdict.id,
      message: `The last console lines of ${name}.`,
      fix: 'Look for the first error of the user data or the service.',
      detail: lines.slice(-30).join('\n'),
    }
  })
  return (await Promise.all(findings)).filter((finding) => finding.detail)
}
