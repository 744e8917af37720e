import { expect, test } from '@jest/globals'
import type { BalancerView } from '../../../src/health/view.js'
import { watchTargetPool } from '../../../src/targets/gcp-target-pool/watcher.js'
import { check, GROUP, health, link, manager, resource, showBalancer, vm } from '../gcp/fixtures.js'
import {
  apiError,
  NOT_THE_RESOURCE,
  ok,
  readWith,
  testErrorReplies,
  useNock,
  type Routes,
} from '../gcp/mock-api.js'
import { POOL, steady } from './fixtures.js'

const LEGACY_CHECK = 'projects/acme/global/httpHealthChecks/web'
const HEALTH = `POST ${POOL}/getHealth`
const GROUPS = 'GET projects/acme/aggregated/instanceGroupManagers'
const HEALTHY = ['a healthy (HEALTHY)']

const listing = ok({
  items: {
    'zones/us-east1-b': { instanceGroupManagers: [{ selfLink: link(GROUP), targetPools: [link(POOL)] }] },
  },
})

async function read(routes: Routes) {
  const { view, linked, log } = await readWith(
    (client) => watchTargetPool(client, resource(POOL), new Map()),
    {
      [`GET ${POOL}`]: ok({ ...steady.pool, healthChecks: [link(LEGACY_CHECK)] }),
      [`GET ${LEGACY_CHECK}`]: ok(check),
      [HEALTH]: ok({ healthStatus: [health('a', 'HEALTHY')] }),
      [GROUPS]: listing,
      [`GET ${GROUP}`]: ok(manager()),
      [`POST ${GROUP}/listManagedInstances`]: ok({ managedInstances: [vm('a')] }),
      ...routes,
    },
  )
  return { ...showBalancer(view as BalancerView), linked, warnings: log.warnings }
}

useNock()

test('links to a group on a later page', async () => {
  const view = await read({ [GROUPS]: ok({ nextPageToken: 'two' }), [`${GROUPS}?two`]: listing })
  expect(view).toMatchObject({ linked: [GROUP], groups: [GROUP], endpoints: [], rows: HEALTHY })
})

testErrorReplies('the pool', 'compute.targetPools.get', (reply) => read({ [`GET ${POOL}`]: reply }))
testErrorReplies("a VM's health", 'compute.targetPools.get', (reply) => read({ [HEALTH]: reply }), {
  notFoundIsGone: false,
})

test.each([
  ['a 404', apiError(404, 'Not found')],
  ['an empty reply', ok({})],
])("%s for a VM's health gives no row, and its group is still expected", async (_name, reply) => {
  expect(await read({ [HEALTH]: reply })).toMatchObject({ groups: [GROUP], checked: true, rows: [] })
})

test("when the groups cannot be listed, their VMs are checked as the pool's own", async () => {
  expect(await read({ [GROUPS]: apiError(403, 'Forbidden') })).toMatchObject({
    linked: [],
    endpoints: ['a'],
    rows: HEALTHY,
    warnings: [expect.stringContaining("Could not list acme's instance groups")],
  })
})

test("when a group is gone, its VMs are checked as the pool's own", async () => {
  expect(await read({ [`GET ${GROUP}`]: apiError(404, 'Not found') })).toMatchObject({
    linked: [],
    endpoints: ['a'],
    rows: HEALTHY,
  })
})

test("a listing that misses a zone of the pool's region fails the read", async () => {
  const incomplete = ok({ items: { 'zones/us-east1-c': { warning: { code: 'UNREACHABLE' } } } })
  await expect(read({ [GROUPS]: incomplete })).rejects.toMatchObject({
    kind: 'transient',
    message: "the listing of acme's instance groups could not reach zones/us-east1-c",
  })
})

test('an empty reply for the pool fails the read', async () => {
  await expect(read({ [`GET ${POOL}`]: ok({}) })).rejects.toMatchObject(NOT_THE_RESOURCE)
})
