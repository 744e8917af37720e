import type { Watcher } from '../../health/watcher.js'
import type { GcpClient } from './api/client.js'
import type { GkeResource, Resource } from './resource.js'
import type { ListedMembers } from './state/members.js'
import type { StateTemplates } from './state/templates.js'

/** What every kind of target needs: the client, facts from state, and a way to name relatives of other kinds. */
export interface Site {
  client: GcpClient
  listedMembers: ListedMembers
  templates: StateTemplates
  watch(resource: Resource | GkeResource): Watcher
}
