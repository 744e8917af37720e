import fs from 'node:fs'
import { afterAll, beforeEach, describe, expect, jest } from '@jest/globals'
import { ERRORS } from '../../../../emulator/gcp/index.js'
import { BRIEF, scenario } from '../stage/index.js'
import { withTokenService } from '../stage/token-service.js'

const HEALTHY = 'healthy: web: 3 of 3 instances healthy'
const READER = 'reader@demo.iam.gserviceaccount.com'
const DEPLOYER = 'deployer@demo.iam.gserviceaccount.com'

describe('credentials', () => {
  // Google's library prints notices of its own.
  const notices = jest.spyOn(console, 'warn').mockImplementation(() => {})
  beforeEach(() => void notices.mockClear())
  afterAll(() => notices.mockRestore())

  scenario('a token that expires mid-gate is renewed, and no round is lost', (stage) =>
    withTokenService(stage, async ({ callers }) => {
      const outcome = await stage.gate([stage.group()])
      expect(outcome.verdict).toBe(HEALTHY)
      expect(outcome.seconds).toBe(30)
      expect(callers()).toEqual(['job'])
      expect(notices).not.toHaveBeenCalled()
      expect(new Set(stage.traffic.requests.map(({ headers }) => headers.authorization)).size).toBe(2)
    }),
  )

  scenario('an access token that expires cannot be renewed', async (stage) => {
    stage.after(4, () => stage.traffic.inject({ reply: ERRORS.unauthenticated }))
    const outcome = await stage.gate([stage.group()])
    expect(outcome.verdict).toMatch('cloud-access: web: cannot be read: the credentials were rejected')
    expect(outcome.findings[0]?.fix).toMatch('cannot be renewed')
    expect(outcome.seconds).toBe(4 + 30)
  })

  scenario('GOOGLE_CREDENTIALS may hold the JSON itself', (stage) =>
    withTokenService(stage, async ({ keyFile }) => {
      stage.env.GOOGLE_APPLICATION_CREDENTIALS = `${keyFile}.missing`
      stage.env.GOOGLE_CREDENTIALS = fs.readFileSync(keyFile, 'utf8')
      expect((await stage.gate([stage.group()], BRIEF)).verdict).toBe(HEALTHY)
    }),
  )

  scenario('GOOGLE_CREDENTIALS may name a file', (stage) =>
    withTokenService(stage, async ({ keyFile }) => {
      stage.env.GOOGLE_APPLICATION_CREDENTIALS = `${keyFile}.missing`
      stage.env.GOOGLE_CREDENTIALS = keyFile
      expect((await stage.gate([stage.group()], BRIEF)).verdict).toBe(HEALTHY)
    }),
  )

  scenario("the provider's impersonation is followed, and renewed too", (stage) =>
    withTokenService(stage, async ({ callers }) => {
      stage.env.GOOGLE_IMPERSONATE_SERVICE_ACCOUNT = DEPLOYER
      expect((await stage.gate([stage.group()])).verdict).toBe(HEALTHY)
      expect(callers()).toEqual([DEPLOYER])
    }),
  )

  scenario("health-identity wins over the provider's impersonation", (stage) =>
    withTokenService(stage, async ({ callers }) => {
      stage.env.GOOGLE_IMPERSONATE_SERVICE_ACCOUNT = DEPLOYER
      expect((await stage.gate([stage.group()], { ...BRIEF, 'health-identity': READER })).verdict).toBe(
        HEALTHY,
      )
      expect(callers()).toEqual([READER])
    }),
  )

  scenario('a refused impersonation is cloud-access after a grace, and names the role', (stage) =>
    withTokenService(stage, async (service) => {
      stage.env.GOOGLE_OAUTH_ACCESS_TOKEN = 'the-jobs-token'
      service.status = 403
      const outcome = await stage.gate([stage.group()], { 'health-identity': READER })
      expect(outcome.verdict).toMatch(/^cloud-access: web: .*impersonate.*No token for you/)
      expect(outcome.findings[0]?.fix).toMatch(`roles/iam.serviceAccountTokenCreator on ${READER}`)
      expect(notices.mock.calls.length).toBeLessThanOrEqual(1)
      expect(outcome.seconds).toBe(30)
    }),
  )

  scenario('a token service that is down for longer than a grace is waited for', (stage) =>
    withTokenService(stage, async (service) => {
      stage.env.GOOGLE_OAUTH_ACCESS_TOKEN = 'the-jobs-token'
      service.status = 503
      stage.after(40, () => (service.status = 200))
      const outcome = await stage.gate([stage.group()], { 'health-identity': READER, 'stable-for': '0' })
      expect(outcome.verdict).toBe(HEALTHY)
    }),
  )

  scenario('a key that is not JSON is named, and not quoted', async (stage) => {
    stage.env.GOOGLE_OAUTH_ACCESS_TOKEN = undefined
    stage.env.GOOGLE_CREDENTIALS = '{"private_key": canary-secret'
    const outcome = await stage.gate([stage.group()])
    expect(outcome.verdict).toMatch(/^cloud-access: .*GOOGLE_CREDENTIALS is not valid JSON$/)
    expect(JSON.stringify([outcome, stage.log])).not.toContain('canary-secret')
  })

  scenario('a key that is neither JSON nor a file is not quoted either', async (stage) => {
    stage.env.GOOGLE_OAUTH_ACCESS_TOKEN = undefined
    stage.env.GOOGLE_CREDENTIALS = 'Y2FuYXJ5LXNlY3JldA=='
    const outcome = await stage.gate([stage.group()])
    expect(outcome.verdict).toMatch(
      /^cloud-access: .*GOOGLE_CREDENTIALS is neither JSON nor the path of a file$/,
    )
    expect(JSON.stringify([outcome, stage.log])).not.toContain('Y2FuYXJ5')
  })
})
