import type { STSClientConfig } from '@aws-sdk/client-sts'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'
import type { Environment } from '../../../core/environment.js'
import type { Place } from '../arn.js'

export type Credentials = NonNullable<STSClientConfig['credentials']>

export interface Transport {
  region: string
  endpoint: string | undefined
  maxAttempts: number
  requestHandler: { httpAgent?: HttpsProxyAgent<string>; httpsAgent?: HttpsProxyAgent<string> }
}

/** Each service's prefix in host names and IAM actions, with its suffix in `AWS_ENDPOINT_URL_*`. */
const SERVICES = {
  autoscaling: 'AUTO_SCALING',
  ec2: 'EC2',
  elasticloadbalancing: 'ELASTIC_LOAD_BALANCING_V2',
  sts: 'STS',
} as const

export type ServiceName = keyof typeof SERVICES

/** How an SDK client reaches one service. It makes one attempt, since the round owns retries and deadlines. */
export function transportFor(service: ServiceName, place: Place, env: Environment): Transport {
  const endpoint = [env[`AWS_ENDPOINT_URL_${SERVICES[service]}`], env.AWS_ENDPOINT_URL].find(Boolean)
  const domain = place.partition === 'aws-cn' ? 'amazonaws.com.cn' : 'amazonaws.com'
  // The SDK itself ignores the proxy variables.
  const proxy = getProxyForUrl(endpoint ?? `https://${service}.${place.region}.${domain}`)
  const agent = proxy ? new HttpsProxyAgent(proxy, { keepAlive: true }) : undefined
  return {
    region: place.region,
    endpoint,
    maxAttempts: 1,
    requestHandler: { httpAgent: agent, httpsAgent: agent },
  }
}
