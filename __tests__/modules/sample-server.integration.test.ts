import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { listen } from '../../emulator/loopback.js'
import { TERRAFORM } from './sandbox.js'

let folder: string
let server: ChildProcess

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sample-server-'))
})

afterEach(() => {
  server.kill()
  fs.rmSync(folder, { recursive: true })
})

async function freePort() {
  const { url, close } = await listen(() => {})
  await close()
  return new URL(url).port
}

/** Returns a client that has connected and says nothing. */
async function connect(port: string) {
  while (server.exitCode === null) {
    const socket = net.connect(Number(port), '127.0.0.1')
    if (await once(socket, 'connect').catch(() => false)) return socket.on('error', () => {})
    await sleep(50)
  }
  throw new Error('The server ended.')
}

function start(env: object) {
  server = spawn('python3', [path.join(TERRAFORM, 'gcp-autohealing-mig/files/sample-server.py')], {
    env: {
      PATH: process.env.PATH,
      HOST: '127.0.0.1',
      HEALTH_PATH: '/healthz',
      DRILL_FILE: `${folder}/drill`,
      ...env,
    },
    stdio: 'ignore',
  })
}

async function status(url: string, options = {}) {
  const [response] = await once((url.startsWith('https') ? https : http).get(url, options), 'response')
  return response.resume().statusCode
}

test('only the health path fails, and only while the drill file exists', async () => {
  const [PORT, HEALTH_PORT] = [await freePort(), await freePort()]
  start({ PORT, HEALTH_PORT })
  for (const port of [PORT, HEALTH_PORT]) (await connect(port)).destroy()
  const statuses = async () => [
    await status(`http://127.0.0.1:${PORT}/`),
    await status(`http://127.0.0.1:${HEALTH_PORT}/healthz`),
  ]

  expect(await statuses()).toEqual([200, 200])
  fs.writeFileSync(`${folder}/drill`, '')
  expect(await statuses()).toEqual([200, 503])
  fs.rmSync(`${folder}/drill`)
  expect(await statuses()).toEqual([200, 200])
})

test('it serves TLS while another client stays silent', async () => {
  const [TLS_KEY, TLS_CERTIFICATE] = [`${folder}/tls.key`, `${folder}/tls.crt`]
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=server'.split(' ')
  execFileSync('openssl', [...request, '-keyout', TLS_KEY, '-out', TLS_CERTIFICATE], { stdio: 'ignore' })
  const PORT = await freePort()
  start({ PORT, HEALTH_PORT: PORT, TLS_KEY, TLS_CERTIFICATE })
  const silent = await connect(PORT)

  const trust = { ca: fs.readFileSync(TLS_CERTIFICATE), servername: 'server' }
  expect(await status(`https://127.0.0.1:${PORT}/healthz`, trust)).toBe(200)
  expect(silent.destroyed).toBe(false)
  silent.destroy()
})
