import { createRequire } from 'node:module'

type Json = Record<string, unknown>

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function overlay(base: Json, values: Json): Json {
  const merged = Object.entries(values).map(([key, value]) => {
    const under = base[key]
    return [key, isObject(under) && isObject(value) ? overlay(under, value) : value]
  })
  return { ...base, ...Object.fromEntries(merged) }
}

/** GitHub's published example of an event, with `values` written over it. */
export function fromExample<Values extends Json>(event: string, values: Values) {
  const published: { name: string; examples: Json[] }[] = createRequire(import.meta.url)(
    '@octokit/webhooks-examples',
  )
  const { examples } = published.find(({ name }) => name === event)!
  const example = examples.find(({ action }) => action === values.action) ?? examples[0]!
  return overlay(example, values) as Values & Json
}
