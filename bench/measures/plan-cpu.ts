import assert from 'node:assert/strict'
import { meterOnPullRequest, withWorkspace } from '../fixtures.js'
import type { Row } from '../row.js'

export async function measure(): Promise<Row[]> {
  return [
    {
      measure: "CPU time on a plan of 5,000 resources, without Terraform's own",
      value: await cpuAt(5000),
      reference: { name: '500 resources', value: await cpuAt(500) },
      unit: 'ms',
      limit: 12,
    },
  ]
}

/** Every resource has a secret of its own, since searching all text for all secrets could be quadratic. */
function cpuAt(resources: number): Promise<number> {
  const block = (index: number) => `
    resource "terraform_data" "service_${index}" {
      input = {
        name     = "service-${index}"
        ports    = [80, 443, ${10_000 + index}]
        labels   = { team = "team-${index % 20}", tier = "web" }
        password = sensitive(md5("${index}"))
      }
    }`
  const root = Array.from({ length: resources }, (_, index) => block(index)).join('\n')
  return withWorkspace({ 'main.tf': root }, async (workspace) => {
    const { report, cpuMs } = await meterOnPullRequest('planned', { workspace, inputs: { command: 'plan' } })
    assert.equal(report.plan?.changes.length, resources)
    return cpuMs
  })
}
