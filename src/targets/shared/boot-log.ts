import { stripVTControlCharacters } from 'node:util'
import { passes, type Finding, type InstanceVerdict, type TargetVerdict } from '../../health/verdict.js'

const MAX_INSTANCES = 3
const MAX_LINES = 30

/** The failing instances whose consoles are worth showing. */
export function instancesToDiagnose({ instances }: TargetVerdict): InstanceVerdict[] {
  return instances
    .filter(({ status, sick, current }) => !passes(status) && (sick || current))
    .slice(0, MAX_INSTANCES)
}

/**
 * Makes a finding of a console's last lines. It never cuts a line, because the redactor cannot recognise half
 * a secret.
 */
export function bootLogFinding(target: TargetVerdict, instance: string, output: string): Finding[] {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
  if (lines.length === 0) return []
  return [
    {
      code: 'boot-log',
      target: target.id,
      message: `The last console lines of ${instance}`,
      fix: 'Look for the first error.',
      detail: lines.slice(-MAX_LINES).join('\n'),
    },
  ]
}
