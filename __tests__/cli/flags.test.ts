import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { HELP, readFlags } from '../../src/cli/flags.js'
import { readGateSettings } from '../../src/config/gate-settings.js'
import { InputReader } from '../../src/config/input-reader.js'

test.each([
  ['a b --health-targets c', { targets: ['a', 'b', 'c'] }],
  ['--timeout 5m --timeout=90s --stable-for 0', { timeoutMs: 90_000, stableForMs: 0 }],
  ['--health-exclude a* --health-exclude b', { exclude: ['a*', 'b'] }],
  ['--max-outage 3m', { maxOutageMs: 180_000 }],
  ['--boot-logs a', { bootLogs: true, targets: ['a'] }],
  ['--no-fail-fast', { failFast: false }],
  ['--fail-fast false a', { failFast: false, targets: ['a'] }],
  ['--fail-fast=FALSE', { failFast: false }],
  ['--allow-old-versions true', { allowOldVersions: ['*'] }],
])('%s', (line, expected) => {
  expect(readGateSettings(readFlags(line.split(' ')))).toMatchObject(expected)
})

test.each([
  ['--timeot 5m', "Unknown option '--timeot'."],
  ['--timeout', "Option '--timeout <value>' argument missing."],
  ['--timeout soon', 'timeout: "soon" is not valid.'],
  ['--boot-logs=maybe', 'boot-logs: "maybe" is not valid.'],
])('%s is bad usage', (line, message) => {
  expect(() => readGateSettings(readFlags(line.split(' ')))).toThrow(
    expect.objectContaining({ reason: 'invalid-input', message: expect.stringContaining(message) }),
  )
})

test('every input of the gate is an option, in the help and in the manual', () => {
  const names: string[] = []
  readGateSettings(new InputReader((name) => void names.push(name)))
  const manual = fs.readFileSync('docs/cli.md', 'utf8')
  expect(names).toContain('timeout')
  expect(names.filter((name) => !HELP.includes(`  --${name} `) || !manual.includes(`\`--${name}\``))).toEqual(
    [],
  )
})
