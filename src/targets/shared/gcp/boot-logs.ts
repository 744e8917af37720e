import type { Compute } from '../../../clouds/gcp/compute.js'
import { parseResource } from '../../../clouds/gcp/resource.js'
import { messageOf } from '../../../core/failure.js'
import type { Finding, TargetVerdict } from '../../../health/verdict.js'
import { bootLogFinding, instancesToDiagnose } from '../boot-log.js'

export async function bootLogs(
  compute: Compute,
  project: string,
  verdict: TargetVerdict,
): Promise<Finding[]> {
  const findings = instancesToDiagnose(verdict).map(async ({ name, zone }) => {
    const vm = parseResource(`projects/${project}/zones/${zone ?? ''}/instances/${name}`)
    try {
      return vm ? bootLogFinding(verdict, name, await compute.consoleTail(vm)) : []
    } catch (error) {
      compute.round.warn(`Could not read the console of ${name}: ${messageOf(error)}`)
      return []
    }
  })
  return (await Promise.all(findings)).flat()
}
