import type { Round } from '../../health/watcher.js'
import type { Place } from './arn.js'
import { toReadError } from './errors.js'
import { RATE_LIMITS } from './rate-limits.js'
import type { ServiceName } from './transport.js'

/** Sends one operation within its API's budget for the region, and turns its failure into a ReadError. */
export function request<T>(
  round: Round,
  { account, region }: Place,
  service: ServiceName,
  operation: string,
  send: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const attempt = (signal: AbortSignal): Promise<T> =>
    send(signal).catch((error: unknown) => {
      throw toReadError(error, `${service}:${operation}`, account)
    })
  return round.request(`account ${account} in ${region}`, attempt, RATE_LIMITS[service])
}
