// Every event by every command. fixtures/event-by-command.txt holds the expected results, one block an event.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { approve } from '../../src/approval/approve.js'
import { authorizeRollback } from '../../src/approval/authorize-rollback.js'
import { readRequest } from '../../src/approval/read-request.js'
import { Failure } from '../../src/core/failure.js'
import type { Pull, WorkflowEvent } from '../../emulator/github/index.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor, type Inputs } from '../support/job.js'
import { PLAN, reviewSteps } from './review-steps.js'

const github = useGitHub()
const { say, post } = reviewSteps(github)

const COMMANDS = ['auto', 'plan', 'apply', 'gate', 'destroy', 'drift', 'rollback', 'unlock']
const VERBS = ['plan', 'apply', 'gate', 'rollback', 'unlock']

/** The ways in which a command that changes something is tried, besides the plain one. */
const VARIANTS: Record<string, { inputs?: Inputs; rerun?: boolean; empty?: boolean }> = {
  'auto-approve': { inputs: { 'auto-approve': 'true' } },
  'plan-id': { inputs: { 'plan-id': PLAN.id } },
  'auto-approve, other plan-id': { inputs: { 'auto-approve': 'true', 'plan-id': 'b' } },
  'auto-approve, other previewed id': { inputs: { 'auto-approve': 'true', 'previewed-plan-id': 'b' } },
  'empty plan': { empty: true },
  're-run': { rerun: true },
  're-run, auto-approve': { rerun: true, inputs: { 'auto-approve': 'true' } },
  're-run, plan-id': { rerun: true, inputs: { 'plan-id': PLAN.id } },
}

/** Sets the repository up, and returns the event that asks for a command. */
type Scenario = (pull: Pull) => (command: string) => WorkflowEvent

const always = (event: WorkflowEvent) => () => event
const named = (name: string, event: WorkflowEvent) => ({
  ...event,
  env: { ...event.env, GITHUB_EVENT_NAME: name },
})
const pullEvent =
  (name: string, change?: (pull: Pull) => unknown): Scenario =>
  (pull) => {
    change?.(pull)
    return always(named(name, github.events.pullRequest(pull)))
  }
const comment =
  (change?: (pull: Pull) => unknown, author = 'writer'): Scenario =>
  (pull) => {
    change?.(pull)
    return (command) => say(pull, `/terraform ${VERBS.includes(command) ? command : 'apply'}`, author)
  }
const merge = (pull: Pull) => github.repo.merge(pull)
const close = (pull: Pull) => github.repo.close(pull)

const EVENTS: Record<string, Scenario> = {
  'pull_request, open': pullEvent('pull_request'),
  'pull_request, merged': pullEvent('pull_request', merge),
  'pull_request, closed': pullEvent('pull_request', close),
  'pull_request, from a fork': pullEvent('pull_request'),
  'pull_request_target, open': pullEvent('pull_request_target'),
  'pull_request_target, from a fork': pullEvent('pull_request_target'),
  'pull_request_target, merged, from a fork': pullEvent('pull_request_target', merge),
  'comment, open': comment(),
  'comment, open, behind its base': comment(() => github.repo.push('main')),
  'comment, open, several stacks': comment(),
  'comment, open, by a reader': comment(undefined, 'reader'),
  'comment, merged': comment(merge),
  'comment, merged, several stacks': comment(merge),
  'comment, closed': comment(close),
  'comment, from a fork': comment(),
  'comment, merged, from a fork': comment(merge),
  'push of a merge': (pull) => always(github.events.push(merge(pull))),
  'push of no merge': () => always(github.events.push(github.repo.push('main'))),
  'push by a merge queue': (pull) => {
    const { env } = github.events.mergeGroup(pull)
    return always(github.events.push(env.GITHUB_SHA, { branch: env.GITHUB_REF_NAME }))
  },
  merge_group: (pull) => always(github.events.mergeGroup(pull)),
  'workflow_dispatch, default branch': () => always(github.events.dispatch()),
  'workflow_dispatch, other branch': () => always(github.events.dispatch({ branch: 'other' })),
  schedule: () => always(github.events.schedule()),
  release: () => always(named('release', github.events.schedule())),
}

/** Takes a run as far as approval goes, and says how it ended. */
async function decide(event: WorkflowEvent, pull: Pull, inputs: Inputs, empty = false): Promise<string> {
  const job = jobFor(github, event, inputs)
  try {
    const request = await readRequest(job)
    if ('skip' in request) return `skipped: ${request.skip}`
    const { command, ref } = request
    const commit = ref === pull.head ? 'the head' : ref === job.trigger.commit ? "the event's commit" : ref
    const runs = `runs ${command} on ${commit}`
    const plan = { ...PLAN, hasChanges: !empty, destroy: command === 'destroy' }
    if (command === 'rollback') await authorizeRollback(job, request, plan)
    if (command !== 'apply' && command !== 'destroy') return runs
    const approval = await approve(job, request, plan)
    if (approval instanceof Failure) throw approval
    return approval === 'review' ? `${runs}, using up the posted plan` : runs
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    return `${error.reason}: ${error.message}`
  }
}

const expected = fs.readFileSync(new URL('fixtures/event-by-command.txt', import.meta.url), 'utf8')
const blocks = expected
  .trim()
  .split('\n\n')
  .map((block) => block.split('\n'))

test.each(Object.keys(EVENTS))('%s', async (name) => {
  const pull = github.repo.openPull({ fork: name.includes('fork') })
  await post(pull)
  if (name.includes('several stacks')) await post(pull, PLAN, { 'working-directory': 'db' })
  const eventFor = EVENTS[name](pull)

  const lines = [name]
  for (const command of COMMANDS) {
    const event = eventFor(command)
    const plain = await decide(event, pull, { command })
    lines.push(`  ${command} -> ${plain}`)
    if (!['apply', 'destroy', 'rollback'].includes(command)) continue
    // The fixture lists a variant only where its result differs from the plain one.
    for (const [variant, { inputs, rerun, empty }] of Object.entries(VARIANTS)) {
      const result = await decide(
        rerun ? github.events.rerun(event) : event,
        pull,
        { command, ...inputs },
        empty,
      )
      if (result !== plain) lines.push(`    ${variant} -> ${result}`)
    }
  }
  expect(lines).toEqual(blocks.find(([heading]) => heading === name))
})
