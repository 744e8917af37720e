// Typed reads of a resource's attributes in state. A value of another type is treated as absent.

export type Attributes = Readonly<Record<string, unknown>>

export function text(attributes: Attributes | undefined, name: string): string | undefined {
  const value = attributes?.[name]
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function count(attributes: Attributes | undefined, name: string): number | undefined {
  const value = attributes?.[name]
  return typeof value === 'number' ? value : undefined
}

export function blocks(attributes: Attributes | undefined, name: string): Attributes[] {
  const value = attributes?.[name]
  if (!Array.isArray(value)) return []
  return value.filter((block): block is Attributes => typeof block === 'object' && block !== null)
}
