import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { systemClock } from '../../../src/core/clock.js'
import { InputReader } from '../../../src/config/input-reader.js'
import { Redactor } from '../../../src/redaction/redactor.js'
import { readStack } from '../../../src/config/stack.js'
import { readTerraformSettings } from '../../../src/config/terraform-settings.js'
import { PLAN_RULES } from '../../../src/targets/kinds.js'
import { openTerraform } from '../../../src/terraform/index.js'
import { MemoryLog } from '../../support/memory-log.js'

const folders = []

export function removeProjects() {
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true })
}

/** A workspace with files in it, and a runner's temporary folder. Both paths have a space. */
export class Project {
  home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tf test-')))
  workspace = path.join(this.home, 'checkout')
  temp = path.join(this.home, 'temp')
  modules = path.join(this.home, 'modules')
  env = { ...process.env, RUNNER_TEMP: this.temp }
  abort = new AbortController()
  redactor = new Redactor()
  log = new MemoryLog()
  clock = systemClock
  records = []

  constructor(files = {}) {
    folders.push(this.home)
    fs.mkdirSync(this.workspace)
    fs.mkdirSync(this.temp)
    this.write(files)
    // Like the real log, redact each line with the secrets that are known when it is written.
    this.log.info = (message) => void this.log.lines.push(this.redactor.redact(message))
  }

  path(name) {
    return path.join(this.workspace, name)
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true })
      fs.writeFileSync(this.path(name), content)
    }
  }

  options(values = {}) {
    const inputs = new InputReader((name) => values[name])
    const settings = readTerraformSettings(inputs, this.workspace)
    const { env, log, redactor, clock } = this
    return {
      settings,
      env,
      log,
      redactor,
      clock,
      signal: this.abort.signal,
      stack: readStack(inputs, settings, env),
      planRules: PLAN_RULES,
      modulesDirectory: this.modules,
      onProcess: (record) => this.records.push(record),
    }
  }

  async inSession(values, work) {
    const session = await openTerraform(this.options(values))
    try {
      return await work(session)
    } finally {
      await session.close()
    }
  }

  plan(values = {}, request = {}) {
    return this.inSession(values, (session) => session.plan(request))
  }

  /** Returns the state after the apply. */
  deploy(values = {}) {
    return this.inSession(values, async (session) => {
      await session.apply(await session.plan({}))
      return session.state()
    })
  }
}

export async function failureOf(work) {
  const failure = await work.then(
    () => undefined,
    (error) => error,
  )
  if (failure === undefined) throw new Error('Expected a failure.')
  if (failure.reason === undefined) throw failure
  return { reason: failure.reason, message: failure.message, fix: failure.fix, detail: failure.detail }
}

export async function until(condition) {
  for (const deadline = Date.now() + 120_000; !condition(); await systemClock.sleep(50)) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`)
  }
}

/** Encodes text as Windows PowerShell saves it. */
export function utf16(text) {
  return Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')
}
