import type { AttributeChange } from '../../core/plan.js'
import { shortCommit } from '../../core/words.js'
import type { ReleaseChanges } from '../report.js'
import { listRows, type Section } from './size-limit.js'
import { code } from './escape.js'

/** The variables and files that differ from the last deployment. */
export function releaseChangeSections(changes: ReleaseChanges | undefined, showsValues: boolean): Section[] {
  if (!changes) return []
  const since = `the last deployment (${code(shortCommit(changes.since))})`
  const lines = [
    ...changes.variables.map((variable) => `- Variable ${describeVariable(variable, showsValues)}`),
    ...(changes.files ?? []).map(
      (file) => `- ${file.startsWith('module.') ? 'Downloaded' : 'File'} ${code(file)}`,
    ),
  ]
  if (lines.length > 0)
    return [
      { rank: 'cause', head: `**Changed since ${since}:**`, rows: listRows(lines, 'changed input', String) },
    ]
  if (!changes.files) return []
  const head = `No variable or source file differs from ${since}, so the changes come from a secret, a data source or the cloud.`
  return [{ rank: 'cause', head }]
}

function describeVariable({ path, before, after }: AttributeChange, showsValues: boolean): string {
  if (!showsValues || after === undefined) return code(path)
  return `${code(path)}: ${before === undefined ? 'now' : `${code(before)} →`} ${code(after)}`
}
