import { expect, test } from '@jest/globals'
import { change, MIG, summarize } from '../support/plans.js'

const attributesOf = (...args) => summarize([change('a.b', ...args)]).changes[0].attributes

test('every kind of change counts, and reads and no-ops do not', () => {
  const { changes } = summarize([
    change('a.same', 'no-op', {}, {}),
    { ...change('a.read', 'read', null, {}), mode: 'data' },
    { ...change('a.moved', 'no-op', {}, {}), previous_address: 'a.old' },
    change('a.imported', 'no-op', {}, {}, { importing: { id: 'x' } }),
    change('a.forgotten', 'forget', {}, null),
    change('a.replaced', ['create', 'delete'], {}, {}),
    change('a.deleted', 'delete', { id: 'x' }, null),
  ])
  expect(changes.map(({ action }) => action)).toEqual(['move', 'import', 'forget', 'replace', 'delete'])
  expect(changes[0].movedFrom).toBe('a.old')
})

test('an update lists the leaves that differ', () => {
  const before = { same: 1, labels: { 'a/b': 'x' }, version: [{ template: 't1' }], ports: [80] }
  const after = { same: 1, labels: {}, version: [{}], ports: [80, 443] }
  expect(attributesOf('update', before, after, { after_unknown: { version: [{ template: true }] } })).toEqual(
    [
      { path: 'labels["a/b"]', before: '"x"' },
      { path: 'ports[1]', after: '443' },
      { path: 'version[0].template', before: '"t1"', after: '(known after apply)' },
    ],
  )
})

test('a replacement says what forces it, and leaves out zeros that the provider filled in', () => {
  const more = { after_unknown: { id: true }, replace_paths: [['disk']] }
  expect(
    attributesOf(
      ['delete', 'create'],
      { id: 'x', vlan: 0, disk: [{ size: 1 }] },
      { disk: [{ size: 2 }] },
      more,
    ),
  ).toEqual([{ path: 'disk[0].size', before: '1', after: '2', forcesReplacement: true }])
})

test('sensitive values, their keys, their copies and scripts are hidden', () => {
  const before = {
    env: { OLD: 'a' },
    nested: { pin: '1' },
    user_data: 'old',
    metadata: { 'startup-script': 'old' },
  }
  const after = {
    env: { NEW: 'long-secret' },
    copy: 'is long-secret',
    user_data: 'new',
    metadata: { 'startup-script': 'new' },
  }
  const marks = {
    after_sensitive: { env: true },
    before_sensitive: { nested: { pin: true } },
    after_unknown: { nested: true },
  }
  expect(attributesOf('update', before, after, marks)).toEqual([
    { path: 'copy', after: '"is ***"' },
    { path: 'env', before: '(sensitive)', after: '(sensitive)' },
    { path: 'metadata.startup-script', before: '(hidden)', after: '(hidden)' },
    { path: 'nested', before: '(sensitive)', after: '(known after apply)' },
    { path: 'user_data', before: '(hidden)', after: '(hidden)' },
  ])
})

test('a changed output is a change, and a sensitive one is hidden', () => {
  const summary = summarize({
    output_changes: { pin: { actions: ['update'], before: '1', after: '2', after_sensitive: true } },
  })
  expect(summary).toMatchObject({
    hasChanges: true,
    outputs: [{ path: 'pin', before: '(sensitive)', after: '(sensitive)' }],
  })
})

const mig = (template, type = 'PROACTIVE') => ({
  name: 'web',
  target_size: 3,
  version: [{ instance_template: template }],
  update_policy: [{ type }],
})
const asg = (version, refresh = [{}]) => ({
  name: 'web',
  desired_capacity: 2,
  launch_template: [{ version }],
  instance_refresh: refresh,
})
const pool = (version) => ({ name: 'web', version, node_count: 2, node_locations: ['a', 'b', 'c'] })

test.each([
  ['a new group', MIG, 'create', null, mig('a'), [3, 'new group']],
  ['a new template', MIG, 'update', mig('a'), mig('b'), [3, 'new instance template']],
  ['an opportunistic group', MIG, 'update', mig('a'), mig('b', 'OPPORTUNISTIC')],
  ['another attribute', MIG, 'update', mig('a'), { ...mig('a'), description: 'x' }],
  ['a deleted group', MIG, 'delete', mig('a'), null],
  ['a refresh', 'aws_autoscaling_group', 'update', asg('1'), asg('2'), [2, 'new launch template version']],
  ['no refresh', 'aws_autoscaling_group', 'update', asg('1', []), asg('2', [])],
  [
    'an upgrade',
    'google_container_node_pool',
    'update',
    pool('1.33'),
    pool('1.34'),
    [6, 'new Kubernetes version'],
  ],
])('rolls: %s', (_, type, action, before, after, [instances, cause] = []) => {
  const address = `${type}.web`
  expect(summarize([change(address, action, before, after)]).rolls).toEqual(
    cause ? [{ address, name: 'web', instances, cause }] : [],
  )
})

test('a script is hidden under any name, and a description is not', () => {
  expect(attributesOf('create', null, { boot: '#!/bin/sh', description: 'x', 'server-script': 'x' })).toEqual(
    [
      { path: 'boot', after: '(hidden)' },
      { path: 'description', after: '"x"' },
      { path: 'server-script', after: '(hidden)' },
    ],
  )
})
