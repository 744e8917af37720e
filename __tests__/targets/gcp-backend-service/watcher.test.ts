import { expect, test } from '@jest/globals'
import type { BalancerView } from '../../../src/health/view.js'
import { watchBackendService } from '../../../src/targets/gcp-backend-service/watcher.js'
import {
  CHECK,
  check,
  GROUP,
  health,
  link,
  manager,
  resource,
  showBalancer,
  vmPath,
} from '../gcp/fixtures.js'
import {
  apiError,
  NOT_THE_RESOURCE,
  ok,
  readWith,
  testErrorReplies,
  useNock,
  WHOLE,
  type Routes,
} from '../gcp/mock-api.js'
import { INSTANCE_GROUP, NEG, steady } from './fixtures.js'

const FRONT = 'projects/acme/global/backendServices/front'
const SERVICE = `GET ${FRONT}`
const HEALTH = `POST ${FRONT}/getHealth`
const MANAGER = `GET ${GROUP}`
const MEMBERS = `POST ${INSTANCE_GROUP}/listInstances`
const ENDPOINTS = `POST ${NEG}/listNetworkEndpoints`
const NOT_FOUND = apiError(404, 'Not found')

async function read(routes: Routes, scope = WHOLE) {
  const steadyRoutes = {
    [SERVICE]: ok(steady.service),
    [HEALTH]: ok({ healthStatus: [health('a', 'HEALTHY')] }),
    [MANAGER]: ok(manager()),
    [`GET ${CHECK}`]: ok(check),
  }
  const { view, linked } = await readWith(
    (client) => watchBackendService(client, resource(FRONT), new Map()),
    { ...steadyRoutes, ...routes },
    scope,
  )
  return { ...showBalancer(view as BalancerView), linked }
}

const withNeg = {
  [SERVICE]: ok({ ...steady.service, backends: [{ group: link(NEG) }] }),
  [ENDPOINTS]: ok({ items: [{ networkEndpoint: { instance: 'a' } }], nextPageToken: 'two' }),
}

useNock()

test('links to a managed group', async () => {
  expect(await read({})).toMatchObject({ linked: [GROUP], groups: [GROUP], rows: ['a healthy (HEALTHY)'] })
})

test('a group with no manager is unmanaged, and every page of its members is read', async () => {
  const view = await read({
    [MANAGER]: NOT_FOUND,
    [MEMBERS]: ok({ items: [{ instance: link(vmPath('a')) }], nextPageToken: 'two' }),
    [`${MEMBERS}?two`]: ok({ items: [{ instance: link(vmPath('b')) }] }),
  })
  expect(view).toMatchObject({ linked: [], endpoints: ['a in web', 'b in web'] })
})

test('reads every page of network endpoints', async () => {
  const view = await read({
    ...withNeg,
    [`${ENDPOINTS}?two`]: ok({ items: [{ networkEndpoint: { instance: 'b' } }] }),
  })
  expect(view.endpoints).toEqual(['a in pods', 'b in pods'])
})

testErrorReplies('the service', 'compute.backendServices.get', (reply) => read({ [SERVICE]: reply }))
testErrorReplies('its health', 'compute.backendServices.get', (reply) => read({ [HEALTH]: reply }))
testErrorReplies(
  "a group's manager",
  'compute.instanceGroupManagers.get',
  (reply) => read({ [MANAGER]: reply }),
  { notFoundIsGone: false },
)
testErrorReplies('the second page of endpoints', 'compute.networkEndpointGroups.get', (reply) =>
  read({ ...withNeg, [`${ENDPOINTS}?two`]: reply }),
)

test('a linked service that is gone has no backends', async () => {
  const view = await read({ [SERVICE]: NOT_FOUND }, { ...WHOLE, whole: false, linkedFrom: [GROUP] })
  expect(view).toMatchObject({ groups: [], idle: 'all its backends are excluded', problems: [] })
})

test.each([SERVICE, MANAGER, `GET ${CHECK}`])('an empty reply to %s fails the read', async (route) => {
  await expect(read({ [route]: ok({}) })).rejects.toMatchObject(NOT_THE_RESOURCE)
})

test('an empty health reply still expects the group to be healthy', async () => {
  expect(await read({ [HEALTH]: ok({}) })).toMatchObject({ groups: [GROUP], checked: true, rows: [] })
})

test('a health reply that is not JSON fails the read', async () => {
  await expect(read({ [HEALTH]: [200, '<html>Sign in</html>'] })).rejects.toMatchObject({
    kind: 'transient',
    message: 'the reply is not JSON',
  })
})
