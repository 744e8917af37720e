import { setTimeout as sleep } from 'node:timers/promises'
import type { Gcp } from '../../emulator/gcp/index.js'
import { systemClock } from '../../src/core/clock.js'
import { gateOn, timeAction } from '../action.js'
import { withGcp, withWorkspace } from '../fixtures.js'
import type { Row } from '../row.js'
import { mean } from '../samples.js'
import { bareTerraform } from '../terraform.js'

const MOMENTS = 20
const EARLIEST_MS = 30_000
/** The provider's longest poll interval, so that the moments favour no phase of either side's polling. */
const SPAN_MS = 10_000

/** Instances boot until they are told to stop, and are healthy from that very moment. */
const timing = { bootMs: 3_600_000, checkSecondMs: 0 }

export function measure(): Promise<Row[]> {
  // One random moment in each equal slice of the span.
  const delays = Array.from(
    { length: MOMENTS },
    (_, slice) => EARLIEST_MS + ((slice + Math.random()) * SPAN_MS) / MOMENTS,
  )
  return withGcp({ timing }, async (gcp) => {
    const [gate, provider] = await Promise.all([gateLags(gcp, delays), providerLags(gcp, delays)])
    return [
      {
        measure: `Mean lag from healthy to the verdict, ${MOMENTS} random moments`,
        value: mean(gate),
        reference: { name: '`wait_for_instances`', value: mean(provider) },
        unit: 'ms',
        limit: 0.25,
      },
    ]
  })
}

/** Makes a group healthy some time after it is first read, and says when that was. */
async function turnHealthy({ traffic, cloud }: Gcp, name: string, delayMs: number): Promise<number> {
  const match = new RegExp(`^GET .*/instanceGroupManagers/${name}$`)
  await new Promise<void>((before) => traffic.inject({ match, times: 1, before }))
  await sleep(delayMs)
  cloud.change(() => cloud.fleet(name).vms.forEach((vm) => vm.skipBoot()))
  return cloud.now
}

function gateLags(gcp: Gcp, delays: number[]): Promise<number[]> {
  return Promise.all(
    delays.map(async (delayMs, index) => {
      // Twenty processes that start together would slow each other's first round.
      await sleep(index * 500)
      const name = `gated-${index}`
      const inputs = gateOn([gcp.seed.group(name)], { 'stable-for': 0 })
      const [healthyAt, { mainEndedAt }] = await Promise.all([
        turnHealthy(gcp, name, delayMs),
        timeAction('healthy', { env: gcp.env, inputs }),
      ])
      return mainEndedAt - healthyAt
    }),
  )
}

function providerLags(gcp: Gcp, delays: number[]): Promise<number[]> {
  const root = `
    resource "google_compute_instance_group_manager" "waited" {
      count              = ${delays.length}
      name               = "waited-\${count.index}"
      base_instance_name = "waited-\${count.index}"
      target_size        = 3
      wait_for_instances = true
      version {
        instance_template = "${gcp.seed.template('waited')}"
      }
      auto_healing_policies {
        health_check      = "${gcp.seed.healthCheck('waited')}"
        initial_delay_sec = 300
      }
    }`
  return withWorkspace({ 'main.tf': root }, async ({ path }) => {
    const terraform = bareTerraform(path, gcp)
    const healthyAt = delays.map((delayMs, index) => turnHealthy(gcp, `waited-${index}`, delayMs))
    const completedAt: number[] = []
    await terraform(['init'])
    await terraform(['apply', '-auto-approve', '-json', `-parallelism=${delays.length}`], (line) => {
      const { type, hook } = JSON.parse(line)
      if (type === 'apply_complete') completedAt[hook.resource.resource_key] = systemClock.now()
    })
    return (await Promise.all(healthyAt)).map((moment, index) => completedAt[index]! - moment)
  })
}
