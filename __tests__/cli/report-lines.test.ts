import { expect, test } from '@jest/globals'
import { formatLine, type Line } from '../../src/cli/line.js'
import { finalLines, liveLines } from '../../src/cli/report-lines.js'
import { group, sickInstance, TIMED_OUT } from '../report/samples.js'

const plain = (lines: Line[], width?: number) => lines.map((line) => formatLine(line, false, width))

test('the end shows the instances that need attention, the findings and then the verdict', () => {
  expect(plain(finalLines(TIMED_OUT))).toEqual([
    '✗ █████▒▒▒▒▒ web (managed instance group) 1 of 2 instances healthy',
    '  ✗ web-x1  us-central1-a  web-v2  RUNNING  health check times out',
    '  ✓ web-x2  us-central1-a  web-v2  RUNNING  healthy',
    '✓ ██████████ api (managed instance group) 1 of 1 instances healthy',
    '',
    'probes-blocked: No firewall rule lets 35.191.0.0/16 reach port 8080',
    '    nginx: ready',
    '  Fix: Allow it for the tag web',
    '',
    'Not healthy in time. web: 1 of 2 instances healthy after 30m (30m)',
  ])
})

test('the live table fits the terminal, and shows every unhealthy group', () => {
  const instances = Array.from({ length: 500 }, (_, index) => sickInstance(`vm-${index}`))
  const lines = plain(
    liveLines({ ...TIMED_OUT, targets: [group('a', instances), group('b', instances)] }, 12),
    40,
  )
  expect(lines).toHaveLength(12)
  expect(Math.max(...lines.map((line) => line.length))).toBe(40)
  expect(lines.filter((line) => line.includes('and 497 more instances'))).toHaveLength(2)
})

test("a cloud's text cannot drive the terminal or a runner", () => {
  const text = '\u001b[2J\u0007\n::error::x ##[group]'
  const findings = [{ code: 'quota', target: 'a', message: text, fix: text, detail: text }]
  const output = plain(
    finalLines({ ...TIMED_OUT, message: text, findings, targets: [group(text, [sickInstance(text)])] }),
  )
  expect(output.filter((line) => /\p{Cc}|^\s*::|##\[/u.test(line))).toEqual([])
})
