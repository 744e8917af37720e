// Usage: main-step.ts OPTIONS_JSON. Applies as the action's main step does, and prints each process record.
import { systemClock } from '../../../src/core/clock.js'
import { Redactor } from '../../../src/redaction/redactor.js'
import { PLAN_RULES } from '../../../src/targets/kinds.js'
import { openTerraform } from '../../../src/terraform/index.js'
import { MemoryLog } from '../../support/memory-log.js'

const abort = new AbortController()
process.on('SIGINT', () => {
  abort.abort()
  console.log(JSON.stringify({ aborted: true }))
})

const session = await openTerraform({
  ...JSON.parse(process.argv[2]),
  ...{
    env: process.env,
    planRules: PLAN_RULES,
    log: new MemoryLog(),
    clock: systemClock,
    redactor: new Redactor(),
    signal: abort.signal,
  },
  onProcess: (record) => console.log(JSON.stringify(record)),
})
await session.apply(await session.plan({}))
