import { expect, test } from '@jest/globals'
import { InputReader } from '../../src/config/input-reader.js'
import { readStack } from '../../src/config/stack.js'
import { readTerraformSettings } from '../../src/config/terraform-settings.js'

function stackOf(values, cwd = '/runner/one', env = {}) {
  const inputs = new InputReader((name) => values[name])
  return readStack(inputs, readTerraformSettings(inputs, cwd), env)
}

const BASE = { 'working-directory': 'infra', backend: 's3', 'backend-config': 'bucket=b\nkey=web\nprod.conf' }

test('the key ignores the runner, the spelling and credentials', () => {
  const respelled = {
    'working-directory': '".\\infra/"',
    backend: 'S3',
    'backend-config': './prod.conf\r\nkey = "web"\r\nsecret_key=rotated\r\nbucket=b',
    workspace: 'default',
  }
  expect(stackOf(respelled, '/other/place').key).toBe(stackOf(BASE).key)
  const at = (password) =>
    stackOf({
      backend: 'http',
      'backend-config': `address=https://me:${password}@state.example/web?sig=${password}`,
    })
  expect(at('one').key).toBe(at('two').key)
})

test('each root, module, backend location, workspace and environment has its own key', () => {
  const variants = [
    {},
    { 'working-directory': 'other' },
    { module: 'gcp-gke' },
    { backend: 'gcs' },
    { module: 'gcp-gke', backend: 'local', 'backend-config': 'path=a' },
    { module: 'gcp-gke', backend: 'local', 'backend-config': 'path=a', 'working-directory': 'other' },
    { 'backend-config': 'bucket=b\nkey=api\nprod.conf' },
    { 'backend-config': 'bucket=b\nkey=web\nstaging.conf' },
    { workspace: 'prod' },
    { environment: 'prod' },
  ]
  const keys = [
    ...variants.map((variant) => stackOf({ ...BASE, ...variant })),
    stackOf(BASE, '/runner/one', { TF_WORKSPACE: 'test' }),
  ]
  expect(new Set(keys.map(({ key }) => key)).size).toBe(keys.length)
})

test.each([
  [{}, 'root'],
  [{ 'working-directory': 'my stacks/web' }, 'my-stacks/web'],
  [{ module: 'gcp-gke', environment: 'EU prod' }, 'gcp-gke-EU-prod'],
  [{ module: 'gcp-gke', workspace: 'blue' }, 'gcp-gke-blue'],
  [{ label: 'web', environment: 'prod' }, 'web'],
])('%j is labelled %s', (values, label) => {
  expect(stackOf(values).label).toBe(label)
})

test.each([
  ['label', 'two words'],
  ['module', 'gcp-mig'],
  ['backend', 'gs'],
  ['tool', 'terragrunt'],
  ['workspace', '../prod'],
  ['target', 'a.b, a.c'],
  ['replace', '-destroy'],
  ['parallelism', '0'],
  ['lock-timeout', 'soon'],
  ['download-url', 'mirror.example'],
  ['signing-key', 'C874011F'],
])('%s: %s is refused', (name, value) => {
  expect(() => stackOf({ [name]: value })).toThrow(new RegExp(`^${name}: .*is not valid\\. Use `))
})
