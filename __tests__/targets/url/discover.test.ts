import { expect, test } from '@jest/globals'
import { checkUrl, checkUrlOutputs } from '../../../src/targets/health-urls.js'
import { discover } from '../../../src/targets/url/discover.js'
import { coversTarget } from '../../../src/health/globs.js'
import { plannedOutputs } from '../../../src/terraform/plan/plan-json.js'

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

const idsOf = (urls: string[], exclude: string[] = []) =>
  discover([], { state: { outputs: prior }, settings: { urls, exclude } }).found.map(
    ({ target }) => target.id,
  )

test('URLs that differ only in a secret part stay apart, and do not show it', () => {
  const urls = ['/up?k=one', '/up?k=${removed}', '/up?k=one', '/up#two', '?to=a@b'].map(
    (end) => `https://a${end}`,
  )
  expect(idsOf([...urls, 'https://a/up', 'https://me:pw@a/up'])).toEqual([
    'https://a/up?***',
    'https://a/up?*** (2)',
    'https://a/up#***',
    'https://a?***',
    'https://a/up',
    'https://a/up (2)',
  ])
})

test.each(['*k=one', 'https://a/up?k=one'])('the glob %s covers that URL alone', (glob) => {
  const ids = idsOf(['https://a/up?k=one', 'https://a/up?k=two'], [glob])
  expect(ids.filter((id) => !coversTarget([glob], { id }))).toEqual(['https://a/up?*** (2)'])
})

test.each(['htp://a/up?k=hush', 'a/up#hush', 'https://me:hush%@a', 'https://me:hush?x@a', 'me:hush/@a'])(
  'the refusal of %s shows no secret',
  (url) => {
    for (const check of [() => checkUrl(url), () => checkUrlOutputs(url, outputs)]) {
      expect(check).toThrow('is not valid')
      expect(check).not.toThrow('hush')
    }
  },
)
