import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'

interface Operation {
  method: string
  path: string
  /** A JSON schema over the path's and the query's parameters. */
  parameters: object
  /** The path parameters that may hold a slash. */
  multiSegment: string[]
  body?: object
}

const operations: Record<string, Operation> = JSON.parse(
  readFileSync(new URL('vendor/operations.json', import.meta.url), 'utf8'),
)

// Everything in a URL is text, so only parameters are coerced.
const parameterChecker = addFormats(new Ajv({ strict: false, coerceTypes: true }))
const bodyChecker = addFormats(new Ajv({ strict: false }))

function patternOf({ path, multiSegment }: Operation) {
  const group = (_: string, name: string) => `(?<${name}>${multiSegment.includes(name) ? '.+' : '[^/]+'})`
  return new RegExp(`^${path.replaceAll('.', '\\.').replace(/{(\w+)}/g, group)}$`)
}

function problemOf(checker: Ajv, schema: object | undefined, value: unknown, dataVar: string) {
  if (!schema || checker.validate(schema, value)) return undefined
  const { additionalProperty } = checker.errors![0]!.params
  return additionalProperty
    ? `${dataVar} has no ${additionalProperty}`
    : checker.errorsText(checker.errors, { dataVar })
}

/** Finds a request in GitHub's OpenAPI description, and says how it departs from it. */
export function describeRequest(method: string, url: URL, body: unknown) {
  for (const [id, operation] of Object.entries(operations)) {
    const match = operation.method === method && patternOf(operation).exec(url.pathname)
    if (!match) continue
    const inPath = Object.entries(match.groups ?? {}).map(([name, text]) => [name, decodeURIComponent(text)])
    const params: Record<string, string> = Object.fromEntries([...url.searchParams, ...inPath])
    const problem =
      problemOf(parameterChecker, operation.parameters, { ...params }, 'parameters') ??
      problemOf(bodyChecker, operation.body, body, 'body')
    return { id, params, problem }
  }
  return undefined
}
