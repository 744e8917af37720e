import { createHash } from 'node:crypto'
import type { ChangeAction } from '../../core/plan.js'
import { member } from '../../core/json.js'
import type { Secrets, SecretSet } from '../secrets.js'
import { concealedJson } from './attributes.js'
import { differences, type Difference } from './differences.js'
import type { IgnoreList } from './ignored.js'
import type { ActionInvocationJson, Path, ResourceChangeJson } from './plan-json.js'
import type { RunValues } from './run-values.js'

const ID_LENGTH = 16
const PART_LENGTH = 8

/** Stored plan ids treat these as sizes in every resource, so the list must not change. A kind names its own. */
const SIZES_IN_ANY_RESOURCE = ['target_size', 'desired_capacity', 'node_count', 'desired_size']

/** Collects what a reviewer agrees to, and hashes it. No sensitive value and no path of this run enters. */
export class PlanIdentity {
  private readonly hashes = new Map<string, string[]>()
  private readonly folders: [folder: string, name: string][]

  /** @param folders Folders whose path differs between runs, by a name that does not. */
  constructor(
    private readonly secrets: Secrets,
    folders: Readonly<Record<string, string | string[]>>,
    private readonly ignored: IgnoreList,
    private readonly run: RunValues,
  ) {
    this.folders = Object.entries(folders)
      .flatMap(([name, paths]) =>
        [paths]
          .flat()
          .flatMap((folder) => [folder, folder.replaceAll('\\', '/')])
          .map((form): [string, string] => [form, `<${name}>`]),
      )
      .sort(([a], [b]) => b.length - a.length)
  }

  addResource(
    { address, previous_address, change }: ResourceChangeJson,
    action: ChangeAction,
    found: readonly Difference[],
    sizeAttribute: string | undefined,
  ): void {
    const isPlainUpdate =
      action === 'update' && previous_address === undefined && change.importing === undefined
    if (isPlainUpdate && this.areAllIgnored(address, found)) return
    const id = member(change.before_sensitive, 'id') === true ? null : member(change.before, 'id')
    const goesAway = action === 'delete' || action === 'forget'
    // A replacement is a new object, so all of it counts; how the old one has drifted does not.
    const whole =
      action === 'replace' ? differences({ ...change, before: null, before_sensitive: false }) : []
    const leaves =
      action === 'replace' ? [...found.filter((leaf) => isStable(leaf, sizeAttribute)), ...whole] : found
    const content = [
      change.actions,
      previous_address,
      change.importing,
      id,
      goesAway ? [] : this.counted(address, leaves, sizeAttribute),
    ]
    this.add(address, content, this.secrets.all)
  }

  addInvocation(invocation: ActionInvocationJson, found: readonly Difference[]): void {
    this.add(
      invocation.address,
      [invocation.lifecycle_action_trigger, this.counted(invocation.address, found)],
      this.secrets.all,
    )
  }

  addOutput(name: string, found: readonly Difference[]): void {
    if (this.areAllIgnored(`output.${name}`, found)) return
    this.add(`output.${name}`, this.counted(`output.${name}`, found), this.secrets.all)
  }

  /** For variables and files. A script that Terraform marks must still count, so only given secrets are left out. */
  addSource(key: string, content: unknown): void {
    this.add(key, this.ignored.coversSource(key) ? null : content, this.secrets.given)
  }

  finish(stackKey: string): { id: string; parts: Record<string, string> } {
    const parts = [...this.hashes]
      .map(([key, hashes]) => [key, sha256(hashes.sort().join())] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1))
    return {
      id: sha256(JSON.stringify([stackKey, parts])).slice(0, ID_LENGTH),
      parts: Object.fromEntries(parts.map(([key, hash]) => [key, hash.slice(0, PART_LENGTH)])),
    }
  }

  /** Another run may find that these values already match the state, and plan no change at all. */
  private areAllIgnored(address: string, leaves: readonly Difference[]): boolean {
    return leaves.length > 0 && leaves.every(({ path }) => this.ignored.covers(address, path))
  }

  /** An ignored leaf is dropped whole, since it may differ from the state in one plan and equal it in the other. */
  private counted(address: string, leaves: readonly Difference[], sizeAttribute?: string): unknown[] {
    const timeless = (value: unknown): unknown => mapStrings(value, this.run.withoutTimestamp)
    return leaves
      .filter(({ path }) => !this.ignored.covers(address, path))
      .map((leaf) => [
        timeless(leaf.path),
        isStable(leaf, sizeAttribute) ? leaf.before : null,
        timeless(leaf.after),
        leaf.unknown,
        leaf.sensitive,
      ])
  }

  private add(key: string, content: unknown, secrets: SecretSet): void {
    const json = concealedJson(content, (text) => this.withoutFolders(secrets.conceal(text)))
    const name = this.secrets.given.conceal(key)
    this.hashes.set(name, [...(this.hashes.get(name) ?? []), sha256(json)])
  }

  withoutFolders(text: string): string {
    return this.folders.reduce((result, [folder, name]) => result.replaceAll(folder, name), text)
  }
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change))
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]),
  )
}

/** False when the old value is a computed one, or a size that an autoscaler may have set. */
export function isStable({ path, unknown }: Difference, sizeAttribute?: string): boolean {
  return !unknown && !isSize(path, sizeAttribute)
}

export function isSize(path: Path, sizeAttribute?: string): boolean {
  return [...SIZES_IN_ANY_RESOURCE, sizeAttribute].includes(String(path.at(-1)))
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}
