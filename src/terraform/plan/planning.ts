import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../../core/failure.js'
import type { State } from '../../core/state.js'
import { planArguments } from '../process/arguments.js'
import { OWNER_OUTPUT, refuseForeignState, withoutOwner } from '../inputs/bundled-module.js'
import { realPath } from '../inputs/paths.js'
import { refuseUndeclared } from '../inputs/variables.js'
import { withLockIfKilled } from '../process/killed.js'
import type { Outcome } from '../process/cli.js'
import { logLine } from '../process/events.js'
import type { Root } from '../root.js'
import type { PlanRequest, SavedPlan } from '../session.js'
import { readShownState } from '../state/parse.js'
import { configuredArguments } from './configured.js'
import { moduleBlocks } from './module-blocks.js'
import { plannedOutputs, registerPlanSecrets, sensitiveVariables, type PlanJson } from './plan-json.js'
import { checkPlanJson, parsePlanJson } from './read-plan-json.js'
import { recordedInputs } from './recorded-inputs.js'
import { planSources } from './sources.js'
import { summarizePlan } from './summary.js'

interface ReadPlan {
  json: PlanJson
  priorState: State
  secretNames: ReadonlySet<string>
}

/** Nothing is logged until the plan has been read, since only the plan says which values are secret. */
export async function makePlan(root: Root, request: PlanRequest): Promise<SavedPlan> {
  const { settings, log } = root.options
  // Other plans show who wrote the state, which saves a process.
  if (settings.module && (request.destroy || request.targets?.length))
    checkOwner(root, await root.pullState())
  const file = path.join(root.work.folder, `${randomUUID()}.tfplan`)
  const outcome = await root.runLocking([
    ...planArguments(settings, request, file),
    ...root.work.variableArguments,
  ])
  if (!outcome.ok) throw await explainFailure(root, outcome, file)
  if (outcome.isCut) {
    throw new Failure(
      'plan-failed',
      `The output of ${root.title('plan')} is cut short, so an error in it may be lost.`,
      {
        fix: `Check that the disk of ${root.work.folder} is not full.`,
      },
    )
  }

  const plan = await readPlan(root, file)
  checkPlanJson(plan.json)
  // Where a file of the root could not be outlined, only the plan says which variables it declares.
  if (!root.work.root.complete)
    refuseUndeclared(root.work.variables.plain, new Set(Object.keys(plan.json.variables ?? {})))
  checkOwner(root, plan.priorState, plan.json.output_changes?.[OWNER_OUTPUT]?.before ?? null)
  const saved = describePlan(root, plan, request)
  for (const line of outcome.events.flatMap((event) => logLine(event) ?? [])) log.info(line)
  root.logWarnings(outcome)
  return { file, ...saved }
}

export function checkOwner(
  { options, work }: Root,
  state: State,
  owner = state.outputs[OWNER_OUTPUT]?.value,
): void {
  if (options.settings.module) refuseForeignState(options.settings.module, work.root, owner, state)
}

async function readPlan(root: Root, file: string): Promise<ReadPlan> {
  const shown = await root.run(['show', '-json', '-no-color', ...root.setup.earlyArguments, file], {
    returnsData: true,
  })
  if (!shown.ok) throw root.failure('plan-failed', 'show', shown)
  const json = parsePlanJson(shown.data, root.title('show'))
  const secretNames = new Set([...root.work.variables.secretNames, ...sensitiveVariables(json)])
  registerPlanSecrets(json, secretNames, root.secrets)
  return { json, secretNames, priorState: readShownState(json.prior_state ?? {}, root.secrets.add) }
}

async function explainFailure(root: Root, outcome: Outcome, file: string): Promise<Error> {
  // A failed plan is often saved all the same, with the secrets that its data sources had read.
  if (fs.existsSync(file)) await readPlan(root, file).catch(() => undefined)
  checkOwner(root, await root.stateIfReadable())
  return withLockIfKilled(root, outcome, root.failure('plan-failed', 'plan', outcome))
}

function describePlan(
  root: Root,
  { json, priorState, secretNames }: ReadPlan,
  request: PlanRequest,
): Omit<SavedPlan, 'file'> {
  const { secrets, work } = root
  const { settings, stack, env } = root.options
  const open = Object.fromEntries(
    Object.entries(json.variables ?? {}).flatMap(([name, { value }]) =>
      secretNames.has(name) ? [] : [[name, value]],
    ),
  )
  const sources = planSources(work, json, { top: root.top, workspace: root.workspace(), variables: open })
  // The stack's key knows a backend file only by its name.
  const location = root.location()
  if (location.length > 0) sources.set('backend', location)

  const outputs = Object.entries(json.output_changes ?? {}).filter(([name]) => name !== OWNER_OUTPUT)
  const summary = summarizePlan(
    { ...json, output_changes: Object.fromEntries(outputs) },
    {
      stackKey: stack.key,
      rules: root.options.planRules,
      destroy: request.destroy ?? false,
      secrets,
      sources,
      ignore: settings.planIgnore,
      redact: (text) => root.options.redactor.redact(text),
      folders: {
        session: work.folder,
        // Terraform sees its folder with every symbolic link followed.
        repository: [settings.repository, realPath(settings.repository)],
        ...(env.RUNNER_TEMP && { temp: env.RUNNER_TEMP }),
      },
    },
  )
  const withConfigured = configuredArguments(json, moduleBlocks(work))
  const prior = withConfigured(withoutOwner(priorState))
  return {
    summary,
    priorState: prior,
    withConfigured,
    outputs: plannedOutputs(prior.outputs, Object.fromEntries(outputs)),
    inputs: recordedInputs(settings, work.variables.plain, open, secrets),
  }
}
