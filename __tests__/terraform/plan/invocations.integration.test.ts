import { once } from 'node:events'
import http from 'node:http'
import { afterAll, expect, test } from '@jest/globals'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

test('an invocation in a real plan is read, with its secret hidden', async () => {
  const aws = http.createServer((_, response) => response.writeHead(400).end()).listen(0, '127.0.0.1')
  await once(aws, 'listening')
  const project = new Project({
    'main.tf': `
      provider "aws" {
        region                      = "us-east-1"
        access_key                  = "dummy"
        secret_key                  = "dummy"
        skip_credentials_validation = true
        skip_requesting_account_id  = true
        skip_metadata_api_check     = true
      }
      action "aws_lambda_invoke" "migrate" {
        config {
          function_name = "migrate"
          payload       = sensitive(jsonencode({ key = "a-secret-payload" }))
        }
      }
      resource "terraform_data" "web" {
        lifecycle {
          action_trigger {
            events  = [after_create]
            actions = [action.aws_lambda_invoke.migrate]
          }
        }
      }`,
  })
  project.env.AWS_ENDPOINT_URL = `http://127.0.0.1:${aws.address().port}`
  const { summary } = await project.plan().finally(() => aws.close())
  expect(summary.invocations).toEqual([
    {
      address: 'action.aws_lambda_invoke.migrate',
      triggeredBy: 'terraform_data.web',
      event: 'after_create',
      attributes: [
        { path: 'function_name', after: '"migrate"' },
        { path: 'payload', after: '(sensitive)' },
      ],
    },
  ])
  expect(summary.parts).toHaveProperty(['action.aws_lambda_invoke.migrate'])
})
