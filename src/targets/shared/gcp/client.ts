import type { Watcher } from '../../../health/watcher.js'
import type { GcpClient } from '../../../clouds/gcp/client.js'
import type { GkeResource, Resource } from '../../../clouds/gcp/resource.js'
import type { ListedMembers } from './listed-members.js'
import type { StateTemplates } from '../../gcp-mig/state-templates.js'

/** What every kind of target needs: the client, facts from state, and a way to name relatives of other kinds. */
export interface Site {
  client: GcpClient
  listedMembers: ListedMembers
  templates: StateTemplates
  watch(resource: Resource | GkeResource): Watcher
}
