// State cannot tell a value that the user's code sets from one that the provider filled in. A plan can.
import { isDeepStrictEqual } from 'node:util'
import { member } from '../../core/json.js'
import type { Configured, State, StateResource } from '../../core/state.js'
import type { Block } from '../hcl/outline.js'
import type { ChangeJson, ModuleJson, PlanJson } from './plan-json.js'

/** The value of an expression, or undefined when only Terraform can work it out. */
type Resolved = { value: unknown } | undefined

/** The outline of the module with a key. */
export type BlocksOf = (key: string) => readonly Block[]

/** One module of the configuration, with a way to find the values of its variables. */
interface ModuleScope {
  module: ModuleJson
  /** Such as `web.network`, and empty for the root. */
  key: string
  blocksOf: BlocksOf | undefined
  variable: (name: string) => Resolved
}

/**
 * Returns a function that adds `configured` to every resource of a state.
 *
 * @param blocksOf Tells `var.size` from `coalesce(var.size, 1)`, which look alike in a plan.
 */
export function configuredArguments(plan: PlanJson, blocksOf?: BlocksOf): (state: State) => State {
  const root: ModuleScope = {
    module: plan.configuration?.root_module ?? {},
    key: '',
    blocksOf,
    variable: (name) => plan.variables?.[name] && { value: plan.variables[name].value },
  }
  const changes = new Map(
    (plan.resource_changes ?? []).flatMap(({ address, deposed, change }) =>
      deposed === undefined ? [[address, change]] : [],
    ),
  )

  const configured = ({ address, values }: StateResource, argument: string): Configured => {
    if (setsNewValue(changes.get(address), argument)) return 'yes'
    const resolved = resolveArgument(root, stepsOf(address), argument)
    if (!resolved) return 'unknown'
    if (resolved.value === null || resolved.value === undefined) return 'no'
    // With `ignore_changes`, state holds another value than the code does.
    return isSameScalar(resolved.value, values[argument]) ? 'yes' : 'unknown'
  }

  return (state) => ({
    ...state,
    resources: state.resources.map((resource) => ({
      ...resource,
      configured: (argument) => configured(resource, argument),
    })),
  })
}

/** A provider leaves a value that it computes unknown or unchanged, so a new known one comes from the code. */
function setsNewValue(change: ChangeJson | undefined, argument: string): boolean {
  const after = member(change?.after, argument) ?? null
  return after !== null && !isDeepStrictEqual(after, member(change?.before, argument))
}

/** `module.web["a"].aws_instance.main[0]` gives `module`, `web`, `aws_instance`, `main`. */
function stepsOf(address: string): string[] {
  return address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, '').split('.')
}

function resolveArgument(scope: ModuleScope, steps: readonly string[], argument: string): Resolved {
  const [first, name = '', ...rest] = steps
  if (first === 'module') {
    const child = calledModule(scope, name)
    return child && resolveArgument(child, rest, argument)
  }
  const resource = scope.module.resources?.find(({ address }) => address === steps.join('.'))
  if (!resource) return undefined
  const expression = member(resource.expressions, argument)
  return expression === undefined
    ? { value: null }
    : resolve(expression, scope, ['resource', ...steps], argument)
}

function calledModule(parent: ModuleScope, name: string): ModuleScope | undefined {
  const call = parent.module.module_calls?.[name]
  if (!call?.module) return undefined
  const { module, expressions } = call
  return {
    module,
    key: parent.key === '' ? name : `${parent.key}.${name}`,
    blocksOf: parent.blocksOf,
    variable(variable) {
      const fallback = module.variables?.[variable]?.default ?? null
      const expression = member(expressions, variable)
      if (expression === undefined) return { value: fallback }
      const passed = resolve(expression, parent, ['module', name], variable)
      // A null takes the default if the variable is not nullable, which the plan does not show.
      return passed?.value === null && fallback !== null ? undefined : passed
    },
  }
}

/**
 * Follows a constant, and an expression that refers to one variable alone.
 *
 * @param header The type and labels of the block that holds the argument.
 */
function resolve(
  expression: unknown,
  scope: ModuleScope,
  header: readonly string[],
  argument: string,
): Resolved {
  const constant = member(expression, 'constant_value')
  if (constant !== undefined) return { value: constant }
  const references = member(expression, 'references')
  const name = Array.isArray(references) ? /^var\.([\w-]+)$/.exec(references.join())?.[1] : undefined
  const resolved = name === undefined ? undefined : scope.variable(name)
  if (resolved?.value !== null || !scope.blocksOf) return resolved
  // Any expression but the bare variable may turn a null into a value.
  const written = scope
    .blocksOf(scope.key)
    .filter(({ type, labels }) => isDeepStrictEqual([type, ...labels], header))
    .flatMap(({ attributes }) => attributes.get(argument)?.source ?? [])
  const isBare =
    written.length > 0 && written.every((source) => /^["${(\s]*var\.[\w-]+["})\s]*$/.test(source))
  return isBare ? resolved : undefined
}

/** Terraform converts between strings and numbers, so `"3"` in the code is `3` in state. */
function isSameScalar(inCode: unknown, inState: unknown): boolean {
  const [code, state] = [inCode, inState].map((value) =>
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? String(value)
      : undefined,
  )
  return code !== undefined && code === state
}
