import http from 'node:http'
import https from 'node:https'
import { agentFor } from '../../clouds/proxy.js'
import { messageOf } from '../../core/failure.js'
import { ReadError, type Round } from '../../health/watcher.js'
import type { KindWatcher } from '../kind.js'
import { judgeUrl, type Answer } from './judge.js'

export function watchUrl(url: URL, id: string, name: string): KindWatcher {
  return {
    target: { id, name },
    async read(round) {
      const answer = await probe(round, url)
      return { linked: [], judge: () => judgeUrl(answer) }
    },
  }
}

async function probe(round: Round, url: URL): Promise<Answer> {
  try {
    return await round.request(url.host, (signal) => get(url, signal))
  } catch (error) {
    if (error instanceof ReadError) return { error: error.message }
    throw error
  }
}

/** Opens a new connection for each request, because a reused one could keep reaching an old backend. */
function get(url: URL, signal: AbortSignal): Promise<Answer> {
  const agent = agentFor(url.href, { keepAlive: false })
  const headers = { 'user-agent': 'terraform-health-gate' }
  return new Promise((resolve) => {
    const request = (url.protocol === 'https:' ? https : http).get(
      url,
      { agent, headers, signal },
      (response) => {
        resolve({ status: response.statusCode ?? 0, location: response.headers.location })
        response.destroy()
      },
    )
    request.on('error', (error: NodeJS.ErrnoException) =>
      resolve({ error: messageOf(error) || String(error.code) }),
    )
  })
}
