import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, afterEach, expect, test } from '@jest/globals'
import { describeNewestRefresh } from '../../../src/clouds/aws/autoscaling.js'
import { AwsClient } from '../../../src/clouds/aws/client.js'
import { Requests } from '../../../src/health/loop/requests.js'
import { parseCall, sendResult, type Call } from '../../../emulator/aws/wire.js'
import { FakeClock } from '../../../emulator/fake-clock.js'
import { listen } from '../../../emulator/loopback.js'
import { MemoryLog } from '../../support/memory-log.js'

const PLACE = { partition: 'aws', region: 'eu-west-1', account: '123456789012' }
const KEYS = { AWS_ACCESS_KEY_ID: 'job', AWS_SECRET_ACCESS_KEY: 'test' }
const clock = new FakeClock()
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'aws-client-'))
const environment = process.env
let calls: Call[] = []
let hangs = 0

const aws = await listen((request, response, body) => {
  const call = parseCall(request, body)
  calls.push(call)
  if (call.service !== 'sts' && hangs-- > 0) return response.write('<', () => clock.advance(15_000))
  response.setHeader('date', 'Wed, 01 May 2019 12:00:00 GMT')
  sendResult(response, call, { Account: PLACE.account, InstanceRefreshes: [] })
})

afterEach(() => {
  calls = []
  process.env = environment
})
afterAll(async () => {
  await aws.close()
  fs.rmSync(folder, { recursive: true })
})

function read(env: object) {
  const round = new Requests(clock, new MemoryLog(), 2000).round(new AbortController().signal)
  const client = new AwsClient(PLACE, { env: { AWS_ENDPOINT_URL: aws.url, ...env }, identities: [] })
  return describeNewestRefresh(round, client, 'web')
}

test("checks the account first, signs for the target's region, and tells the server's time", async () => {
  const reply = await read({ ...KEYS, AWS_REGION: 'us-east-1' })
  expect(reply).toEqual({ refresh: undefined, serverTime: Date.parse('2019-05-01T12:00:00Z') })
  expect(calls.map(({ action, region }) => `${action} ${region}`)).toEqual([
    'GetCallerIdentity eu-west-1',
    'DescribeInstanceRefreshes eu-west-1',
  ])
})

test('uses a profile, unless the environment has keys, as Terraform does', async () => {
  const file = path.join(folder, 'credentials')
  fs.writeFileSync(file, '[deploy]\naws_access_key_id = profile\naws_secret_access_key = test\n')
  const profile = { AWS_PROFILE: 'deploy', AWS_SHARED_CREDENTIALS_FILE: file, AWS_CONFIG_FILE: file }
  await read(profile)
  await read({ ...profile, ...KEYS })
  expect(calls.map(({ accessKey }) => accessKey)).toEqual(['profile', 'profile', 'job', 'job'])
})

test('gives up on a body that stalls, and only the round retries', async () => {
  hangs = 3
  await expect(read(KEYS)).rejects.toMatchObject({ kind: 'transient', message: 'no answer within 15s' })
  expect(calls.filter(({ service }) => service === 'autoscaling')).toHaveLength(3)
})

test('goes through HTTPS_PROXY, unless NO_PROXY says otherwise', async () => {
  const proxy = await listen(() => undefined)
  const tunnels: unknown[] = []
  proxy.server.on('connect', (request) => tunnels.push(request.url))
  process.env = { HTTPS_PROXY: proxy.url, HTTP_PROXY: proxy.url }
  const secure = { ...KEYS, AWS_ENDPOINT_URL_STS: aws.url.replace('http', 'https') }
  await expect(read(secure)).rejects.toThrow('sts:GetCallerIdentity failed with HTTP 403')

  process.env.NO_PROXY = '127.0.0.1'
  await read(KEYS)
  await proxy.close()
  expect(tunnels).toEqual([new URL(aws.url).host])
})
