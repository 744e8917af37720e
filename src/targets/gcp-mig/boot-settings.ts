// The part of a VM's configuration that takes effect only when the VM boots, such as its startup script.
import { createHash } from 'node:crypto'
import type { Manager, Template } from '../../clouds/gcp/types.js'

export interface BootSettings {
  /** A hash of the settings. */
  digest: string
  /**
   * When the settings came to be, or Infinity if that is unknown. A VM that started earlier may have booted
   * with other settings.
   */
  since: number
  /**
   * True when even a VM that started after `since` may have booted with other settings, because the group may
   * have been set to another template at that time.
   */
  ambiguous: boolean
}

type Item = [key: string, value: string]

/** Metadata keys that take effect on a running VM. Any other key may be one that is only read at boot. */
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
 * Whether the group may have used `other` after `template` was created: `other` is newer, or `template` is
 * older than the group. The API does not say when a group was set to a template, so the template's creation
 * time is normally used instead. In these cases that time would be too early.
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
