import { invalidInput, messageOf } from '../core/failure.js'

export function compilePattern(pattern: string): RegExp {
  // Terraform's regular expressions turn on "ignore case" with `(?i)`. JavaScript needs the `i` flag instead.
  const source = pattern.replace(/^\(\?i\)/, '')
  try {
    return new RegExp(source, source === pattern ? 'gm' : 'gim')
  } catch (error) {
    // The pattern may itself be a secret, so only the reason is quoted.
    const reason = messageOf(error).split(': ').at(-1) ?? ''
    throw invalidInput(
      'redact',
      `a pattern is not a valid regular expression (${reason}).`,
      'Put a backslash before each of ()[]{}*+?.^$|\\ that is meant literally.',
    )
  }
}
