import type { Cloud } from './cluster.js'

const PROJECT = 'compute/v1/projects/demo/zones/us-central1-a'

/** The metadata server and the Compute calls that the GCP adapter uses. */
export const gcp: Cloud = {
  nodeName: (role, index) => `demo-${role}s-${index}`,

  settings: (url) => ({
    MASTER_GROUP_URL: `${url}/api/${PROJECT}/instanceGroupManagers/master`,
    WORKER_GROUP_URL: `${url}/api/${PROJECT}/instanceGroupManagers/worker`,
  }),

  metadata(node, path, request) {
    if (request.headers['metadata-flavor'] !== 'Google') return undefined
    return {
      'instance/name': node.name,
      'instance/network-interfaces/0/ip': node.address,
      'instance/zone': 'projects/1234/zones/us-central1-a',
      'project/project-id': 'demo',
      'instance/service-accounts/default/token': JSON.stringify({ access_token: `secret-${node.name}` }),
    }[path.replace('computeMetadata/v1/', '')]
  },

  authenticates: (node, request) => request.headers.authorization === `Bearer secret-${node.name}`,

  api({ cluster }, path, request) {
    const [collection, name] = path.slice(PROJECT.length + 1).split('/')
    if (collection === 'instances') {
      const node = cluster.listed().find((other) => other.name === name)
      if (!node || node.recreating) return { status: 404 }
      return { status: 200, body: JSON.stringify({ networkInterfaces: [{ networkIP: node.address }] }) }
    }
    if (request.method !== 'POST') return { status: 404 }
    // Two to a page, so that every cluster of three needs the page token.
    const start = Number(new URL(request.url!, cluster.url).searchParams.get('pageToken'))
    const members = cluster.listed().filter((node) => node.role === name)
    const page = {
      managedInstances: members
        .slice(start, start + 2)
        .map((node) => ({ instance: `https://www.googleapis.com/${PROJECT}/instances/${node.name}` })),
      nextPageToken: start + 2 < members.length ? String(start + 2) : undefined,
    }
    return { status: 200, body: JSON.stringify(page) }
  },
}
