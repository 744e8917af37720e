// What a step leaves for the runner: its files, and the workflow commands in its log.
import fs from 'node:fs'

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title?: string
  message: string
}

/** The values in a GITHUB_OUTPUT or GITHUB_STATE file. The last of each name wins. */
export function readValues(file: string): Record<string, string> {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^([^\n<]+)<<(\S+)\n([^]*?)\n\2$/gm)
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]))
}

/** Masks are listed, not applied, so that a test sees whatever the action itself failed to hide. */
export function readLog(text: string) {
  const masks = [...text.matchAll(/^::add-mask::(.*)$/gm)].map(([, value]) => unescape(value))
  const annotations = [...text.matchAll(/^\s*::(error|warning|notice)(?: title=(.*?))?::(.*)$/gm)].map(
    ([, level, title, message]) =>
      ({ level, title: title && unescape(title), message: unescape(message) }) as Annotation,
  )
  return { log: text.replace(/^::add-mask::.*\n/gm, ''), masks, annotations }
}

const unescape = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)
