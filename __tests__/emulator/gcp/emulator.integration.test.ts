// What the gate's scenarios do not reach: the store's errors, held operations, storage, and the types.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { FakeClock } from '../../../emulator/fake-clock.js'
import {
  PROJECT as project,
  REAL_TIMING,
  startGcp,
  ZONE as zone,
  type Gcp,
} from '../../../emulator/gcp/index.js'

let clock: FakeClock
let gcp: Gcp
let compute: compute_v1.Compute

beforeEach(async () => {
  clock = new FakeClock()
  gcp = await startGcp({ clock, timing: REAL_TIMING })
  compute = new compute_v1.Compute({ rootUrl: gcp.url, noProxy: [gcp.url] })
})
afterEach(() => gcp.close())

test('replies have the types that googleapis gives them', () => {
  const tsc = fileURLToPath(new URL('../../../node_modules/typescript/bin/tsc', import.meta.url))
  const folder = fileURLToPath(new URL('../../../emulator/gcp', import.meta.url))
  const { status, stdout } = spawnSync(process.execPath, [tsc, '--project', folder], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})

test('missing, duplicate and used resources are refused as Compute does', async () => {
  gcp.seed.group('web')
  const templates = compute.instanceTemplates
  await expect(templates.get({ project, instanceTemplate: 'none' })).rejects.toMatchObject({ status: 404 })
  await expect(templates.insert({ project, requestBody: { name: 'web-v1' } })).rejects.toMatchObject({
    status: 409,
  })
  await expect(templates.delete({ project, instanceTemplate: 'web-v1' })).rejects.toThrow(
    'already being used',
  )
})

test('a held operation runs until it is released', async () => {
  const hold = gcp.operations.hold(/POST .*networks/)
  const { data } = await compute.networks.insert({ project, requestBody: { name: 'slow' } })
  const status = async () =>
    (await compute.globalOperations.get({ project, operation: data.name! })).data.status
  expect(await status()).toBe('RUNNING')
  hold.release()
  expect(await status()).toBe('DONE')
})

test.each([
  ['SUBSTITUTE', 2, 0],
  ['SUBSTITUTE', 1, 2],
  ['RECREATE', 0, 2],
])('a roll by %s keeps to a surge of %d and %d unavailable', (replacementMethod, surge, unavailable) => {
  const limits = { maxSurge: { fixed: surge }, maxUnavailable: { fixed: unavailable } }
  const web = gcp.seed.group('web', {
    targetSize: 6,
    updatePolicy: { type: 'PROACTIVE', replacementMethod, ...limits },
  })
  gcp.cloud.settle()
  gcp.resources.patch(web, { versions: [{ instanceTemplate: gcp.seed.template('web-v2') }] })

  const moments = Array.from({ length: 300 }, () => {
    clock.advance(1000)
    const fleet = gcp.cloud.fleet(web)
    return {
      size: fleet.members.length,
      available: fleet.members.filter((vm) => fleet.isAvailable(vm)).length,
    }
  })
  expect(Math.max(...moments.map(({ size }) => size))).toBe(6 + surge)
  expect(Math.min(...moments.map(({ available }) => available))).toBe(6 - unavailable)
  expect(gcp.cloud.fleet(web).vms.map(({ version }) => version.template)).toEqual(
    Array(6).fill(expect.stringMatching(/web-v2$/)),
  )
})

test('a group of 10,000 instances is listed in pages', async () => {
  gcp.seed.group('web', { targetSize: 10_000, listManagedInstancesResults: 'PAGINATED' })
  gcp.cloud.settle()
  const request = { project, zone, instanceGroupManager: 'web', pageToken: '9500' }
  const { data } = await compute.instanceGroupManagers.listManagedInstances(request)
  expect(data.nextPageToken).toBeUndefined()
  expect(data.managedInstances).toHaveLength(500)
  expect(data.managedInstances?.[499]?.instanceHealth).toMatchObject([{ detailedHealthState: 'HEALTHY' }])
  expect(gcp.cloud.vms.size).toBe(10_000)
})

test('an object is written only over the generation that the writer names', async () => {
  const write = (generation: string, body: string) =>
    fetch(`${gcp.url}/upload/storage/v1/b/state/o?name=a%2Flock&ifGenerationMatch=${generation}`, {
      method: 'POST',
      body,
    })
  const { generation } = await (await write('0', 'first')).json()
  expect((await write('0', 'second')).status).toBe(412)
  expect((await write(generation, 'third')).status).toBe(200)
  expect(await (await fetch(`${gcp.url}/state/a/lock`)).text()).toBe('third')
})
