import { listen } from '../../../emulator/loopback.js'

/** Terraform's `http` backend, with locking. */
export async function startStateServer() {
  const store = {
    state: undefined,
    lock: undefined,
    refuseWrite: () => false,
    refusesAll: false,
    onLock: undefined,
  }
  const server = await listen((request, response, body) => {
    if (store.refusesAll) return response.writeHead(403).end()
    if (request.method === 'GET') return response.writeHead(store.state ? 200 : 404).end(store.state)
    if (request.method === 'LOCK' && store.lock) return response.writeHead(423).end(store.lock)
    if (request.method === 'POST' && store.refuseWrite()) return response.writeHead(403).end()
    if (request.method === 'POST') store.state = body.toString()
    else store.lock = request.method === 'LOCK' ? body.toString() : undefined
    if (request.method === 'LOCK') store.onLock?.()
    response.end()
  })
  const config = ['address', 'lock_address', 'unlock_address'].map((key) => `${key}=${server.url}/state`)
  return Object.assign(store, {
    inputs: { backend: 'http', 'backend-config': config.join('\n') },
    names: () => JSON.parse(store.state ?? '{"resources":[]}').resources.map(({ name }) => name),
    close: server.close,
  })
}
