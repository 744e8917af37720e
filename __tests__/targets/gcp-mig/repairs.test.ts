import { expect, test } from '@jest/globals'
import { version, vm, vmPath } from '../gcp/fixtures.js'
import { healthy, repairsAfter } from './fixtures.js'

const running = (id?: string) => vm('a', { id })
const creating = (id?: string) => vm('a', { id, currentAction: 'CREATING', instanceStatus: 'STAGING' })
const recreating = (id?: string) => healthy('a', { id, currentAction: 'RECREATING' })
const stopped = (id?: string) => vm('a', { id, instanceStatus: 'TERMINATED' })

test.each([
  ['keeps running', [running('1'), running('1')], { repairs: 0, everHealthy: false, lastRunMs: undefined }],
  [
    'is recreated',
    [running('1'), running('1'), recreating('1'), recreating('2'), running('2')],
    { repairs: 1, everHealthy: false, lastRunMs: 60_000 },
  ],
  ['gets a new id between two rounds', [running('1'), running('2')], { repairs: 1 }],
  ['gets a new id after a round with none', [running('1'), stopped(), running('2')], { repairs: 1 }],
  ['gets two ids in one repair', [running('1'), creating('2'), creating('3'), running('3')], { repairs: 1 }],
  [
    'gets several ids before it first runs',
    [creating('1'), creating('1'), creating('2'), running('3')],
    { repairs: 0 },
  ],
  ['is first seen being recreated', [recreating('1'), running('2')], { repairs: 0 }],
  [
    'takes a new version',
    [running('1'), running('2'), vm('a', { id: '3', version: version('v3') })],
    { repairs: 0 },
  ],
  [
    'takes a renamed version',
    ['one', 'two'].map((name) => vm('a', { id: name, version: { ...version('v2'), name } })),
    { repairs: 0 },
  ],
  ['was healthy once', [healthy('a', { id: '1' }), running('2')], { repairs: 1, everHealthy: true }],
])('a VM that %s', (_name, rounds, record) => {
  expect(repairsAfter(rounds.map((one) => [one])).get(vmPath('a'))).toMatchObject(record)
})
