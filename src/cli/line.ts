import { styleText } from 'node:util'
import { clip, defuse } from '../report/plain-text.js'

export type Colour = 'red' | 'green' | 'yellow' | 'bold' | 'dim'

/**
 * One line of output. Colour codes are added only when it is printed, so that its text can be measured, cut
 * and escaped.
 */
export type Line = { text: string; colour?: Colour }[]

/** Makes text from a cloud or a user safe to print as part of one line. */
export function cell(text: string): string {
  return defuse(text.replace(/\s+/g, ' '))
}

/** Makes text from a cloud or a user safe to print, keeping its line breaks. */
export function paragraph(text: string, indent = ''): Line[] {
  return defuse(text.trimEnd())
    .split('\n')
    .map((line) => [{ text: indent + line }])
}

export function formatLine(line: Line, coloured: boolean, width = Infinity): string {
  let room = width
  const parts = line.map(({ text, colour }) => {
    const shown = room > 0 ? clip(text, room) : ''
    room -= shown.length
    return coloured && colour && shown ? styleText(colour, shown, { validateStream: false }) : shown
  })
  return parts.join('')
}
