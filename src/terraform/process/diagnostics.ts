import { Failure, type FailureReason } from '../../core/failure.js'
import { excerpt } from '../../core/words.js'
import type { InputFiles } from '../inputs/assignments.js'

export interface Diagnostic {
  severity: string
  summary: string
  detail?: string
  address?: string
  range?: { filename: string; start: { line: number } }
  snippet?: { code: string; values?: { traversal: string; statement: string }[] }
}

/** What is needed to show a diagnostic with the user's own file names and without secrets. */
export interface QuoteContext {
  inputFiles: Pick<InputFiles, 'nameOf' | 'rename'>
  secretNames: ReadonlySet<string>
  /** A file's path in the repository. */
  pathOf: (filename: string) => string
  redact: (text: string) => string
}

const MAX_QUOTED = 20

/** Terraform's errors for a value with no quotes, with the wrong quotes, or with a comma after it. */
const SYNTAX_ERROR =
  /^(Invalid (character$|expression|legacy index|number literal|attribute name)|Unexpected comma|Missing newline|Variables not allowed)/

/**
 * Parses diagnostics from plain text, for commands that lack `-json` in some supported version. The source
 * lines that Terraform quotes are dropped.
 */
export function diagnosticsInText(output: string): Diagnostic[] {
  return output
    .replaceAll('\r\n', '\n')
    .split(/^(?=(?:Error|Warning): )/m)
    .flatMap((section) => {
      const [heading = '', severity, summary] = /^(Error|Warning): (.*)/.exec(section) ?? []
      if (severity === undefined || summary === undefined) return []
      const body = section.slice(heading.length)
      const [, filename, line] = /^ {2}on (.+?) line (\d+)/m.exec(body) ?? []
      return {
        severity: severity.toLowerCase(),
        summary,
        detail: body.replace(/^ {2}on .+ line \d+.*\n(?:.+\n)*/gm, '').trim(),
        range: filename === undefined ? undefined : { filename, start: { line: Number(line) } },
      }
    })
}

/**
 * Whether Terraform itself printed an error. Terraform puts an empty line before and after an error's
 * heading. A program that it runs, such as git, does not.
 */
export function holdsErrorDiagnostic(output: string): boolean {
  return /(?:^|\n)\nError: .+\n\n/.test(`${output}\n`)
}

/** A diagnostic's summary and location, such as `Unsupported argument (infra/main.tf line 3)`. */
export function summaryWithLocation(diagnostic: Diagnostic, context: QuoteContext): string {
  const { range, address, summary } = diagnostic
  const file = range && (context.inputFiles.nameOf(range.filename) ?? context.pathOf(range.filename))
  const place = [address, range && `${file ?? ''} line ${range.start.line}`].filter(Boolean).join(', ')
  // Redact before shortening, because the redactor would not recognise part of a secret.
  const what = excerpt(context.redact(context.inputFiles.rename(summary)), 300)
  return place ? `${what} (${place})` : what
}

/** True for a diagnostic about a variable or backend value, whose source line may hold a secret. */
function isInValues({ range }: Diagnostic): boolean {
  return /\.tfvars(\.json)?$|^<value for/.test(range?.filename ?? '')
}

export function quote(diagnostic: Diagnostic, context: QuoteContext): string {
  const { severity, snippet, detail = '' } = diagnostic
  const isSecret = (traversal: string): boolean =>
    context.secretNames.has(/^var\.([\w-]+)/.exec(traversal)?.[1] ?? '')
  const source = snippet && !isInValues(diagnostic) ? snippet.code.split('\n') : []
  const values = (snippet?.values ?? []).filter(({ traversal }) => !isSecret(traversal))
  const lines = [
    `${severity === 'error' ? 'Error' : 'Warning'}: ${summaryWithLocation(diagnostic, context)}`,
    ...source.map((line) => `  | ${line}`),
    ...values.map(({ traversal, statement }) => `  ${traversal} ${statement}`),
    context.inputFiles.rename(detail),
  ]
  return context.redact(lines.join('\n').trimEnd())
}

/**
 * The failure of a command, built from its errors. If it printed none, as in a crash, the end of its output
 * is shown.
 */
export function failureFromDiagnostics(
  reason: FailureReason,
  command: string,
  result: { diagnostics: readonly Diagnostic[]; otherOutput: string; exitDescription: string },
  context: QuoteContext,
): Failure {
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error')
  const [first] = errors
  if (first === undefined) {
    const detail = context.redact(result.otherOutput).trim().split('\n').slice(-40).join('\n')
    return new Failure(reason, `${command} ${result.exitDescription}.`, { detail: detail || undefined })
  }
  const detail = errors
    .slice(0, MAX_QUOTED)
    .map((error) => quote(error, context))
    .join('\n\n')
  const more = errors.length > 1 ? `, and ${errors.length - 1} more` : ''
  const fix =
    isInValues(first) && SYNTAX_ERROR.test(first.summary)
      ? 'Write one name = "value" a line, with straight double quotes around text and no comma after it.'
      : undefined
  return (
    lockFailure(errors, detail) ??
    new Failure(reason, `${command} failed: ${summaryWithLocation(first, context)}${more}.`, { detail, fix })
  )
}

function lockFailure(errors: readonly Diagnostic[], detail: string): Failure | undefined {
  const text = errors.find(({ summary }) => summary.includes('Error acquiring the state lock'))?.detail ?? ''
  const field = (name: string): string | undefined =>
    new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(text)?.[1]?.trim()
  const id = field('ID')
  // An error with no lock id means that the lock could not be written. That is an access problem, not a held
  // lock.
  if (id === undefined) return undefined
  const since = field('Created')?.replace(/\.\d+ \+0000/, '')
  return new Failure(
    'state-locked',
    `The state is locked by ${field('Who') ?? 'another run'}${since ? ` since ${since}` : ''} (lock id ${id}).`,
    {
      fix: `Wait for that run to end. If it is gone, run the unlock command with lock-id ${id}.`,
      detail,
    },
  )
}
