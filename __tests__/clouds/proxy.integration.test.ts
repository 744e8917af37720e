import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import tls from 'node:tls'
import { afterEach, expect, jest, test } from '@jest/globals'
import { Credentials } from '../../src/clouds/gcp/credentials.js'
import { agentFor } from '../../src/clouds/proxy.js'

const TOKEN = JSON.stringify({ accessToken: 'impersonated', expireTime: '2999-01-01T00:00:00Z' })
const TRUSTED = tls.getCACertificates()
const servers = []

afterEach(() => {
  jest.restoreAllMocks()
  tls.setDefaultCACertificates(TRUSTED)
  for (const server of servers.splice(0)) server.close()
})

/** A key and a self-signed certificate, in one text. */
function certificateFor(name) {
  const command = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test'
  return execFileSync('openssl', [...command.split(' '), '-addext', `subjectAltName=${name}`], {
    stdio: 'pipe',
  })
}

async function portOf(server) {
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

/** An HTTPS server with a certificate for `name`, and a proxy that tunnels every host to it. */
async function serveBehindProxy(name) {
  const pem = certificateFor(name)
  const server = https.createServer({ key: pem, cert: pem }, (_request, response) =>
    response.setHeader('content-type', 'application/json').end(TOKEN),
  )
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
  return { pem, port, tunnels }
}

test.each([
  ['127.0.0.1', 'IP:127.0.0.1', 200],
  ['127.0.0.1', 'DNS:localhost', 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['127.0.0.1', 'IP:127.0.0.2', 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['[::1]', 'IP:::1', 200],
  ['[::1]', 'DNS:localhost', 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['localhost', 'DNS:localhost', 200],
])('through a proxy, %s with a certificate for %s gives %s', async (host, name, expected) => {
  const { pem, port, tunnels } = await serveBehindProxy(name)
  const url = `https://${host}:${port}/`
  const result = await new Promise((resolve) => {
    https
      .get(url, { agent: agentFor(url, { keepAlive: false }), ca: pem }, (response) =>
        resolve(response.resume().statusCode),
      )
      .on('error', (error) => resolve(error['code']))
  })
  expect(result).toBe(expected)
  expect(tunnels).toEqual([`${host}:${port}`])
})

test.each([
  ['IP:127.0.0.1', /Bearer impersonated/],
  ['DNS:localhost', /does not match certificate/],
])('a Google token endpoint at an IP address, with a certificate for %s', async (name, expected) => {
  const { pem, port, tunnels } = await serveBehindProxy(name)
  tls.setDefaultCACertificates([new X509Certificate(pem).toString()])
  const env = {
    GOOGLE_OAUTH_ACCESS_TOKEN: 'dummy',
    GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT: `https://127.0.0.1:${port}/v1/`,
  }
  const result = await new Credentials(env, 'gate@demo.iam.gserviceaccount.com')
    .authorize()
    .then(JSON.stringify, String)
  expect(result).toMatch(expected)
  expect(tunnels).toEqual([`127.0.0.1:${port}`])
})
