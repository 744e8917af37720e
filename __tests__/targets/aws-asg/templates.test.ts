// Groups that launch from two templates: `app` for most instance types, and `arm` for one.
import { expect, test } from '@jest/globals'
import { crashLooping, instance, judge, onOlderDefault, template } from './fixtures.js'

const arm = (Version: string) => ({ LaunchTemplateId: 'lt-arm', LaunchTemplateName: 'arm', Version })
const mixed = (own: object, Overrides: object[]) => ({
  LaunchTemplate: undefined,
  MixedInstancesPolicy: { LaunchTemplate: { LaunchTemplateSpecification: own, Overrides } },
})
const both = (own: object, forArm: object) =>
  mixed(own, [{ InstanceType: 'small' }, { InstanceType: 'arm', LaunchTemplateSpecification: forArm }])

/** The default of `app` is its latest version. The default of `arm` is one behind. */
const templates = [
  { LaunchTemplateId: 'lt-1', LaunchTemplateName: 'app', DefaultVersionNumber: 2, LatestVersionNumber: 2 },
  { LaunchTemplateId: 'lt-arm', LaunchTemplateName: 'arm', DefaultVersionNumber: 2, LatestVersionNumber: 3 },
]
const appliedTemplates = [{ id: 'lt-arm', name: 'arm', latestVersion: 3, defaultIsSet: 'no' as const }]
const ARM_UNUSED = {
  message: "The group launches arm:2, the template's default version, so the newer arm:3 goes unused.",
  fails: { certainty: 'certain' },
}

test.each([
  ['an override is on an older default', both(template('$Default'), arm('$Default')), [ARM_UNUSED]],
  ["the group's own template is on an older default", both(arm('$Default'), template('2')), [ARM_UNUSED]],
  ['an override names $Latest', both(template('$Default'), arm('$Latest')), []],
  ['an override names the older version by number', both(template('$Default'), arm('2')), []],
  [
    'no override launches the older default',
    mixed(arm('$Default'), [{ LaunchTemplateSpecification: template('2') }]),
    [],
  ],
])('unused versions, when %s', (_, group, problems) => {
  expect(judge({ templates, appliedTemplates, group: { ...group, Instances: [] } }).problems).toMatchObject(
    problems,
  )
})

test('an unused version that fails the gate is reported before one that is only unverified', () => {
  const group = { ...both(template('$Default'), arm('$Default')), Instances: [] }
  const view = judge({ templates: [...onOlderDefault.templates!, templates[1]!], appliedTemplates, group })
  expect(view.problems).toMatchObject([ARM_UNUSED])
})

test("$Latest is the latest version of the override's own template", () => {
  const Instances = ['2', '3'].map((version) =>
    instance({ InstanceType: 'arm', LaunchTemplate: arm(version) }),
  )
  const view = judge({ templates, group: { ...both(template('2'), arm('$Latest')), Instances } })
  expect(view.members).toMatchObject([{ current: false }, { current: true }])
})

test('overrides with no instance type allow any of their templates, and no other', () => {
  const group = mixed(
    template('2'),
    ['7', '8'].map((version) => ({ LaunchTemplateSpecification: arm(version) })),
  )
  const Instances = [template('2'), arm('8')].map((LaunchTemplate) =>
    instance({ InstanceType: 'arm', LaunchTemplate }),
  )
  expect(judge({ group: { ...group, Instances } }).members).toMatchObject([
    { current: false },
    { current: true },
  ])
})

test("a change to an override's version supersedes the applied one", () => {
  const view = judge({
    applied: { launch: both(template('2'), arm('7')) },
    group: both(template('2'), arm('8')),
  })
  expect(view.problems).toMatchObject([
    { message: 'The group now launches app:2 and arm:8, but app:2 and arm:7 was applied.' },
  ])
})

test('a crash loop on one of the templates is reported', () => {
  expect(judge({ ...crashLooping, group: both(template('2'), arm('7')) }).codes).toEqual(['crash-loop'])
})
