import { once } from 'node:events'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { listen } from '../../../emulator/loopback.js'
import { BIN, QUICK, run, start } from './program.js'

let gcp: Gcp
let [good, bad] = ['', '']

beforeAll(async () => {
  gcp = await startGcp()
  good = gcp.seed.group('good')
  bad = gcp.seed.group('bad', { template: gcp.seed.template('bad-v1', 'emulate:never-healthy') })
})
afterAll(() => gcp.close())

const healthGate = (args: string[], input?: string | Buffer) => run(BIN, args, { env: gcp.env, input })
const showJson = (values: object) =>
  JSON.stringify({ format_version: '1.0', values: { root_module: {}, ...values } })

test('a healthy group passes, in plain lines', async () => {
  const { status, stdout, stderr } = await healthGate([good, ...QUICK])
  expect(stdout).toMatch(/\nHealthy\. good: 3 of 3 instances healthy/)
  expect(stderr).toContain('good (gcp-mig) is healthy')
  expect(stdout + stderr).not.toContain('\u001b')
  expect(status).toBe(0)
})

test('a sick group fails, and with --json stdout holds only the report', async () => {
  const { status, stdout } = await healthGate([bad, ...QUICK, '--timeout', '4s', '--no-fail-fast', '--json'])
  const report = JSON.parse(stdout)
  expect(report).toMatchObject({
    schema: 1,
    result: 'failed',
    failureReason: 'health-timeout',
    targets: [{ id: bad, healthy: 0, desired: 3 }],
  })
  expect(report.targets[0].instances).toHaveLength(3)
  expect(status).toBe(1)
})

test('Ctrl-C ends the wait with the last reading', async () => {
  const { child, ended } = start(BIN, [bad, '--json'], { env: gcp.env })
  await once(child.stderr, 'data')
  child.kill('SIGINT')
  const { status, stdout } = await ended
  expect(JSON.parse(stdout)).toMatchObject({ failureReason: 'cancelled', targets: [{ id: bad }] })
  expect(status).toBe(1)
})

test("a state's secret is hidden when a target repeats it, also in a state that PowerShell saved", async () => {
  const site = await listen((_request, response) => response.end())
  const state = showJson({ outputs: { token: { sensitive: true, value: 'canary-0123456789' } } })
  const args = [
    '--state',
    '-',
    '--health-urls',
    `${site.url}/canary-0123456789/acct-42`,
    '--redact',
    'acct-\\d+',
    '--json',
    ...QUICK,
  ]
  const { status, stdout, stderr } = await healthGate(
    args,
    Buffer.from(`\ufeff${state}\r\n`, 'utf16le'),
  ).finally(site.close)
  expect(stdout).toContain(`${site.url}/***/***`)
  expect(stdout + stderr).not.toMatch(/canary|acct-42/)
  expect(status).toBe(0)
})

test.each([
  [[], 'There is nothing to check'],
  [['--state', '-'], 'There is nothing to check', showJson({})],
  [['--state', '-'], 'state: ', 'No state.'],
  [['--state', 'missing.json'], 'missing.json'],
  [['web'], 'health-targets: '],
  [['--timeot', '5m'], "Unknown option '--timeot'"],
])('%j is bad usage: %s', async (args, message, input = '') => {
  expect(await healthGate(args, input)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})

test('--help prints the usage', async () => {
  expect(await healthGate(['-h'])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Usage: health-gate/),
    stderr: '',
  })
})
