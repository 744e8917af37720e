import { describe, expect } from '@jest/globals'
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { ERRORS } from '../../../../emulator/gcp/index.js'
import { BRIEF, NEVER_HEALTHY, scenario, type Stage } from '../stage/index.js'

const V1 = 'projects/demo/global/instanceTemplates/web-v1'
const HEALTHY = 'healthy: web: 3 of 3 instances healthy'
const NOT_RESTARTED =
  /^unverified: web: The update policy's minimal action is \w+, and nothing shows that web-\w+, web-\w+, web-\w+ booted/
const PATIENT = { 'stable-for': '2s' }
const AN_HOUR = 3_600_000

async function refreshing(stage: Stage, minimalAction = 'REFRESH') {
  const web = stage.group('web', { updatePolicy: { type: 'PROACTIVE', minimalAction } })
  await stage.clock.sleep(AN_HOUR)
  return web
}

/** Sets the group to a copy of its template with this change, and deletes the template, as Terraform does. */
function retemplate(
  stage: Stage,
  web: string,
  change: (properties: compute_v1.Schema$InstanceProperties) => unknown,
) {
  const { resources, cloud } = stage.gcp
  const old = cloud.fleet(web).versions[0]!.template.replace(/.*(?=projects)/, '')
  const properties = structuredClone(resources.get<compute_v1.Schema$InstanceTemplate>(old).properties!)
  change(properties)
  const name = `web-${cloud.nextSerial()}`
  const instanceTemplate = resources.insert('projects/demo/global/instanceTemplates', { name, properties })
  stage.patch(web, { versions: [{ instanceTemplate }] })
  resources.delete(old)
}

const relabel = (stage: Stage, web: string) =>
  retemplate(stage, web, (properties) => (properties.labels = { team: 'shop' }))

const addMetadata = (stage: Stage, web: string, key: string) =>
  retemplate(stage, web, ({ metadata }) => metadata!.items!.push({ key, value: 'new' }))

const restart = (stage: Stage, web: string, count = 3) =>
  stage.gcp.cloud.change(() =>
    stage
      .vms(web)
      .slice(0, count)
      .forEach((vm) => vm.restart()),
  )

const deny = (stage: Stage, match: RegExp) => stage.traffic.inject({ match, reply: ERRORS.denied('some') })

