// Loaded into the action's process, to add what that process used to the step's outputs.
import fs from 'node:fs'

process.on('exit', () => {
  const { user, system } = process.cpuUsage()
  // Not maxRSS, which Linux carries over from the process that started this one.
  const peakKib = /VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]
  const usage = { cpuMs: (user + system) / 1000, peakMb: (peakKib * 1024) / 1e6 }
  fs.appendFileSync(process.env.GITHUB_OUTPUT, `usage<<END\n${JSON.stringify(usage)}\nEND\n`)
})
