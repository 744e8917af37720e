import { expect, test } from '@jest/globals'
import type { Manager, Template } from '../../../src/clouds/gcp/types.js'
import { bootSettings } from '../../../src/targets/gcp-mig/boot-settings.js'

const day = (number: number) => `2025-01-0${number}T00:00:00Z`
const SCRIPT = { 'startup-script': 'serve' }

function template(metadata: Record<string, string>, created = 3, machineType = 'e2-small'): Template {
  const items = Object.entries(metadata).map(([key, value]) => ({ key, value }))
  return { creationTimestamp: day(created), properties: { machineType, metadata: { items } } }
}

const settings = (used: Template | undefined, manager: Manager = {}, unused: Template[] = []) =>
  bootSettings('web-v2', used, { creationTimestamp: day(2), ...manager }, unused)

const allInstances = (metadata: Record<string, string>): Manager => ({
  allInstancesConfig: { properties: { metadata } },
  status: { allInstancesConfig: { currentRevision: day(5) } },
})

test.each([
  ['another script', settings(template({ 'startup-script': 'crash', a: '1' })), false],
  ['another key', settings(template({ ...SCRIPT, a: '1', 'my-ssh-keys': '' })), false],
  ['a key that starts like a live one', settings(template({ ...SCRIPT, a: '1', 'ssh-keys-url': '' })), false],
  ['all-instances metadata', settings(template({ ...SCRIPT, a: '1' }), allInstances({ b: '2' })), false],
  ['another order', settings(template({ a: '1', ...SCRIPT })), true],
  [
    'keys that take effect on a running VM',
    settings(
      template({
        ...SCRIPT,
        a: '1',
        'ssh-keys': '',
        'enable-oslogin': '',
        'serial-port-enable': '',
        'shutdown-script': '',
      }),
    ),
    true,
  ],
])('whether the digest stays the same with %s', (_name, { digest }, same) => {
  expect(digest === settings(template({ ...SCRIPT, a: '1' })).digest).toBe(same)
})

test.each([
  ["the template's creation", settings(template(SCRIPT)), Date.parse(day(3))],
  [
    'a later all-instances revision',
    settings(template(SCRIPT), allInstances({ b: '2' })),
    Date.parse(day(5)),
  ],
  ['an unknown time, when the template cannot be read', settings(undefined), Infinity],
  ['any time, when nothing is read at boot', settings(template({})), -Infinity],
])('the settings date from %s', (_name, { since }, time) => {
  expect(since).toBe(time)
})

test.each([
  ['is newer', 3, template({}, 4), true],
  ['is as old', 3, template({}, 3), true],
  ['is older', 3, template({}, 1), false],
  ['is older, but the group is newer than both', 1, template({}, 1), true],
  ['has the same settings', 3, template(SCRIPT, 4), false],
  ['is for another machine type', 3, template({}, 4, 'e2-large'), false],
])('whether the group may have run an unused template that %s', (_name, created, unused, ambiguous) => {
  expect(settings(template(SCRIPT, created), {}, [template(SCRIPT), unused]).ambiguous).toBe(ambiguous)
})
