import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { afterEach, expect, jest, test } from '@jest/globals'
import { agentFor } from '../../src/clouds/proxy.js'

afterEach(() => void jest.restoreAllMocks())

/** A key and a self-signed certificate, in one text. */
function certificateFor(name) {
  const command = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test'
  return execFileSync('openssl', [...command.split(' '), '-addext', `subjectAltName=${name}`], {
    stdio: 'pipe',
  })
}

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

test.each([
  ['127.0.0.1', 'IP:127.0.0.1', 200],
  ['127.0.0.1', 'DNS:localhost', 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['127.0.0.1', 'IP:127.0.0.2', 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['[::1]', 'IP:::1', 200],
  ['[::1]', 'DNS:localhost', 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['localhost', 'DNS:localhost', 200],
])('through a proxy, %s with a certificate for %s gives %s', async (host, name, expected) => {
  const pem = certificateFor(name)
  const server = https.createServer({ key: pem, cert: pem }, (_request, response) => response.end())
  const port = await portOf(server)
  const tunnels = []
  const proxy = http.createServer().on('connect', (request, client) => {
    tunnels.push(request.url)
    const upstream = net.connect(port, '127.0.0.1')
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.on('error', () => upstream.destroy()).pipe(upstream)
    upstream.on('error', () => client.destroy()).pipe(client)
  })
  jest.replaceProperty(process, 'env', { HTTPS_PROXY: `http://127.0.0.1:${await portOf(proxy)}` })

  const url = `https://${host}:${port}/`
  const result = await new Promise((resolve) => {
    https
      .get(url, { agent: agentFor(url, { keepAlive: false }), ca: pem }, (response) =>
        resolve(response.resume().statusCode),
      )
      .on('error', (error) => resolve(error['code']))
  })
  proxy.close()
  server.close()
  expect(result).toBe(expected)
  expect(tunnels).toEqual([`${host}:${port}`])
})
