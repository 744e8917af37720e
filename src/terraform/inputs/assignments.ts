import fs from 'node:fs'
import path from 'node:path'
import { invalidInput } from '../../core/failure.js'
import { readTextFile } from '../../core/text-file.js'
import { isObject, scalarsIn, tryParseJson } from '../../core/json.js'
import { HclError } from '../hcl/tokens.js'
import { parseHcl, type Attribute } from '../hcl/parser.js'
import type { InputPath } from './paths.js'

const MAX_FILE_MIB = 8

/** Variables or backend settings, from a file or an input, in HCL or JSON. */
export interface Assignments {
  /** The name to use in messages: the input's name or the file's path. */
  name: string
  /** The text, with LF line ends and no byte-order mark. */
  text: string
  isJson: boolean
  values: Map<string, Attribute>
  /** A backend file may hold blocks, such as `workspaces`. */
  hasBlocks: boolean
}

export function readAssignments(input: string, { file, name }: InputPath): Assignments {
  return parseAssignments(input, readTextFile(input, file, MAX_FILE_MIB), name)
}

export function parseAssignments(input: string, written: string, name = input): Assignments {
  const text = `${written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')}\n`
  const where = name === input ? '' : `${name}, `
  const isJson = text.trimStart().startsWith('{')
  if (text.includes('\0')) throw invalidInput(input, `${name} is not text.`, 'Save it as UTF-8.')
  if (isJson) {
    const json = tryParseJson(text)
    if (!isObject(json)) throw invalidInput(input, `${name} starts with { but is not valid JSON.`)
    const values = Object.entries(json).map(
      ([key, value]) => [key, { source: JSON.stringify(value), scalars: scalarsIn(value) }] as const,
    )
    return { name, text, isJson, values: new Map(values), hasBlocks: false }
  }
  try {
    const { attributes, blocks } = parseHcl(text)
    return { name, text, isJson, values: attributes, hasBlocks: blocks.length > 0 }
  } catch (error) {
    if (!(error instanceof HclError)) throw error
    throw invalidInput(
      input,
      `${where}${error.message}.`,
      'Write one name = "value" a line, or a JSON object.',
    )
  }
}

/** A copy that holds only the names that `keep` accepts. */
export function filterAssignments(all: Assignments, keep: (name: string) => boolean): Assignments {
  const kept = [...all.values].filter(([name]) => keep(name))
  const text = all.isJson
    ? `{${kept.map(([name, { source }]) => `${JSON.stringify(name)}:${source}`).join()}}`
    : kept.map(([name, { source }]) => `${name} = ${source}\n`).join('')
  return { ...all, text, values: new Map(kept) }
}

/**
 * Writes UTF-8 copies of input files for Terraform, which cannot read UTF-16, or JSON that starts with a
 * byte-order mark.
 */
export class InputFiles {
  private readonly names = new Map<string, string>()

  constructor(private readonly folder: string) {}

  write({ name, text, isJson }: Assignments): string {
    const copy = `health-gate-input-${this.names.size}.tfvars${isJson ? '.json' : ''}`
    this.names.set(copy, name)
    fs.writeFileSync(path.join(this.folder, copy), text, { mode: 0o600 })
    return path.join(this.folder, copy)
  }

  /** The user's name for a file that Terraform mentions, if it is one of the copies. */
  nameOf(file: string): string | undefined {
    return this.names.get(path.basename(file))
  }

  /** The text with the user's names in place of the copies' paths. */
  rename(text: string): string {
    return [...this.names].reduce(
      (result, [copy, name]) => result.replaceAll(path.join(this.folder, copy), () => name),
      text,
    )
  }
}
