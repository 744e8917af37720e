import fs from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { readDeclarations } from '../../src/terraform/hcl/declarations.js'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const FILES = {
  'main.tf': 'variable "image" {}',
  'docs/README.md': '',
  'empty.conf': '',
  'bad.tfvars': '\nimage "v1"',
  'huge.tfvars': Buffer.alloc(8 * 1024 * 1024 + 1),
  '../modules/gcp-gke/main.tf': '',
  '../modules/modules/README': '',
}

test.each([
  [{ 'working-directory': 'nope' }, /^working-directory: .*nope is not a folder/],
  [{ 'working-directory': 'docs' }, /^working-directory: .*docs holds no \.tf files/],
  [{ 'var-file': 'nope.tfvars' }, /^var-file: .*nope\.tfvars does not exist/],
  [{ 'var-file': 'docs' }, /^var-file: .*docs is a folder/],
  [{ 'var-file': 'huge.tfvars' }, /^var-file: .* is larger than the limit of 8 MiB/],
  [{ 'var-file': 'bad.tfvars' }, /^var-file: bad\.tfvars, line 2: expected name = value/],
  [{ variables: 'imgae = "v1"' }, /^variables: the configuration does not declare imgae/],
  [{ backend: 'gcs', 'backend-config': 'nope.conf' }, /^backend-config: .*nope\.conf does not exist/],
  [
    { backend: 'gcs', 'backend-config': 'token: s3/cret' },
    /^backend-config: a line is neither key=value nor a file\.$/,
  ],
  [{ backend: 'gcs', 'backend-config': 'empty.conf' }, /^backend-config: empty\.conf holds no settings/],
  [{ 'backend-config': 'bucket=b' }, /^backend-config: has no backend to configure/],
  [{ module: 'gcp-gke' }, /^backend: is required with module/],
  [{ module: 'gcp-gke', backend: 'local' }, /^backend-config: the local backend needs a path/],
  [{ backend: 'gcs', 'terraform-version': 'new' }, /^terraform-version: "new" is not valid/],
])('%j is refused before Terraform runs, and nothing is left', async (inputs, message) => {
  const project = new Project(FILES)
  project.env.PATH = ''
  const before = fs.readdirSync(project.workspace)
  expect(await failureOf(project.plan(inputs))).toMatchObject({
    reason: 'invalid-input',
    message: expect.stringMatching(message),
  })
  expect(fs.readdirSync(project.workspace)).toEqual(before)
  expect(fs.readdirSync(project.temp)).toEqual([])
})

test('declarations are read from JSON syntax too', () => {
  const json = {
    terraform: [{ required_version: '~> 1.9', backend: { s3: {} } }],
    variable: { key: { sensitive: true, default: 'x' } },
  }
  expect(
    readDeclarations(new Project({ 'cdk.tf.json': JSON.stringify(json) }).workspace, 'terraform'),
  ).toMatchObject({
    backend: 's3',
    requiredVersions: ['~> 1.9'],
    sensitive: new Map([['key', ['x']]]),
  })
})
