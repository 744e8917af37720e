import { afterAll, expect, test } from '@jest/globals'
import { startMoto } from '../../emulator/aws/moto.js'
import { listen } from '../../emulator/loopback.js'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const RESOURCE = 'resource "terraform_data" "a" {}'

/** The parts of HCP Terraform's API that a plan of an empty workspace uses. */
function startWorkspaceApi(execution) {
  return listen((request, response) => {
    const send = (status, body = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/vnd.api+json', 'tfp-api-version': '2.6' })
        .end(JSON.stringify(body))
    const { pathname } = new URL(request.url, 'http://127.0.0.1')
    const attributes = {
      name: 'web',
      operations: execution.mode === 'remote',
      'execution-mode': execution.mode,
      'terraform-version': 'latest',
      permissions: { 'can-queue-run': true },
    }
    const workspace = { type: 'workspaces', id: 'ws-1', attributes }
    if (pathname.endsWith('/ping')) return send(200)
    if (pathname.endsWith('/entitlement-set'))
      return send(200, { data: { type: 'entitlement-sets', id: 'org-1', attributes: { operations: true } } })
    if (pathname.endsWith('/workspaces')) return send(200, { data: [workspace], meta: { pagination: {} } })
    if (/\/workspaces\/(web|ws-1)(\/actions\/(un)?lock)?$/.test(pathname))
      return send(200, { data: workspace })
    if (pathname.endsWith('vars')) return send(200, { data: [], meta: { pagination: {} } })
    return send(404)
  })
}

test.each(['terraform', 'tofu'])('%s: remote execution is named, and local execution plans', async (tool) => {
  const execution = { mode: 'remote' }
  const api = await startWorkspaceApi(execution)
  const host = `localhost:${new URL(api.url).port}`
  const project = new Project({
    'main.tf': `${RESOURCE}
      terraform {
        backend "remote" {
          hostname     = "${host}"
          organization = "example"
          token        = "dummy"
          workspaces { name = "web" }
        }
      }`,
    '../cli.tfrc': `host "${host}" {\n services = { "tfe.v2.1" = "${api.url}/api/v2/" }\n}`,
  })
  project.env.TF_CLI_CONFIG_FILE = project.path('../cli.tfrc')
  try {
    expect(await failureOf(project.plan({ tool }))).toMatchObject({
      reason: 'plan-failed',
      message: expect.stringMatching(/remote execution on HCP Terraform.*-out/),
      fix: expect.stringContaining('execution mode to Local'),
    })
    execution.mode = 'local'
    expect((await project.plan({ tool })).summary.changes).toHaveLength(1)
  } finally {
    await api.close()
  }
})

test('a role that may write only locks to S3 is told how to get a new workspace', async () => {
  const moto = await startMoto()
  const deniedWrites = []
  let mayWriteState = false
  const s3 = await listen((request, response, body) => {
    const isLock = request.url.split('?')[0].endsWith('.tflock')
    if (mayWriteState || isLock || request.method !== 'PUT') return moto.forward(request, body, response)
    deniedWrites.push(request.headers)
    return response.writeHead(403).end('<Error><Code>AccessDenied</Code><Message>Denied</Message></Error>')
  })
  try {
    await fetch(`${moto.url}/states`, { method: 'PUT' })
    for (const tool of ['terraform', 'tofu']) {
      const project = new Project({
        'main.tf': `${RESOURCE}
          terraform {
            backend "s3" {
              bucket                      = "states"
              key                         = "${tool}.tfstate"
              region                      = "us-east-1"
              access_key                  = "dummy"
              secret_key                  = "dummy"
              endpoints                   = { s3 = "${s3.url}", sts = "${s3.url}", iam = "${s3.url}" }
              use_path_style              = true
              use_lockfile                = true
              skip_credentials_validation = true
              skip_requesting_account_id  = true
            }
          }`,
      })
      const inputs = { tool, workspace: 'staging' }
      expect((await project.plan({ tool })).summary.changes).toHaveLength(1)
      expect(await failureOf(project.plan(inputs))).toMatchObject({
        message: expect.stringContaining('The workspace staging does not exist'),
        fix: expect.stringContaining('terraform workspace new staging'),
      })
      mayWriteState = true
      await project.plan(inputs)
      mayWriteState = false
      expect((await project.plan(inputs)).summary.changes).toHaveLength(1)
    }
    // The write is unconditional, so no IAM policy can allow it and still forbid an overwrite.
    expect(new Set(deniedWrites.map((headers) => headers['if-none-match']))).toEqual(new Set([undefined]))
  } finally {
    await s3.close()
    await moto.stop()
  }
})
