import type { Environment } from '../core/environment.js'
import { invalidInput } from '../core/failure.js'
import type { GateSettings } from '../config/gate-settings.js'
import { notValid } from '../config/input-reader.js'
import type { State } from '../core/state.js'
import { FleetGate } from '../health/fleet-gate.js'
import type { Gate } from '../health/gate.js'
import type { WatchContext } from '../health/loop/watch.js'
import type { Watcher } from '../health/watcher.js'
import { parseGroup, parseTargetGroup } from '../clouds/aws/arn.js'
import type { Discover } from '../clouds/cloud.js'
import { namesTarget } from '../clouds/gcp/resource.js'
import { findUnwatched } from './unwatched/watcher.js'
import { checkUrl, watchUrls } from './url/watcher.js'

interface Cloud {
  /** The resource types that make its code worth loading. */
  types: RegExp
  isTarget(text: string): boolean
  isIdentity(text: string): boolean
  load(): Promise<Discover>
}

const GCP: Cloud = {
  types: /^google_(compute|container)_/,
  isTarget: namesTarget,
  isIdentity: (text) => /^[^@\s]+@[^@\s]+\.gserviceaccount\.com$/.test(text),
  load: async () => (await import('./gcp-mig/discover.js')).discoverGcp,
}

const AWS: Cloud = {
  types: /^aws_(autoscaling|a?lb|eks)_/,
  isTarget: (text) => (parseGroup(text) ?? parseTargetGroup(text)) !== undefined,
  isIdentity: (text) => /^arn:[^:]+:iam::\d{12}:role\/\S+$/.test(text),
  load: async () => (await import('./aws-asg/discover.js')).discoverAws,
}

const CLOUDS = [GCP, AWS]

export interface GateOptions extends Omit<WatchContext, 'requests'> {
  env: Environment
}

/** The gate over every cloud. Refuses malformed targets, identities and URLs before anything is read. */
export function openGate({ env, ...context }: GateOptions): Gate {
  const { settings } = context
  checkSettings(settings)
  return new FleetGate(async (state, applied, stateBefore) => {
    const urls = applied ? watchUrls(settings.urls, state.outputs, settings.exclude) : []
    const fleets = await Promise.all(
      CLOUDS.map((cloud) => discover(cloud, state, stateBefore, settings, env)),
    )
    return [...fleets.flat(), ...urls, ...findUnwatched(state.resources)]
  }, context)
}

async function discover(
  cloud: Cloud,
  { resources }: State,
  stateBefore: State | undefined,
  settings: GateSettings,
  env: Environment,
): Promise<Watcher[]> {
  const targets = settings.targets.filter((target) => cloud.isTarget(target))
  if (targets.length === 0 && !resources.some(({ type }) => cloud.types.test(type))) return []
  const identities = settings.identities.filter((identity) => cloud.isIdentity(identity))
  return (await cloud.load())({
    resources,
    resourcesBefore: stateBefore?.resources,
    targets,
    identities,
    env,
  })
}

function checkSettings({ targets, identities, urls }: GateSettings): void {
  for (const target of targets) {
    if (CLOUDS.some((cloud) => cloud.isTarget(target))) continue
    throw notValid(
      'health-targets',
      target,
      'the self link or projects/PROJECT_ID/… id of an instance group manager, backend service, target pool, ' +
        'GKE cluster or node pool, or the ARN of an Auto Scaling group or target group',
    )
  }
  for (const identity of identities) {
    if (CLOUDS.some((cloud) => cloud.isIdentity(identity))) continue
    throw notValid('health-identity', identity, "an AWS role's ARN, or a GCP service account's email address")
  }
  if (identities.filter((identity) => GCP.isIdentity(identity)).length > 1) {
    throw invalidInput('health-identity', 'takes at most one GCP service account.')
  }
  urls.forEach(checkUrl)
}
