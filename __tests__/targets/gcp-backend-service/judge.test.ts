import { expect, test } from '@jest/globals'
import type { BackendService, NetworkEndpoint } from '../../../src/clouds/gcp/types.js'
import {
  activeGroups,
  judgeBackendService,
  type BackendServiceSnapshot,
} from '../../../src/targets/gcp-backend-service/judge.js'
import { GROUP, health, showBalancer, vmPath } from '../gcp/fixtures.js'
import {
  drained,
  empty,
  failing,
  lostMember,
  managed,
  neg,
  NEG,
  serverless,
  service,
  steady,
  unmanaged,
  withListed,
} from './fixtures.js'

const NOTHING = {
  role: 'balancer',
  groups: [],
  endpoints: [],
  rows: [],
  checked: true,
  noticeMs: 35_000,
  hasUnmanaged: false,
  problems: [],
}
const HEALTHY = 'a healthy (HEALTHY)'
const UNHEALTHY = 'a sick (UNHEALTHY, health check fails)'
const notListed = (key: string, address: string) =>
  `${key} pending (not listed, ${address} is not listed yet)`
const inGroup = (...rows: string[]) => ({ groups: [GROUP], rows })
const inNeg = (...rows: string[]) => ({ hasUnmanaged: true, endpoints: ['a in pods'], rows })
const unreported = (name: string) => ({
  hasUnmanaged: true,
  blindSpot: `the API does not report the health of ${name}`,
})

const dualStack = (policy: string, v4: string, v6?: string) =>
  service([managed(health('a', v4, { ipv6HealthState: v6 }))], { ipAddressSelectionPolicy: policy })

const POD = { ipAddress: '10.0.0.1', port: 80 }
const OTHER_POD = { ipAddress: '10.0.0.2', port: 80 }
const V6 = { ipv6Address: 'fd00::1', port: 80 }
const onA = (endpoint: NetworkEndpoint) => ({ instance: 'a', ...endpoint })
const onePod = service([neg([onA(POD)], health('a', 'HEALTHY', POD))])
const hybrid = (fields: BackendService) => service([neg([POD], { ...POD, healthState: 'HEALTHY' })], fields)
const HYBRID_HEALTHY = {
  hasUnmanaged: true,
  endpoints: ['10.0.0.1:80 in pods'],
  rows: ['10.0.0.1:80 healthy (HEALTHY)'],
}
const POD_MISSING = {
  ...inNeg('a sick (missing, not in pods)', HEALTHY),
  problems: ['member-missing (certain after 1): a is missing from pods, though x.members lists it'],
}

