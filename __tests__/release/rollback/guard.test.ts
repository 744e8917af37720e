import { expect, test } from '@jest/globals'
import { guardRollback, notReverted, rollbackTargets } from '../../../src/release/rollback/guard.js'
import { MIG } from '../../terraform/support/plans.js'

const plan = (...descriptions) => ({
  changes: descriptions
    .map((description) => description.split(' '))
    .map(([action, address]) => ({ action, address, type: address.split('.')[0] })),
})

test.each([
  [['replace google_compute_instance_template.a', `update ${MIG}.a`]],
  [['delete google_compute_region_instance_template.a', 'create google_compute_instance_template.b']],
  [['delete aws_launch_template.a', 'replace aws_launch_configuration.a', 'update aws_autoscaling_group.a']],
  [['update google_compute_firewall.probes']],
  [['create google_compute_firewall.probes']],
])('%j is safe', (descriptions) => {
  expect(guardRollback(plan(...descriptions))).toEqual({ kind: 'safe' })
})

test.each([
  'delete google_storage_bucket.a',
  'replace google_compute_subnetwork.a',
  'forget aws_db_instance.a',
  `replace ${MIG}.a`,
  `delete ${MIG}.a`,
  `create ${MIG}.a`,
  'create aws_autoscaling_group.a',
  'create google_container_node_pool.a',
])('it may not %s', (description) => {
  expect(guardRollback(plan('replace aws_launch_template.a', description))).toEqual({
    kind: 'unsafe',
    message: `The rollback would ${description}, but it may delete or replace only templates, and create no fleet.`,
  })
})

test('a fleet that was renamed is told apart', () => {
  expect(guardRollback(plan(`create ${MIG}.old`, `delete ${MIG}.new`))).toMatchObject({
    kind: 'renamed',
    message: expect.stringContaining(`destroy ${MIG}.new and create ${MIG}.old: the fleet was renamed`),
  })
})

test.each([[[]], [['move a.b']]])('%j changes nothing', (descriptions) => {
  expect(guardRollback(plan(...descriptions))).toMatchObject({
    kind: 'no-changes',
    message: expect.stringContaining('TF_VAR_'),
  })
})

const resource = (address, values) => ({ address, type: address.split('.')[0], values })
const TEMPLATES = [
  resource('google_compute_instance_template.web', {
    id: 'projects/p/global/instanceTemplates/web-1',
    name: 'web-1',
  }),
  resource('google_compute_instance_template.other', {
    id: 'projects/p/global/instanceTemplates/other',
    name: 'other',
  }),
  resource('aws_launch_template.web', { id: 'lt-1', name: 'web' }),
  resource('aws_launch_template.spot', { id: 'lt-2', name: 'spot' }),
  resource('aws_launch_configuration.web', { id: 'lc', name: 'lc' }),
]
const link = 'https://www.googleapis.com/compute/beta/projects/p/global/instanceTemplates/web-1?uniqueId=7'
const mixed = [
  {
    launch_template: [
      {
        launch_template_specification: [{ launch_template_id: 'lt-1' }],
        override: [{ launch_template_specification: [{ launch_template_name: 'spot' }] }],
      },
    ],
  },
]

test.each([
  [MIG, { version: [{ name: 'other', instance_template: link }] }, ['google_compute_instance_template.web']],
  [
    'aws_autoscaling_group',
    { launch_template: [{ name: 'web', version: '$Latest' }] },
    ['aws_launch_template.web'],
  ],
  ['aws_autoscaling_group', { launch_configuration: 'lc' }, ['aws_launch_configuration.web']],
  [
    'aws_autoscaling_group',
    { mixed_instances_policy: mixed },
    ['aws_launch_template.web', 'aws_launch_template.spot'],
  ],
])('a failed %s is targeted with its templates (%#)', (type, values, templates) => {
  const state = {
    resources: [resource(`${type}.failed`, values), resource(`${type}.fine`, values), ...TEMPLATES],
  }
  expect(rollbackTargets(state, [`${type}.failed`])).toEqual([`${type}.failed`, ...templates])
})

test('what a targeted plan leaves out is named', () => {
  expect(notReverted(plan('update a.web', 'delete a.bucket'), plan('update a.web'))).toEqual(['a.bucket'])
})