describe('groups that update VMs without restarting them', () => {
  for (const action of ['REFRESH', 'NONE']) {
    scenario(`${action} never runs a new startup script, and a second run says so too`, async (stage) => {
      const web = await refreshing(stage, action)
      const outcome = await stage.apply([web], () => stage.release(web, NEVER_HEALTHY), PATIENT)
      expect(outcome.verdict).toMatch(NOT_RESTARTED)
      expect(outcome.findings).toEqual([
        expect.objectContaining({
          code: 'not-restarted',
          fix: expect.stringMatching(/minimal_action.*health-exclude/),
        }),
      ])
      expect((await stage.gate([web], BRIEF)).verdict).toMatch(NOT_RESTARTED)
      expect((await stage.apply([web], () => relabel(stage, web), PATIENT)).verdict).toMatch(NOT_RESTARTED)
      expect((await stage.gate([web], { 'require-health-checks': 'true' })).failureReason).toBe(
        'health-failed',
      )
      expect((await stage.gate([web], { ...BRIEF, 'allow-old-versions': '*' })).verdict).toBe(HEALTHY)
    })
  }

  for (const key of ['user-data', 'gce-container-declaration', 'app-version']) {
    scenario(`${key} may be read only at boot`, async (stage) => {
      const web = await refreshing(stage)
      expect((await stage.apply([web], () => addMetadata(stage, web, key), PATIENT)).verdict).toMatch(
        NOT_RESTARTED,
      )
    })
  }

  scenario('a new label or SSH key needs no restart', async (stage) => {
    const web = await refreshing(stage)
    expect((await stage.apply([web], () => relabel(stage, web), PATIENT)).verdict).toBe(HEALTHY)
    const other = stage.group('other', { updatePolicy: { type: 'PROACTIVE', minimalAction: 'REFRESH' } })
    await stage.clock.sleep(AN_HOUR)
    expect((await stage.apply([other], () => addMetadata(stage, other, 'ssh-keys'), PATIENT)).result).toBe(
      'healthy',
    )
  })

  scenario('the group is healthy once its last VM has restarted', async (stage) => {
    const web = await refreshing(stage)
    await stage.apply([web], () => stage.release(web), PATIENT)
    restart(stage, web, 2)
    await stage.clock.sleep(AN_HOUR)
    expect((await stage.gate([web], BRIEF)).verdict).toMatch(
      `nothing shows that ${stage.vms(web)[2]!.name} booted`,
    )
    restart(stage, web)
    await stage.clock.sleep(AN_HOUR)
    expect((await stage.gate([web, V1], BRIEF)).verdict).toBe(HEALTHY)
  })

  scenario('a change that the group can only make by replacing VMs is healthy', async (stage) => {
    const web = await refreshing(stage)
    const change = () =>
      retemplate(stage, web, (properties) => {
        properties.machineType = 'e2-medium'
        properties.metadata!.items![0]!.value += '# new'
      })
    expect((await stage.apply([web], change, PATIENT)).verdict).toBe(HEALTHY)
    expect((await stage.gate([web], BRIEF)).verdict).toBe(HEALTHY)
  })

  scenario('an apply that returns to a template older than the VMs restarts nothing', async (stage) => {
    const instanceTemplate = stage.seed.template('older', '# old')
    const web = await refreshing(stage)
    const outcome = await stage.apply(
      [web],
      () => stage.patch(web, { versions: [{ instanceTemplate }] }),
      PATIENT,
    )
    expect(outcome.verdict).toMatch(NOT_RESTARTED)
  })

  scenario(
    'a switch between templates that both stay in state is unverified on a second run too',
    async (stage) => {
      const instanceTemplate = stage.seed.template('green', '# green')
      const web = await refreshing(stage)
      const paths = [web, V1, instanceTemplate]
      const outcome = await stage.apply(
        paths,
        () => stage.patch(web, { versions: [{ instanceTemplate }] }),
        PATIENT,
      )
      expect(outcome.verdict).toMatch(NOT_RESTARTED)
      expect((await stage.gate(paths, BRIEF)).verdict).toMatch(NOT_RESTARTED)
    },
  )

  scenario("a startup script in the group's all-instances configuration counts too", async (stage) => {
    const web = await refreshing(stage)
    const currentRevision = new Date(stage.clock.now()).toISOString()
    stage.patch(web, { allInstancesConfig: { properties: { metadata: { 'startup-script': 'new' } } } })
    stage.traffic.inject({
      match: /GET .*Managers\/web$/,
      edit: ({ status }: compute_v1.Schema$InstanceGroupManager) =>
        Object.assign(status!.allInstancesConfig!, { currentRevision }),
    })
    expect((await stage.gate([web], BRIEF)).verdict).toMatch(NOT_RESTARTED)
  })

  scenario('with neither optional permission, state and the read before the apply decide', async (stage) => {
    const web = await refreshing(stage)
    deny(stage, /\/instances$|instanceTemplates/)
    expect((await stage.gate([web, V1], BRIEF)).verdict).toBe(HEALTHY)
    expect(stage.log.warnings).toEqual([expect.stringMatching('compute.instances.list was denied')])
    expect(stage.traffic.count(/\/instances$/)).toBe(1)

    const outcome = await stage.apply([web], () => stage.release(web), PATIENT)
    expect(outcome.verdict).toMatch(NOT_RESTARTED)
    expect(outcome.findings[0]?.fix).toMatch('grant compute.instances.list')
    expect((await stage.gate([web], BRIEF)).verdict).toMatch(NOT_RESTARTED)
  })

  scenario('without start times, a restart or a replacement during the run is proof', async (stage) => {
    const web = await refreshing(stage)
    deny(stage, /\/instances$/)
    stage.after(8, () => restart(stage, web))
    expect((await stage.apply([web], () => stage.release(web), { 'stable-for': '10s' })).verdict).toBe(
      HEALTHY,
    )

    const replace = () => retemplate(stage, web, (properties) => (properties.machineType = 'e2-medium'))
    expect((await stage.apply([web], replace, PATIENT)).verdict).toBe(HEALTHY)
  })

  scenario('a listing that is down proves no restart, and is asked again', async (stage) => {
    const web = await refreshing(stage)
    await stage.apply([web], () => stage.release(web), PATIENT)
    restart(stage, web)
    await stage.clock.sleep(AN_HOUR)
    const recover = stage.traffic.inject({ match: /\/instances$/, reply: ERRORS.unavailable })
    expect((await stage.gate([web], BRIEF)).verdict).toMatch(NOT_RESTARTED)
    stage.after(1, recover)
    expect((await stage.gate([web], BRIEF)).verdict).toBe(HEALTHY)
  })

  scenario('a group that replaces its VMs needs neither read', async (stage) => {
    const web = stage.group()
    expect((await stage.apply([web], () => stage.release(web), PATIENT)).verdict).toBe(HEALTHY)
    expect(stage.traffic.count(/\/instances$|instanceTemplates/)).toBe(0)
  })
})
