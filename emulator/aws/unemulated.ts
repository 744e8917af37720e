// The requests that the emulator refuses. Moto would answer some of them wrongly, because its records hold no
// group or instance. It would answer the rest with a 500, which the provider retries for many minutes.
import type { Region } from './region.js'
import { AwsError, type Call } from './wire.js'

/**
 * The error for a refused request. No SDK retries its code, and the provider does not mistake it for a
 * missing resource or feature.
 */
export const notEmulated = (what: string) =>
  new AwsError('NotEmulated', `The emulator does not emulate ${what}`)

/**
 * The Auto Scaling actions that moto can answer, because they need no group. Scaling policies are stored but
 * never triggered.
 */
const STORED_BY_MOTO =
  /^((Create|Describe|Delete)LaunchConfigurations?|PutScalingPolicy|DescribePolicies|DeletePolicy)$/

/** Actions on instances outside any group, and on classic load balancers' members. */
const ON_OTHER_INSTANCES =
  /^(RunInstances|DescribeInstanceHealth|(Register|Deregister)Instances\w+LoadBalancer)$/

/** Whether a call that has no handler concerns groups or instances, of which moto knows nothing. */
export function concernsFleets({ service, action, input }: Call, region: Region) {
  if (service === 'autoscaling') return !STORED_BY_MOTO.test(action)
  if (ON_OTHER_INSTANCES.test(action)) return true
  const ids = service === 'ec2' ? (JSON.stringify(input).match(/\bi-[0-9a-f]+/g) ?? []) : []
  return ids.some((id) => region.machine(id))
}

/** Whether moto crashed on a request, or its web framework found no route for it. */
export function motoFailed(status: number, body: Buffer) {
  return status >= 500 || (status >= 400 && /^<!doctype html>/i.test(String(body)))
}
