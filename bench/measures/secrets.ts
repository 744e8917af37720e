import assert from 'node:assert/strict'
import { listen } from '../../emulator/loopback.js'
import { meterAction } from '../action.js'
import { withWorkspace } from '../fixtures.js'
import type { Row } from '../row.js'
import { median } from '../samples.js'
import { blob, pemKey } from '../secret-samples.js'

const TURNS = 3

const STATES: Record<string, () => string[]> = {
  '200 PEM keys': () => Array.from({ length: 200 }, pemKey),
  '50 MB of PEM keys': () => Array.from({ length: 15_100 }, pemKey),
  'five secrets of 10 MB': () => Array.from({ length: 5 }, () => blob(10e6)),
}

type Usage = Awaited<ReturnType<typeof gateOnState>>

export async function measure(): Promise<Row[]> {
  const site = await listen((_request, response) => response.end())
  const rows: Row[] = []
  try {
    for (const [name, make] of Object.entries(STATES)) rows.push(...(await compare(name, make(), site.url)))
  } finally {
    await site.close()
  }
  return rows
}

async function compare(name: string, values: string[], url: string): Promise<Row[]> {
  const secret: Usage[] = []
  const plain: Usage[] = []
  for (let turn = 0; turn < TURNS; turn++) {
    secret.push(await gateOnState(values, true, url))
    plain.push(await gateOnState(values, false, url))
  }
  const middle = (runs: Usage[], key: keyof Usage) => median(runs.map((run) => run[key]))
  const beside = (what: string, key: keyof Usage, unit: Row['unit'], limit: number): Row => ({
    measure: `${what} with ${name} in state`,
    value: middle(secret, key),
    reference: { name: 'not sensitive', value: middle(plain, key) },
    unit,
    limit,
  })
  const size = { name: 'the secrets', value: values.reduce((sum, { length }) => sum + length, 0) / 1e6 }
  return [
    beside('Time of a gate', 'wallMs', 'ms', 3),
    beside('Peak memory', 'peakMb', 'MB', 2),
    { ...beside('Size of the log', 'logMb', 'MB', 5), reference: size },
  ]
}

/** An output copies the start of the last value, so that the run has to search for it. */
function gateOnState(values: string[], sensitive: boolean, url: string) {
  const copy = values.at(-1)!.slice(0, 3000)
  const outputs = { copy: { value: copy, type: 'string' } }
  const instance = {
    schema_version: 0,
    attributes: { id: 'values', input: { value: values, type: ['list', 'string'] } },
    sensitive_attributes: sensitive ? [[{ type: 'get_attr', value: 'input' }]] : [],
  }
  const provider = 'provider["terraform.io/builtin/terraform"]'
  const resources = [
    { mode: 'managed', type: 'terraform_data', name: 'values', provider, instances: [instance] },
  ]
  const state = {
    version: 4,
    terraform_version: '1.5.0',
    serial: 1,
    lineage: 'bench',
    outputs,
    resources,
  }
  const files = { 'main.tf': 'terraform {}', 'terraform.tfstate': JSON.stringify(state) }
  return withWorkspace(files, async (workspace) => {
    const inputs = { command: 'gate', 'working-directory': '.', 'health-urls': url, 'stable-for': 0 }
    const run = await meterAction('healthy', { workspace, inputs })
    assert.equal(JSON.parse(run.outputs['terraform-outputs']!).copy.startsWith('***'), sensitive)
    const logBytes = run.masks.reduce((sum, mask) => sum + `::add-mask::${mask}\n`.length, run.log.length)
    return { wallMs: run.mainEndedAt - run.startedAt, peakMb: run.peakMb, logMb: logBytes / 1e6 }
  })
}
