import http from 'node:http'
import https from 'node:https'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'

/** An agent that reaches `url` as HTTPS_PROXY, HTTP_PROXY and NO_PROXY say. */
export function agentFor(url: string, options: { keepAlive: boolean }): http.Agent {
  const proxy = getProxyForUrl(url)
  if (proxy) return new HttpsProxyAgent(proxy, options)
  return url.startsWith('https:') ? new https.Agent(options) : new http.Agent(options)
}
