import { expect, test } from '@jest/globals'
import { PROJECT, REGION, startGcp } from '../../../emulator/gcp/index.js'
import { gcpLeftovers } from './gcp-leftovers.js'
import { testLifecycle } from './lifecycle.js'

const cloudInit = (image: string, ports: number[]) =>
  `#cloud-config\nruncmd:\n  - docker run ${ports.map((port) => `-p ${port}:${port}`).join(' ')} ${image}\n`

const identity = (tier: string) => ({
  service_account: { email: `${tier}@${PROJECT}.iam.gserviceaccount.com` },
})

const release = (runner: string, proxy: string) => ({
  project: PROJECT,
  name: 'ci',
  region: REGION,
  runner: identity('runner'),
  proxy: identity('proxy'),
  runner_cloud_init: cloudInit(runner, [8080, 9091]),
  proxy_cloud_init: cloudInit(proxy, [8443, 8080, 5000]),
  external_load_balancer: {
    certificate_id: `projects/${PROJECT}/locations/global/certificates/ci`,
    domain: 'ci.example.com',
  },
})

const update = release('runner:2', 'proxy:2')

testLifecycle({
  module: 'gcp-runner-proxy',
  start: startGcp,
  releases: {
    first: release('runner:1', 'proxy:1'),
    update,
    broken: release('runner:2', 'emulate:crash-loop'),
  },
  targets: [
    'gcp-mig ci-runner',
    'gcp-mig ci-proxy',
    'gcp-backend-service ci-external-https',
    'gcp-backend-service ci-external-http',
    'gcp-backend-service ci-internal',
  ],
  brokenGroup: 'ci-proxy',
  leftovers: gcpLeftovers,

  whileHealthy(gcp, run) {
    test('the gate is red when the load balancers reject instances that autohealing accepts', async () => {
      const { cloud } = gcp()
      const rejecting = ['ci-external-https', 'ci-internal']
      cloud.change(() => rejecting.forEach((name) => cloud.rejecting.add(name)))
      const { exitCode, report } = await run('gate', update, { timeout: '10s' })
      cloud.change(() => cloud.rejecting.clear())

      expect(exitCode).toBe(1)
      const opinions = report.targets.find(({ name }) => name === 'ci-proxy')?.instances[0]?.balancers ?? []
      expect(Object.fromEntries(opinions.map(({ name, healthy }) => [name, healthy]))).toEqual({
        'ci-external-http': true,
        'ci-external-https': false,
        'ci-internal': false,
      })
    })
  },
})
