import { spawn } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import { MotoCorrections } from './moto-corrections.js'
import { motoFailed, notEmulated } from './unemulated.js'
import { nameOf, parseCall } from './wire.js'

export interface Moto {
  url: string
  /** Passes a request on as it came, and its reply back. Throws an AwsError when moto has no answer. */
  forward(request: http.IncomingMessage, body: Buffer, response: http.ServerResponse): Promise<void>
  stop(): Promise<void>
}

/** Starts `moto_server` from PATH on a free loopback port. */
export async function startMoto(): Promise<Moto> {
  const child = spawn('moto_server', ['-H', '127.0.0.1', '-p', '0'], {
    env: { ...process.env, MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const kill = () => child.kill('SIGKILL')
  process.once('exit', kill)

  const url = await new Promise<string>((resolve, reject) => {
    let output = ''
    const read = (chunk: Buffer) => {
      output += String(chunk)
      const found = /Running on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(output)
      if (!found) return
      child.stderr.off('data', read).resume()
      resolve(found[1]!)
    }
    child.stderr.on('data', read)
    child.once('error', reject)
    child.once('exit', () => reject(new Error(`moto_server ended at its start:\n${output}`)))
  })

  const corrections = new MotoCorrections(url)
  return {
    url,
    async forward(request, body, response) {
      // A request that came by way of HTTP_PROXY names a host; whichever it is, moto answers.
      const path = request.url!.replace(/^http:\/\/[^/]+/, '')
      const headers = { ...request.headers }
      delete headers.expect
      const upstream = http.request(url, { path, method: request.method, headers, agent: false })
      const [reply] = (await once(upstream.end(body), 'response')) as [http.IncomingMessage]
      const original = Buffer.concat(await reply.toArray())
      if (motoFailed(reply.statusCode!, original))
        throw notEmulated(`${nameOf(parseCall(request, body), request)}: moto answered ${reply.statusCode}`)
      const content = await corrections.correct(request, body, original)
      if (content !== original) reply.headers['content-length'] = String(content.length)
      response.writeHead(reply.statusCode!, { ...reply.headers, date: String(response.getHeader('date')) })
      response.end(content)
    },
    async stop() {
      process.off('exit', kill)
      if (kill()) await once(child, 'exit')
    },
  }
}
