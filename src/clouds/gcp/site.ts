import type { Watcher } from '../../health/watcher.js'
import type { GcpClient } from './api/client.js'
import type { GkeResource, Resource } from './resource.js'

/** What every kind of target needs: the client, and a way to name relatives of other kinds. */
export interface Site {
  client: GcpClient
  watch(resource: Resource | GkeResource): Watcher
}
