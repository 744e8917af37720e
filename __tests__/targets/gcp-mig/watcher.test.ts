import { expect, test } from '@jest/globals'
import { watchGroup } from '../../../src/targets/gcp-mig/watcher.js'
import { CHECK, check, GROUP, link, manager, resource, version, ZONE } from '../gcp/fixtures.js'
import {
  apiError,
  NOT_THE_RESOURCE,
  ok,
  readWith,
  testErrorReplies,
  useNock,
  type Routes,
} from '../gcp/mock-api.js'
import { applied, healthy, outOfQuota, steady } from './fixtures.js'

const MANAGER = `GET ${GROUP}`
const MEMBERS = `POST ${GROUP}/listManagedInstances`
const ERRORS = `GET ${GROUP}/listErrors`
const SERVICES = 'GET projects/acme/aggregated/backendServices'
const FRONT = 'projects/acme/global/backendServices/front'

const read = (routes: Routes) =>
  readWith((client) => watchGroup(client, resource(GROUP), { byPath: new Map(), unused: [] }, applied()), {
    [MANAGER]: ok(steady.manager),
    [MEMBERS]: ok({ managedInstances: steady.instances }),
    [ERRORS]: ok({}),
    [SERVICES]: ok({}),
    [`GET ${CHECK}`]: ok(check),
    ...routes,
  })

const firstPage = ok({ managedInstances: [healthy('a')], nextPageToken: 'two' })

useNock()

test('reads every page of members, and counts a repeated member once', async () => {
  const { view } = await read({
    [MEMBERS]: firstPage,
    [`${MEMBERS}?two`]: ok({ nextPageToken: 'three' }),
    [`${MEMBERS}?three`]: ok({ managedInstances: [healthy('a'), healthy('b')] }),
  })
  expect(view).toMatchObject({ members: [{ name: 'a' }, { name: 'b' }], unsettled: undefined })
})

test('links to a backend service on a later page', async () => {
  const front = { selfLink: link(FRONT), backends: [{ group: link(`${ZONE}/instanceGroups/web`) }] }
  const { linked } = await read({
    [SERVICES]: ok({ nextPageToken: 'two' }),
    [`${SERVICES}?two`]: ok({ items: { global: { backendServices: [front] } } }),
  })
  expect(linked).toEqual([FRONT])
})

testErrorReplies('the manager', 'compute.instanceGroupManagers.get', (reply) => read({ [MANAGER]: reply }))
testErrorReplies('the second page of members', 'compute.instanceGroupManagers.list', (reply) =>
  read({ [MEMBERS]: firstPage, [`${MEMBERS}?two`]: reply }),
)
testErrorReplies('the health check', 'compute.healthChecks.get', (reply) => read({ [`GET ${CHECK}`]: reply }))

test('a 429 and a 500 are retried', async () => {
  const { view } = await read({
    [MANAGER]: [apiError(429, 'Slow down'), apiError(500, 'Internal error'), ok(steady.manager)],
  })
  expect(view).toMatchObject({ desired: 2, unsettled: undefined })
})

test('an empty reply for the manager fails the read', async () => {
  await expect(read({ [MANAGER]: ok({}) })).rejects.toMatchObject(NOT_THE_RESOURCE)
})

test('an empty reply for the members leaves the group short', async () => {
  const { view } = await read({ [MEMBERS]: ok({}) })
  expect(view).toMatchObject({
    desired: 2,
    members: [],
    unsettled: 'it has 0 instances, and a target size of 2',
  })
})

test.each([{ targetSize: 3 }, { versions: [version('v3')] }])(
  'a manager that changes to %j while its members are read fails the read',
  async (change) => {
    await expect(read({ [MANAGER]: [ok(manager()), ok(manager(change))] })).rejects.toMatchObject({
      kind: 'changed',
      message: 'its size or versions',
    })
  },
)

test("a listing of backend services that misses the group's region fails the read", async () => {
  await expect(read({ [SERVICES]: ok({ unreachables: ['regions/us-east1'] }) })).rejects.toMatchObject({
    kind: 'transient',
    message: "the listing of acme's backend services could not reach regions/us-east1",
  })
})

test('a denied listing of backend services or errors is only a warning', async () => {
  const denied = apiError(403, 'Forbidden')
  const { view, log } = await read({
    [MEMBERS]: ok({ managedInstances: outOfQuota.instances }),
    [SERVICES]: denied,
    [ERRORS]: denied,
  })
  expect(view.problems).toMatchObject([{ code: 'quota-exceeded' }])
  expect(log.warnings).toEqual([
    "Could not list acme's backend services, so those outside this stack are not gated: compute.backendServices.list was denied: Forbidden",
    'Could not list the errors of web: compute.instanceGroupManagers.list was denied: Forbidden',
  ])
})
