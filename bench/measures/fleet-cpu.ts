import { gateLargeFleet, withGcp } from '../fixtures.js'
import type { Row } from '../row.js'
import { inTurns } from '../samples.js'

export async function measure(): Promise<Row[]> {
  const cpuAt = (instances: number) => () =>
    withGcp({}, async (gcp) => (await gateLargeFleet(gcp, instances)).cpuMs)
  const ms = await inTurns(3, { whole: cpuAt(10_000), tenth: cpuAt(1000) })
  return [
    {
      measure: 'CPU time of a gate on 10,000 instances',
      value: ms.whole,
      reference: { name: '1,000 instances', value: ms.tenth },
      unit: 'ms',
      limit: 12,
    },
  ]
}
