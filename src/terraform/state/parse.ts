import { Failure, invalidInput } from '../../core/failure.js'
import { EMPTY_STATE, type State, type StateOutput, type StateResource } from '../../core/state.js'
import { MIB } from '../../core/text-file.js'
import { isObject, member, scalarsIn, tryParseJson, type JsonObject } from '../../core/json.js'
import { markedValues } from '../session-secrets.js'

export const MAX_STATE_MIB = 256

type Outputs = Record<string, { value?: unknown; sensitive?: boolean }>
type OnSecret = (secret: string) => void

interface ShownModule {
  resources?: {
    address: string
    mode: string
    type: string
    deposed_key?: string
    values?: JsonObject
    sensitive_values?: unknown
  }[]
  child_modules?: ShownModule[]
}

/** State as `show -json` prints it, alone or inside a plan. */
export interface ShownState {
  values?: { outputs?: Outputs; root_module?: ShownModule }
}

/** One step of a path in raw state: an attribute's name, or a key with its type. */
interface Step {
  value: string | { value: string | number }
}

interface RawState {
  outputs?: Outputs
  resources?: {
    module?: string
    mode: string
    type: string
    name: string
    instances: {
      index_key?: string | number
      deposed?: string
      attributes?: JsonObject
      sensitive_attributes?: Step[][]
    }[]
  }[]
}

/**
 * Parses the output of `terraform show -json` or `terraform state pull`. Calls `onSecret` with each sensitive
 * value.
 */
export function parseState(text: string, onSecret: OnSecret = () => undefined): State {
  if (text.length > MAX_STATE_MIB * MIB)
    throw invalidInput('state', `is larger than the limit of ${MAX_STATE_MIB} MiB.`)
  const json = tryParseJson(text.trim())
  if (!isObject(json)) throw new UnreadableState(text.trim() === '' ? 'is empty' : 'is not a JSON object')
  if ('planned_values' in json) throw new UnreadableState('is a plan, not a state')
  if ('encrypted_data' in json) throw new UnreadableState('is encrypted')
  if (!('format_version' in json) && json.version !== 4)
    throw new UnreadableState('is not a state of Terraform 0.12 or later')
  try {
    return 'format_version' in json ? readShownState(json, onSecret) : readRawState(json, onSecret)
  } catch (error) {
    throw error instanceof TypeError
      ? new UnreadableState('does not have the shape of a Terraform state')
      : error
  }
}

export function readShownState({ values }: ShownState, onSecret: OnSecret): State {
  if (values === undefined) return EMPTY_STATE
  const resources: StateResource[] = []
  const visit = (module: ShownModule): void => {
    for (const { address, mode, type, values = {}, ...object } of module.resources ?? []) {
      reportSecrets(onSecret, markedValues(values, object.sensitive_values))
      if (isManaged(mode) && object.deposed_key === undefined)
        resources.push(toResource(address, type, values))
    }
    module.child_modules?.forEach(visit)
  }
  visit(values.root_module ?? {})
  return { resources, outputs: readOutputs(values.outputs, onSecret) }
}

function readRawState(state: RawState, onSecret: OnSecret): State {
  if (state.resources === undefined) throw new TypeError('No list of resources.')
  const resources: StateResource[] = []
  for (const { module, mode, type, name, instances } of state.resources) {
    for (const { index_key: key, attributes: values = {}, ...object } of instances) {
      for (const path of object.sensitive_attributes ?? [])
        reportSecrets(onSecret, path.reduce<unknown>(valueAtStep, values))
      if (!isManaged(mode) || object.deposed !== undefined) continue
      const index = key === undefined ? '' : `[${JSON.stringify(key)}]`
      resources.push(toResource(`${module ? `${module}.` : ''}${type}.${name}${index}`, type, values))
    }
  }
  return { resources, outputs: readOutputs(state.outputs, onSecret) }
}

/**
 * Throws on an unknown mode. Otherwise a damaged resource would be skipped like a data source, and never be
 * watched.
 */
function isManaged(mode: string): boolean {
  if (!['managed', 'data', 'ephemeral'].includes(mode)) throw new TypeError('Not a mode.')
  return mode === 'managed'
}

function toResource(address: unknown, type: unknown, values: unknown): StateResource {
  if (typeof address === 'string' && typeof type === 'string' && isObject(values))
    return { address, type, values }
  throw new TypeError('Not a resource.')
}

function valueAtStep(value: unknown, step: Step): unknown {
  return withoutType(member(value, typeof step.value === 'string' ? step.value : step.value.value))
}

/** Raw state stores an attribute of dynamic type as `{ value, type }`. This returns the value. */
function withoutType(value: unknown): unknown {
  const isPair = isObject(value) && Object.keys(value).join() === 'value,type'
  return isPair ? value.value : value
}

function readOutputs(outputs: Outputs = {}, onSecret: OnSecret): Record<string, StateOutput> {
  return Object.fromEntries(
    Object.entries(outputs).map(([name, { value, sensitive = false }]) => {
      if (sensitive) reportSecrets(onSecret, value)
      return [name, { value, sensitive }]
    }),
  )
}

function reportSecrets(onSecret: OnSecret, value: unknown): void {
  for (const secret of scalarsIn(value)) onSecret(secret)
}

/** Thrown for text that is not a state, or is only part of one. */
export class UnreadableState extends Failure {
  constructor(readonly problem: string) {
    super('invalid-input', `state: ${problem}.`, {
      fix: 'Give the output of `terraform show -json` or `terraform state pull`.',
    })
  }
}
