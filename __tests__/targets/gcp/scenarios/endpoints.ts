import { describe, expect } from '@jest/globals'
import { ERRORS, REGION } from '../../../../emulator/gcp/index.js'
import { BRIEF, NEVER_HEALTHY, scenario, type Stage } from '../stage/index.js'

function serverless({ gcp }: Stage) {
  const body = { name: 'run', networkEndpointType: 'SERVERLESS' }
  return gcp.resources.insert(`projects/demo/regions/${REGION}/networkEndpointGroups`, body)
}

function pods(stage: Stage, ports: number[]) {
  const instance = stage.seed.instance('node')
  return stage.seed.endpointGroup(
    'pods',
    ports.map((port, index) => ({ instance, port, ipAddress: `10.8.0.${index}` })),
  )
}

function servingPortCheck({ seed }: Stage) {
  return {
    healthChecks: [
      seed.healthCheck('serving', { httpHealthCheck: { portSpecification: 'USE_SERVING_PORT' } }),
    ],
  }
}

describe('unmanaged groups and network endpoint groups', () => {
  scenario('an unmanaged group passes when every member is healthy', async (stage) => {
    const pets = stage.seed.instanceGroup('pets', [stage.seed.instance('rex'), stage.seed.instance('tom')])
    const outcome = await stage.gate([stage.balancer('front', [pets])], BRIEF)
    expect(outcome.verdict).toBe('healthy: front: 2 of 2 instances healthy')
  })

  scenario("an unmanaged group's unhealthy member is named, also on a later page", async (stage) => {
    const members = [stage.seed.instance('rex'), stage.seed.instance('tom', NEVER_HEALTHY)]
    stage.gcp.cloud.pageSize = 1
    const outcome = await stage.gate(
      [stage.balancer('front', [stage.seed.instanceGroup('pets', members)])],
      BRIEF,
    )
    expect(outcome.verdict).toBe(
      'health-timeout: front: 1 of 2 instances healthy after 10s; tom: load balancer front: health check fails',
    )
  })

  scenario('a load balancer with no members never passes', async (stage) => {
    const front = stage.balancer('front', [stage.seed.instanceGroup('pets', [])])
    expect((await stage.gate([front], BRIEF)).verdict).toBe(
      'health-timeout: front: nothing is behind it after 10s',
    )
  })

  scenario('an empty unmanaged group does not pass for empty by design', async (stage) => {
    const front = stage.balancer('front', [
      stage.group('web', { targetSize: 0 }),
      stage.seed.instanceGroup('pets', []),
    ])
    expect((await stage.gate([front], BRIEF)).verdict).toBe(
      'health-timeout: front: nothing is behind it after 10s',
    )
  })

  scenario(
    'hybrid endpoints that Envoy probes have no status, so the service is unverified',
    async (stage) => {
      const onPremises = stage.seed.endpointGroup('rack', [{ ipAddress: '192.168.0.1', port: 8080 }])
      const envoy = { loadBalancingScheme: 'INTERNAL_MANAGED' }
      const [alone, mixed] = [
        stage.balancer('alone', [onPremises], envoy),
        stage.balancer('mixed', [onPremises, pods(stage, [8080])], envoy),
      ]
      stage.traffic.inject({ match: /alone\/getHealth/, reply: ERRORS.unavailable })
      expect((await stage.gate([alone], BRIEF)).verdict).toBe(
        'unverified: alone: the API does not report the health of rack',
      )
      expect((await stage.gate([mixed], BRIEF)).verdict).toBe(
        'unverified: mixed: 1 of 1 instance healthy; the API does not report the health of rack',
      )
    },
  )

  scenario('several pods on one node count as one instance', async (stage) => {
    const front = stage.balancer('front', [pods(stage, [8080, 8080])], servingPortCheck(stage))
    expect((await stage.gate([front], BRIEF)).verdict).toBe('healthy: front: 1 of 1 instance healthy')
  })

  scenario('one unhealthy pod makes its node unhealthy', async (stage) => {
    const front = stage.balancer('front', [pods(stage, [8080, 9090])], servingPortCheck(stage))
    expect((await stage.gate([front], BRIEF)).verdict).toMatch(
      /^health-timeout: front: 0 of 1 .*health check fails$/,
    )
  })

  scenario("a pod with no row is not covered by its neighbour's", async (stage) => {
    const front = stage.balancer('front', [pods(stage, [8080, 8080])], servingPortCheck(stage))
    stage.traffic.inject({
      match: /getHealth/,
      edit: (reply: { healthStatus: [] }) => reply.healthStatus.pop(),
    })
    expect((await stage.gate([front], BRIEF)).verdict).toMatch(
      /^health-timeout: .*10.8.0.1:8080 is not listed yet$/,
    )
  })

  scenario(
    'a service with only serverless backends is unverified, and is not asked for health',
    async (stage) => {
      const outcome = await stage.gate(
        [stage.balancer('front', [serverless(stage)], { healthChecks: [] })],
        BRIEF,
      )
      expect(outcome.verdict).toBe('unverified: front: its backends are never probed')
      expect(stage.traffic.count(/getHealth/)).toBe(0)
    },
  )

  scenario("an IPv6 pod with no row is not covered by its neighbour's", async (stage) => {
    const instance = stage.seed.instance('node')
    const endpoints = ['fd20::1', 'fd20::2'].map((ipv6Address) => ({ instance, ipv6Address, port: 8080 }))
    const front = stage.balancer('front', [stage.seed.endpointGroup('pods', endpoints)])
    stage.traffic.inject({
      match: /getHealth/,
      edit: (reply: { healthStatus: object[] }) =>
        (reply.healthStatus = [{ ...reply.healthStatus[0], ipv6Address: 'fd20::1' }]),
    })
    expect((await stage.gate([front], BRIEF)).verdict).toMatch(
      /^health-timeout: .*fd20::2:8080 is not listed yet$/,
    )
  })
})