test.each<[string, BackendServiceSnapshot, object]>([
  ['steady', steady, inGroup(HEALTHY)],
  ['failing', failing, inGroup(HEALTHY, 'b sick (UNHEALTHY, health check fails)')],
  [
    'no health state',
    service([managed(health('a'))]),
    inGroup('a pending (UNKNOWN, has the health state UNKNOWN)'),
  ],
  ['a check with default timing', { ...steady, check: {} }, { ...inGroup(HEALTHY), noticeMs: 15_000 }],
  ['empty', empty, { problems: ['no-backends (certain after 1): It has no backends'] }],
  [
    'drained',
    drained,
    {
      problems: ['no-backends (certain after 1): Every backend is drained or a failover, so nothing serves'],
    },
  ],
  ['drained, but only linked', { ...drained, whole: false }, { idle: 'all its backends are excluded' }],
  ['every backend excluded', service([]), { idle: 'all its backends are excluded' }],
  ['serverless', serverless, { checked: false, noticeMs: undefined, idle: 'its backends are never probed' }],
  ['serverless beside a group', service([{ type: 'unprobed-neg' }, managed()]), inGroup()],
  [
    'a backend of an unknown type',
    service([{ type: 'unknown', link: 'things/strange' }]),
    unreported('strange'),
  ],
  ['a backend with no link', service([{ type: 'unknown', link: '' }]), unreported('a backend')],

  [
    'dual stack: both states count',
    dualStack('IPV4_ONLY', 'HEALTHY', 'UNHEALTHY'),
    inGroup(HEALTHY, UNHEALTHY),
  ],
  ['IPv6 only: IPv4 is ignored', dualStack('IPV6_ONLY', 'HEALTHY', 'UNHEALTHY'), inGroup(UNHEALTHY)],
  ['IPv6 only, with one state', dualStack('IPV6_ONLY', 'UNHEALTHY'), inGroup(UNHEALTHY)],
  ['IPv6 preferred: either is enough', dualStack('PREFER_IPV6', 'UNHEALTHY', 'HEALTHY'), inGroup(HEALTHY)],
  [
    'IPv6 preferred, and both fail',
    dualStack('PREFER_IPV6', 'UNHEALTHY', 'UNHEALTHY'),
    inGroup(UNHEALTHY, UNHEALTHY),
  ],

  [
    'an empty unmanaged group beside a managed one',
    service([managed(), unmanaged([])]),
    { ...inGroup(), hasUnmanaged: true },
  ],
  [
    'an unmanaged group lost a member',
    lostMember,
    {
      hasUnmanaged: true,
      endpoints: ['a in web', 'b in web'],
      rows: ['b sick (missing, not in web)', HEALTHY],
      problems: ['member-missing (certain after 1): b is missing from web, though x.members lists it'],
    },
  ],

  [
    'an unmanaged group with no health yet',
    service([unmanaged(['a'])]),
    { hasUnmanaged: true, endpoints: ['a in web'] },
  ],
  [
    'a hybrid endpoint beside a pod, internal',
    service([neg([onA(POD), OTHER_POD])], { loadBalancingScheme: 'INTERNAL_MANAGED' }),
    unreported('pods'),
  ],
  ['one pod', onePod, inNeg(HEALTHY)],
  [
    'two pods on one VM',
    service([
      neg([onA(POD), onA(OTHER_POD)], health('a', 'HEALTHY', POD), health('a', 'UNHEALTHY', OTHER_POD)),
    ]),
    inNeg(HEALTHY, UNHEALTHY),
  ],
  [
    'health for another address',
    service([neg([onA(POD)], health('a', 'HEALTHY', OTHER_POD))]),
    inNeg(notListed('a', '10.0.0.1:80')),
  ],
  [
    'health for another port',
    service([neg([onA(POD)], health('a', 'HEALTHY', { ...POD, port: 81 }))]),
    inNeg(notListed('a', '10.0.0.1:80')),
  ],
  [
    'health for another VM',
    service([neg([onA(POD)], health('b', 'HEALTHY', POD))]),
    inNeg(notListed('a', '10.0.0.1:80')),
  ],
  ['an endpoint that is a whole VM', service([neg([onA({})], health('a', 'HEALTHY', POD))]), inNeg(HEALTHY)],
  ['an IPv6 endpoint', service([neg([onA(V6)], health('a', 'HEALTHY', V6))]), inNeg(HEALTHY)],
  [
    'health for another IPv6 address',
    service([neg([onA(V6)], health('a', 'HEALTHY', { ...V6, ipv6Address: 'fd00::2' }))]),
    inNeg(notListed('a', 'fd00::1:80')),
  ],
  ['the listed pod is there', withListed(onePod, NEG, { instance: vmPath('a'), ...POD }), inNeg(HEALTHY)],
  [
    'a pod that is listed by its VM alone is there',
    withListed(onePod, NEG, { instance: vmPath('a') }),
    inNeg(HEALTHY),
  ],
  [
    'the listed address is missing',
    withListed(onePod, NEG, { instance: vmPath('a'), ...OTHER_POD }),
    POD_MISSING,
  ],
  [
    'the listed port is missing',
    withListed(onePod, NEG, { instance: vmPath('a'), ...POD, port: 81 }),
    POD_MISSING,
  ],
  [
    'the listed host names are missing',
    withListed(
      service([neg([{ fqdn: 'a.test', port: 443 }])]),
      NEG,
      { fqdn: 'a.test' },
      { fqdn: 'b.test', port: 443 },
      { fqdn: 'c.test', port: 443, listedBy: 'x.more' },
    ),
    {
      hasUnmanaged: true,
      endpoints: ['a.test:443 in pods', 'b.test:443 in pods', 'c.test:443 in pods'],
      rows: [
        'b.test:443 sick (missing, not in pods)',
        'c.test:443 sick (missing, not in pods)',
        notListed('a.test:443', 'a.test:443'),
      ],
      problems: [
        'member-missing (certain after 1): b.test:443, c.test:443 are missing from pods, though x.members, x.more list them',
      ],
    },
  ],

  ['hybrid endpoints, global external', hybrid({ loadBalancingScheme: 'EXTERNAL_MANAGED' }), HYBRID_HEALTHY],
  [
    'hybrid endpoints, regional passthrough',
    hybrid({ loadBalancingScheme: 'INTERNAL', region: 'us-east1' }),
    HYBRID_HEALTHY,
  ],
  [
    'hybrid endpoints, regional external',
    hybrid({ loadBalancingScheme: 'EXTERNAL_MANAGED', region: 'us-east1' }),
    unreported('pods'),
  ],
  ['hybrid endpoints, internal', hybrid({ loadBalancingScheme: 'INTERNAL_MANAGED' }), unreported('pods')],
  [
    'hybrid endpoints, service mesh',
    hybrid({ loadBalancingScheme: 'INTERNAL_SELF_MANAGED' }),
    unreported('pods'),
  ],
  ['pods, internal', service(onePod.backends, { loadBalancingScheme: 'INTERNAL_MANAGED' }), inNeg(HEALTHY)],
])('%s', (_name, snapshot, differences) => {
  expect(showBalancer(judgeBackendService(snapshot))).toEqual({ ...NOTHING, ...differences })
})

test('every backend that takes traffic is read', () => {
  const backends = [{ group: 'web', capacityScaler: 0.5 }, {}, ...drained.service.backends!]
  expect(activeGroups({ backends })).toEqual(['web', ''])
})
