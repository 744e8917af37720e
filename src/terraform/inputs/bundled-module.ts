import fs from 'node:fs'
import path from 'node:path'
import { Failure, invalidInput } from '../../core/failure.js'
import type { State } from '../../core/state.js'
import type { BundledModule, Tool } from '../../config/terraform-settings.js'
import { listSome } from '../../core/words.js'
import { readDeclarations, type Declarations } from '../hcl/declarations.js'

/**
 * The provider versions that the bundled modules were tested with. A module that runs as the root is pinned
 * to them. The modules themselves declare ranges, for users who call them from their own root.
 */
const PROVIDER_PINS = { google: '7.33.0', aws: '6.46.0', random: '3.9.0' }

/** A root output that says which bundled module wrote a state. */
export const OWNER_OUTPUT = 'health_gate_module'

/**
 * Copies a bundled module and the shared `modules/` folder into `folder`. Returns the folder of the copied
 * module.
 */
export function copyModule(modulesDirectory: string, module: BundledModule, folder: string): string {
  if (!fs.existsSync(path.join(modulesDirectory, module))) {
    throw new Failure('internal', `This copy of the action lacks ${path.join(modulesDirectory, module)}.`)
  }
  const filter = (file: string): boolean => !/^(\.|tests$)|\.tfstate|\.md$/.test(path.basename(file))
  for (const name of [module, 'modules']) {
    fs.cpSync(path.join(modulesDirectory, name), path.join(folder, name), { recursive: true, filter })
  }
  const root = path.join(folder, module)
  const owner = { output: { [OWNER_OUTPUT]: { value: module } } }
  fs.writeFileSync(path.join(root, 'health_gate.tf.json'), JSON.stringify(owner))
  return root
}

/** Pins only the providers that the module uses, because Terraform downloads every pinned provider. */
export function providerPins(
  root: Declarations,
  tool: Tool,
): Record<string, { source: string; version: string }> {
  const used = new Set(providersOf(root, tool))
  return Object.fromEntries(
    Object.entries(PROVIDER_PINS)
      .filter(([name]) => used.has(name))
      .map(([name, version]) => [name, { source: `hashicorp/${name}`, version }]),
  )
}

function providersOf(module: Declarations, tool: Tool): string[] {
  return [
    ...module.providers,
    ...module.localModules.flatMap((folder) => providersOf(readDeclarations(folder, tool), tool)),
  ]
}

/**
 * Refuses a state that another module or root wrote, because a plan would destroy everything in it.
 *
 * OWNER_OUTPUT normally names the writer, but a destroy that fails halfway has already removed that output.
 * So a state without it is accepted if the module declares all of its addresses.
 */
export function refuseForeignState(
  module: BundledModule,
  root: Declarations,
  owner: unknown,
  state: State,
): void {
  if (owner === module || state.resources.length === 0) return
  const fix = 'Give each stack a state of its own: change the prefix, key or path in backend-config.'
  if (typeof owner === 'string') {
    throw invalidInput('backend-config', `this state belongs to the module ${owner}, not ${module}.`, fix)
  }
  const foreign = state.resources
    .map(({ address }) => address)
    .filter((address) => !root.addresses.has(address.split(/[.[]/, 2).join('.')))
  if (foreign.length === 0) return
  throw invalidInput(
    'backend-config',
    `this state belongs to another root: it holds ${listSome(foreign)}.`,
    fix,
  )
}

export function withoutOwner(state: State): State {
  return {
    ...state,
    outputs: Object.fromEntries(Object.entries(state.outputs).filter(([name]) => name !== OWNER_OUTPUT)),
  }
}
