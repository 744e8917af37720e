import { PROJECT, startGcp, ZONE } from '../../../emulator/gcp/index.js'
import { gcpLeftovers } from './gcp-leftovers.js'
import { testLifecycle } from './lifecycle.js'

// Unlike the other modules' tests, this one has the module create its identity.
const release = (RELEASE: string) => ({
  project: PROJECT,
  name: 'web',
  zone: ZONE,
  server_environment: { RELEASE },
  autoscaling: { min: 2, max: 4 },
  load_balancer: { certificate_ids: [`projects/${PROJECT}/global/sslCertificates/web`] },
})

testLifecycle({
  module: 'gcp-autohealing-mig',
  start: startGcp,
  releases: { first: release('1'), update: release('2'), broken: release('emulate:crash-loop') },
  targets: ['gcp-mig web', 'gcp-backend-service web'],
  brokenGroup: 'web',
  leftovers: gcpLeftovers,
})
