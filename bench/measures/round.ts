import type { Gcp } from '../../emulator/gcp/index.js'
import { systemClock } from '../../src/core/clock.js'
import { gateLargeFleet, withGcp } from '../fixtures.js'
import type { Row } from '../row.js'
import { elapsedMs, median } from '../samples.js'

const INSTANCES = 10_000
const LATENCY_MS = 50
const RUNS = 3

export async function measure(): Promise<Row[]> {
  const runs = []
  for (let run = 0; run < RUNS; run++) runs.push(await withGcp({}, (gcp) => oneRound(gcp)))
  const { requests, serialMs } = await withGcp({}, async (gcp) => {
    await oneRound(gcp)
    return { requests: gcp.traffic.requests.length, serialMs: await elapsedMs(() => replay(gcp)) }
  })
  return [
    {
      measure: 'One round over 10,000 instances, at 50 ms a request',
      value: median(runs.map(({ roundMs }) => roundMs)),
      reference: { name: `its ${requests} requests in a row`, value: serialMs },
      unit: 'ms',
      limit: 0.1,
    },
    {
      measure: 'Peak memory of that gate',
      value: Math.max(...runs.map(({ peakMb }) => peakMb)),
      unit: 'MB',
      limit: 250,
    },
  ]
}

/** From the first request until the round has been judged, which the log's first status shows. */
async function oneRound(gcp: Gcp) {
  gcp.traffic.inject({ latencyMs: LATENCY_MS })
  let judgedAt: number | undefined
  const { peakMb } = await gateLargeFleet(gcp, INSTANCES, (line) => {
    if (line.includes(' is healthy: ')) judgedAt ??= systemClock.now()
  })
  return { roundMs: judgedAt! - gcp.traffic.requests[0]!.at, peakMb }
}

async function replay({ url, traffic }: Gcp): Promise<void> {
  for (const { method, path, query, raw } of traffic.requests.splice(0)) {
    const headers = { 'content-type': 'application/json' }
    const reply = await fetch(`${url}${path}?${query}`, {
      method,
      headers,
      body: String(raw) || null,
    })
    if (!reply.ok) throw new Error(`${method} ${path} was answered with ${reply.status}`)
    await reply.arrayBuffer()
  }
}
