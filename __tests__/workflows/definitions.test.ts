import { describe, expect, test } from '@jest/globals'
import { callsOf, DEPLOY, PUBLISHED_AS, readYaml, workflowsIn } from './definitions.js'

const action = readYaml('action.yml')
const deploy = readYaml(DEPLOY)
const { inputs, secrets, outputs } = deploy.on.workflow_call
const examples = workflowsIn('examples')

const SET_BY_THE_WORKFLOW = ['resolve-for', 'preview', 'previewed-plan-id', 'previewed-plan-parts']
const ONLY_BETWEEN_JOBS = ['command', 'ref', 'pr-number', 'stack-key', 'plan-parts']

const namesOf = (mapping: object = {}) => Object.keys(mapping).sort()
const without = (names: string[], others: string[]) => names.filter((name) => !others.includes(name))

describe('deploy.yml', () => {
  const offered = without(namesOf(action.inputs), SET_BY_THE_WORKFLOW)

  test("offers the action's inputs, and adds only the runner, the logins and the action's location", () => {
    const own = namesOf({ ...inputs, ...secrets }).filter(
      (name) => !/^(runs-on$|gcp-|aws-|action-)/.test(name),
    )
    expect(own).toEqual(offered)
  })

  test.each(namesOf(deploy.jobs))('its %s job hands every input to the action', (job) => {
    const given = deploy.jobs[job].steps.at(-1).with
    expect(namesOf(given)).toEqual(namesOf(action.inputs))
    for (const name of offered)
      expect(given[name]).toMatch(new RegExp(` ${name in secrets ? 'secrets' : 'inputs'}\\.${name} `))
  })

  test("gives the action's outputs, from the last job that ran", () => {
    const portable = without(namesOf(action.outputs), ['report-file'])
    expect(namesOf(outputs)).toEqual(without(portable, ONLY_BETWEEN_JOBS))
    for (const name of namesOf(outputs)) {
      const sources = ['deploy', 'plan', 'resolve'].map((job) => `jobs.${job}.outputs.${name}`)
      expect(outputs[name].value).toBe(`\${{ ${sources.join(' || ')} }}`)
    }
    for (const job of namesOf(deploy.jobs)) {
      const fromTheStep = portable.map((name) => [name, `\${{ steps.action.outputs.${name} }}`])
      expect(deploy.jobs[job].outputs).toEqual(Object.fromEntries(fromTheStep))
    }
  })

  // act ignores both keys, so no run can show this.
  test('only the deploy job enters the environment and the queue, where nothing is displaced', () => {
    const having = (key: string) => namesOf(deploy.jobs).filter((job) => key in deploy.jobs[job])
    expect([having('environment'), having('concurrency')]).toEqual([['deploy'], ['deploy']])
    expect(deploy).not.toHaveProperty('concurrency')
    expect(deploy.jobs.deploy.concurrency).toEqual({
      group: expect.stringContaining('stack-key'),
      queue: 'max',
    })
  })
})

test.each([...workflowsIn('.github/workflows'), ...examples])(
  '%s puts no expression into a shell',
  (file) => {
    expect(callsOf(readYaml(file)).filter(({ run }) => run?.includes('${{'))).toEqual([])
  },
)

test.each([DEPLOY, '.github/workflows/release.yml'])('%s pins every action to a commit', (file) => {
  const isPinned = (uses: string) => uses.startsWith('./') || /@[0-9a-f]{40}$/.test(uses)
  expect(callsOf(readYaml(file)).filter(({ uses }) => uses && !isPinned(uses))).toEqual([])
})

test.each(examples)('%s uses only inputs and secrets that exist', (file) => {
  const known: Record<string, object> = {
    [`${PUBLISHED_AS}@v1`]: action.inputs,
    [`${PUBLISHED_AS}/${DEPLOY}@v1`]: inputs,
  }
  const calls = callsOf(readYaml(file)).filter(({ uses }) => uses?.startsWith(PUBLISHED_AS))

  expect(calls).not.toEqual([])
  for (const call of calls) {
    expect(without(namesOf(call.with), namesOf(known[call.uses!]))).toEqual([])
    expect(without(namesOf(call.secrets), namesOf(secrets))).toEqual([])
  }
})
