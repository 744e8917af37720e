import { text, type Attributes } from '../attributes.js'
import { nameOf } from '../../../clouds/gcp/resource.js'

/**
 * The `projects/P/zones/Z` or `projects/P/regions/R` of a resource that has no self link. Its id starts with
 * `PROJECT/LOCATION`, which tells what the provider's defaults left null in state.
 */
export function scopeOf(values: Attributes, location: 'zone' | 'region'): string {
  const [project = '', place] = text(values, 'id')?.split('/') ?? []
  return `projects/${text(values, 'project') ?? project}/${location}s/${nameOf(text(values, location) ?? place)}`
}
