import { styleText } from 'node:util'
import { clip, defuse } from '../report/plain-text.js'

export type Colour = 'red' | 'green' | 'yellow' | 'bold' | 'dim'

/** Colours are kept apart from the text until the end, so that a line can be measured, cut and defused. */
export type Line = { text: string; colour?: Colour }[]

/** Outside text, made fit for a part of one line. */
export function cell(text: string): string {
  return defuse(text.replace(/\s+/g, ' '))
}

/** Outside text of any number of lines. */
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
