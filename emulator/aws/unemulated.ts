// What the emulator refuses. Moto would answer some of it from its own records, which hold no group or
// instance, and the rest with a 500, which the provider retries for many minutes.
import type { Region } from './region.js'
import { AwsError, type Call } from './wire.js'

/** No SDK retries this code, and the provider takes it for neither a missing resource nor a missing feature. */
export const notEmulated = (what: string) =>
  new AwsError('NotEmulated', `The emulator does not emulate ${what}`)

/** Auto Scaling's records that need no group. No metric ever sets a scaling policy off. */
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
export function motoGaveUp(status: number, body: Buffer) {
  return status >= 500 || (status >= 400 && /^<!doctype html>/i.test(String(body)))
}
