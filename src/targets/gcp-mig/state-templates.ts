import { pathOf } from '../../clouds/gcp/resource.js'
import type { Template } from '../../clouds/gcp/types.js'
import { isObject } from '../../core/json.js'
import type { StateResource } from '../../core/state.js'
import { blocks, text, type Attributes } from '../shared/attributes.js'

/** The instance templates in state, in the API's shape, with only their age, machine type and metadata. */
export interface StateTemplates {
  byPath: ReadonlyMap<string, Template>
  /** The templates that no group in state is set to. */
  unused: readonly Template[]
}

export function templatesIn(resources: readonly StateResource[]): StateTemplates {
  const ofType = (type: RegExp): Attributes[] =>
    resources.filter((resource) => type.test(resource.type)).map(({ values }) => values)
  const byPath = new Map(
    ofType(/^google_compute_(region_)?instance_template$/).map((values) => [
      pathOf(text(values, 'self_link') ?? text(values, 'id')),
      toTemplate(values),
    ]),
  )
  const used = new Set(
    ofType(/^google_compute_(region_)?instance_group_manager$/)
      .flatMap((values) => blocks(values, 'version'))
      .map((version) => pathOf(text(version, 'instance_template'))),
  )
  return { byPath, unused: [...byPath].filter(([path]) => !used.has(path)).map(([, template]) => template) }
}

function toTemplate(values: Attributes): Template {
  const metadata = isObject(values.metadata) ? values.metadata : {}
  const items = Object.keys(metadata).map((key) => ({ key, value: text(metadata, key) }))
  const script = text(values, 'metadata_startup_script')
  if (script) items.push({ key: 'startup-script', value: script })
  return {
    creationTimestamp: text(values, 'creation_timestamp'),
    properties: { machineType: text(values, 'machine_type'), metadata: { items } },
  }
}
