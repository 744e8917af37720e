// The part of a VM's configuration that it may read only when it boots.
import { createHash } from 'node:crypto'
import type { Manager, Template } from '../../clouds/gcp/types.js'

export interface BootSettings {
  /** Equal for equal settings. */
  digest: string
  /** A VM that started before this time may have booted with other settings. Infinity when it is unknown. */
  since: number
  /** Whether a VM that started after that time may have too, on another template that the group was set to. */
  ambiguous: boolean
}

type Item = [key: string, value: string]

/** Metadata that takes effect on a running VM. A script or an image may read any other key at boot. */
const LIVE_KEYS =
  /^(ssh-keys|sshKeys|block-project-ssh-keys|windows-keys|enable-(oslogin.*|osconfig|guest-attributes)|serial-port-.*|(windows-)?shutdown-script.*)$/

/** `template` is absent when neither state nor the API shows the one at `path`. */
export function bootSettings(
  path: string,
  template: Template | undefined,
  manager: Manager,
  unusedTemplates: readonly Template[],
): BootSettings {
  const parts = [
    { items: template ? itemsOf(template) : [path], time: template?.creationTimestamp },
    {
      items: readAtBoot(Object.entries(manager.allInstancesConfig?.properties?.metadata ?? {})),
      time: manager.status?.allInstancesConfig?.currentRevision,
    },
  ].filter(({ items }) => items.length > 0)
  return {
    digest: createHash('sha256')
      .update(JSON.stringify(parts.map(({ items }) => items)))
      .digest('hex'),
    since: Math.max(...parts.map(({ time }) => Date.parse(time ?? '') || Infinity)),
    ambiguous:
      template !== undefined && unusedTemplates.some((other) => mayHaveReplaced(template, other, manager)),
  }
}

/**
 * The API does not say when a group took a template, so the template's creation stands in for that time.
 * It cannot when the group may have run `other` later: `other` is newer, or the template predates the group.
 */
function mayHaveReplaced(template: Template, other: Template, manager: Manager): boolean {
  const createdAt = ({ creationTimestamp }: Template | Manager): number => Date.parse(creationTimestamp ?? '')
  return (
    other.properties?.machineType === template.properties?.machineType &&
    JSON.stringify(itemsOf(other)) !== JSON.stringify(itemsOf(template)) &&
    [other, manager].some((resource) => createdAt(resource) >= createdAt(template))
  )
}

function itemsOf({ properties }: Template): Item[] {
  return readAtBoot((properties?.metadata?.items ?? []).map(({ key = '', value = '' }) => [key, value]))
}

function readAtBoot(items: readonly Item[]): Item[] {
  return items.filter(([key]) => !LIVE_KEYS.test(key)).sort(([a], [b]) => (a < b ? -1 : 1))
}
