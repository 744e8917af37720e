import { expect, test } from '@jest/globals'
import { checkUrlOutputs } from '../../src/clouds/url.js'
import { plannedOutputs } from '../../src/terraform/plan/plan-json.js'

const prior = {
  untargeted: { value: 'old.example', sensitive: false },
  removed: { value: 'gone.example', sensitive: false },
}
const outputs = plannedOutputs(prior, {
  removed: { actions: ['delete'], before: 'gone.example', after: null, after_unknown: false },
  host: { actions: ['create'], after: 'web.example', after_unknown: false },
  later: { actions: ['create'], after_unknown: true },
  unset: { actions: ['no-op'], before: null, after: null, after_unknown: false },
  hosts: { actions: ['create'], after: [null], after_unknown: [true] },
  hidden: { actions: ['create'], after: 'not a url', after_sensitive: true },
})

test.each(['https://${host}/up', 'https://${untargeted}', '${later}/up', 'https://${host}:${later}'])(
  'the plan fits %s',
  (url) => expect(() => checkUrlOutputs(url, outputs)).not.toThrow(),
)

test.each([
  [
    'https://${hots}',
    'no string or number output "hots". Its outputs: untargeted, host, later, hosts, hidden.',
  ],
  ['https://${removed}', 'output "removed"'],
  ['https://${unset}', 'output "unset"'],
  ['https://${hosts}', 'output "hosts"'],
  ['${later}/${path}', 'output "path"'],
  ['${host}/up', 'web.example/up'],
  ['https://user:100%@${host}', 'web.example'],
  ['${hidden}/up', '${hidden}/up'],
])('the plan does not fit %s', (url, message) => expect(() => checkUrlOutputs(url, outputs)).toThrow(message))
