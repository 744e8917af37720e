import { excerpt, listSome } from '../core/words.js'
import { headlineOf } from './headline.js'
import { clip, defuse } from './plain-text.js'
import { withDisplayNames } from './display-names.js'
import type { Report } from './report.js'

/** The runner cuts an annotation at this many characters. */
const ANNOTATION_LIMIT = 4096

export interface Annotation {
  title: string
  message: string
}

/** The verdict, its cause and what to do, as plain text that is safe in a runner's log. */
export function renderAnnotation(original: Report): Annotation {
  const report = withDisplayNames(original)
  const { title } = headlineOf(report)
  const unhealthy = report.targets.flatMap(({ instances }) => instances).filter((instance) => instance.sick)
  const lines = [
    report.recovery && `Rollback: ${report.recovery.message}`,
    report.message,
    report.fix,
    unhealthy.length > 0 &&
      `Sick instances: ${listSome(
        unhealthy.map(({ name }) => name),
        10,
      )}`,
    ...report.findings.flatMap(({ message, fix }) => [
      !report.message.includes(message) && message,
      fix !== report.fix && `Fix: ${fix}`,
    ]),
    report.detail,
  ]
  return {
    title: defuse(report.label ? `${excerpt(report.label, 100)}: ${title}` : title),
    message: clip(defuse(lines.filter(Boolean).join('\n')), ANNOTATION_LIMIT),
  }
}
