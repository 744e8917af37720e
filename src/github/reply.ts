/** A gateway may answer 200 with a body of its own. A missing field must not pass for "none" or "zero". */
export function present<T>(field: T | null | undefined): T {
  if (field === undefined || field === null) throw new Error('the reply was incomplete')
  return field
}
