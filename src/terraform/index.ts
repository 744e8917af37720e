import fs from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { Failure } from '../core/failure.js'
import { checkAppliedState } from './state/applied-state.js'
import { applyPlan, refuseUnpushedState } from './applying.js'
import { readActiveBackend } from './inputs/backend.js'
import { withoutOwner } from './inputs/bundled-module.js'
import { settingsAt } from './inputs/earlier-revision.js'
import { findBinary } from './install/binary.js'
import { checkPlanOptions } from './plan/plan-options.js'
import { checkOwner, makePlan } from './plan/planning.js'
import { Root } from './root.js'
import { Secrets } from './secrets.js'
import type { RecordedInputs, TerraformOptions, TerraformSession } from './session.js'
import { stateLocation } from './state/location.js'
import { prepareDirectory, removeTempPaths, type WorkingDirectory } from './inputs/working-directory.js'

export { rescue, type RescueOutcome } from './rescue.js'

/** Checks the inputs, finds or installs the binary, and initialises the working directory. */
export async function openTerraform(options: TerraformOptions): Promise<TerraformSession> {
  const secrets = new Secrets(options.redactor)
  const work = prepareDirectory(options, secrets)
  return initialise(
    work,
    async () => new Root(options, work, secrets, await findBinary(options, work.root.requiredVersions)),
  )
}

function openEarlier(today: Root, checkout: string, inputs: RecordedInputs): Promise<TerraformSession> {
  const options = { ...today.options, settings: settingsAt(today, checkout, inputs) }
  const sensitive = [...today.work.variables.secretNames, ...(inputs.withheld ?? [])]
  const work = prepareDirectory(options, today.secrets, { values: inputs.variables, sensitive })
  // Today's binary, since an older one may not read the state that today's has written.
  const root = new Root(options, work, today.secrets, today.setup.binary, today.setup.keepAt)
  return initialise(
    work,
    () => Promise.resolve(root),
    () => {
      const isLocal =
        readActiveBackend(work.dataDirectory)?.type === 'local' && options.settings.backend === 'local'
      if (isLocal || isDeepStrictEqual(root.location(), today.location())) return
      throw new Failure(
        'init-failed',
        'The earlier commit keeps its state somewhere else than this one does.',
      )
    },
  )
}

async function initialise(
  work: WorkingDirectory,
  makeRoot: () => Promise<Root>,
  check?: () => void,
): Promise<TerraformSession> {
  try {
    const root = await makeRoot()
    await root.init()
    check?.()
    return toSession(root)
  } catch (error) {
    removeTempPaths(work.tempPaths)
    throw error
  }
}

function toSession(root: Root): TerraformSession {
  const { log } = root.options
  let applied = false
  return {
    async plan(request) {
      checkPlanOptions(root.options, request)
      return log.group(root.title('plan'), () => makePlan(root, request))
    },

    async apply(plan, onOperation) {
      refuseUnpushedState(root)
      applied = true
      await log.group(root.title('apply'), () => applyPlan(root, plan, onOperation))
    },

    async state(plan) {
      const state = await root.pullState()
      checkOwner(root, state)
      if (plan) checkAppliedState(state, plan)
      return plan ? plan.withConfigured(withoutOwner(state)) : withoutOwner(state)
    },

    location: () => stateLocation(root),

    async unlock(lockId) {
      // Only OpenTofu takes variables here.
      const variables = root.options.settings.tool === 'tofu' ? root.setup.earlyArguments : []
      const outcome = await root.run(['force-unlock', '-force', '-no-color', ...variables, '--', lockId])
      if (!outcome.ok) throw root.failure('state-locked', 'force-unlock', outcome)
    },

    at: async (checkout, inputs) => openEarlier(root, checkout, inputs),

    close() {
      // The post step needs the initialised directory for one more push.
      if (!(applied && fs.existsSync(root.setup.keepAt))) removeTempPaths(root.work.tempPaths)
      return Promise.resolve()
    },
  }
}
