import { PROJECT, REGION, startGcp } from '../../../emulator/gcp/index.js'
import { gcpLeftovers } from './gcp-leftovers.js'
import { testLifecycle } from './lifecycle.js'

const release = (machine_type: string, labels = {}) => ({
  project: PROJECT,
  name: 'apps',
  region: REGION,
  deletion_protection: false,
  service_account: { email: `nodes@${PROJECT}.iam.gserviceaccount.com` },
  control_plane: { authorized_networks: { vpn: '10.99.0.0/16' } },
  firewall: { webhook_ports: [8443], egress: true },
  node_pools: {
    web: { machine_type, labels },
    batch: { machine_type, spot: true, zones: [`${REGION}-a`], autoscaling: { min: 1, max: 3 } },
  },
})

testLifecycle({
  module: 'gcp-gke',
  start: startGcp,
  releases: {
    first: release('e2-standard-2'),
    update: release('e2-standard-4'),
    broken: release('e2-standard-4', { release: 'never-healthy' }),
  },
  targets: ['gke-cluster apps', 'gke-node-pool apps/web', 'gke-node-pool apps/batch'],
  passesAs: 'unverified',
  brokenGroup: 'apps/web',
  // GKE's own templates are not the module's.
  leftovers: (gcp) => gcpLeftovers(gcp).filter((path) => !path.includes('/instanceTemplates/gke-')),
})
