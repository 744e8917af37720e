import { GcpClient } from '../../../clouds/gcp/client.js'
import { isServiceAccount } from '../../../clouds/identities.js'
import type { DiscoveryContext } from '../../kind.js'

const clients = new WeakMap<DiscoveryContext, GcpClient>()

/** All kinds on Google Cloud share one client, so that they log in once. */
export function gcpClient(context: DiscoveryContext): GcpClient {
  const client =
    clients.get(context) ?? new GcpClient(context.env, context.settings.identities.find(isServiceAccount))
  clients.set(context, client)
  return client
}
