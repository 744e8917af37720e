// Runs the built action, with real Terraform and the real google provider, against the emulators:
// a good release, which must end green, and then a broken one, which must end red.
import fs from 'node:fs'
import path from 'node:path'
import type { ActionRun } from '../../emulator/runner/index.js'
import { framed, paint } from './terminal.js'
import { startWorld, type World } from './world.js'

const FOLDER = '.demo'

const GOOD_RELEASE = '#!/bin/sh\nexec /opt/web/v1/server --port 8080\n'

/** The emulator runs no programs, so the comment tells it what this one would do. */
const BROKEN_RELEASE = '#!/bin/sh\nexec /opt/web/v2/server --port 8080 # emulate:never-healthy\n'

/** The lines of the action's log that tell the story. */
const NEWS = /^(\[\w+\] |Plan: |Apply complete)/

function say(text: string): void {
  console.log(`\n${paint('bold', text)}`)
}

function showLog(line: string): void {
  const title = /^::group::(.*)/.exec(line)?.[1]
  const text = title ?? (NEWS.test(line) ? line : undefined)
  const width = (process.stdout.columns || 120) - 4
  if (text) console.log(paint('dim', `  ${text.length > width ? `${text.slice(0, width - 1)}…` : text}`))
}

function expectEnding(run: ActionRun, exitCode: number, ending: string): void {
  const { result, failureReason = result, message } = run.report
  if (run.exitCode === exitCode && failureReason === ending) return
  throw new Error(
    `${run.log}\nThe demo expected ${ending}, but the action ended with ${failureReason}: ${message}`,
  )
}

function save(name: string, comment: string): string {
  fs.writeFileSync(path.join(FOLDER, name), comment)
  return comment
}

async function goodRelease(world: World): Promise<void> {
  say('1. A pull request adds three web servers behind a load balancer. The action plans it.')
  const pull = world.propose(GOOD_RELEASE)
  expectEnding(await pull.opened(), 0, 'planned')

  say('2. A reviewer comments "/terraform apply". The action applies that plan and watches the fleet.')
  expectEnding(await pull.commented('/terraform apply'), 0, 'healthy')
  console.log(`\n${framed(save('green.md', pull.comment()))}`)
  pull.merge()
}

async function brokenRelease(world: World): Promise<void> {
  say('3. The next pull request ships a server that never answers. Its plan looks like any other.')
  const pull = world.propose(BROKEN_RELEASE)
  expectEnding(await pull.opened(), 0, 'planned')
  console.log(`\n${framed(save('plan.md', pull.comment()))}`)

  say('4. "/terraform apply" again. Terraform will report success; the gate will not.')
  expectEnding(await pull.commented('/terraform apply'), 1, 'health-failed')
  console.log(`\n${framed(save('red.md', pull.comment()))}`)
}

fs.rmSync(FOLDER, { recursive: true, force: true })
fs.mkdirSync(FOLDER)
console.log('Terraform and its provider are real. Google Cloud and GitHub are emulated on this machine.')

const world = await startWorld(showLog)
try {
  await goodRelease(world)
  await brokenRelease(world)
  say(`The good release ended green and the broken one red. The comments are in ${FOLDER}${path.sep}.`)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  await world.close()
}
