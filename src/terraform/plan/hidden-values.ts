import { member } from '../../core/json.js'
import type { Block } from '../hcl/parser.js'
import { differences, holdsTrue } from './differences.js'
import { actionOf, invocationChange, type PlanJson } from './plan-json.js'
import { FILE_CALL } from './source-files.js'

/**
 * Whether the content of a file could be applied without showing in the plan: the plan sets a sensitive
 * value, or a file is read for a provisioner or for an argument that is unknown until the apply.
 *
 * @param blocks The configuration of the root and all its modules.
 */
export function mayHideFiles(plan: PlanJson, blocks: readonly Block[]): boolean {
  const resources = (plan.resource_changes ?? []).filter((resource) => actionOf(resource) !== undefined)
  const changes = [
    ...resources.map(({ change }) => change),
    ...(plan.action_invocations ?? []).map(invocationChange),
    ...Object.values(plan.output_changes ?? {}),
  ]
  if (changes.some((change) => differences(change).some(({ sensitive }) => sensitive?.after))) return true

  const readsFile = fileReader(blocks)
  const holdsRead = ({ attributes, blocks: inner }: Block): boolean =>
    [...attributes.values()].some(({ source }) => readsFile(source)) || inner.some(holdsRead)
  return blocks
    .filter((block) => block.type === 'resource' && holdsRead(block))
    .some(({ labels, attributes, blocks: inner }) => {
      const names = [
        ...[...attributes].filter(([, { source }]) => readsFile(source)).map(([name]) => name),
        ...inner
          .filter(holdsRead)
          .map((block) => (block.type === 'dynamic' ? block.labels.join() : block.type)),
      ]
      return resources.some(
        ({ type, name, change }) =>
          type === labels[0] &&
          name === labels[1] &&
          names.some((key) => key === 'provisioner' || holdsTrue(member(change.after_unknown, key))),
      )
    })
}

/** Returns a function that tells whether an expression reads a file, directly or through local values. */
function fileReader(blocks: readonly Block[]): (source: string) => boolean {
  const locals = blocks.filter(({ type }) => type === 'locals').flatMap(({ attributes }) => [...attributes])
  const reading = new Set<string>()
  const readsFile = (source: string): boolean =>
    source.search(FILE_CALL) >= 0 ||
    [...source.matchAll(/\blocal\.([\w-]+)/g)].some(([, name = '']) => reading.has(name))
  for (let size = -1; size !== reading.size;) {
    size = reading.size
    for (const [name, { source }] of locals) if (readsFile(source)) reading.add(name)
  }
  return readsFile
}
