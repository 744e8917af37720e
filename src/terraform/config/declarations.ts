import fs from 'node:fs'
import path from 'node:path'
import { decodeText, readBytes, withLineFeeds } from '../../core/text-file.js'
import { isObject, scalarsIn, tryParseJson } from '../../core/json.js'
import { HclError } from './hcl-tokens.js'
import { literal, parseHcl, type Attribute, type Block } from './hcl.js'

/** What a module's own files declare. */
export interface Declarations {
  /** False when a file could not be outlined. Terraform will say what is wrong with it. */
  complete: boolean
  variables: Set<string>
  /** The sensitive and ephemeral variables, each with the scalars of its default. */
  sensitive: Map<string, string[]>
  hasEphemeral: boolean
  /** True when a module's source, the backend or state encryption may depend on a variable. */
  evaluatesEarly: boolean
  backend?: string
  requiredVersions: string[]
  providers: string[]
  /** The folders of the local modules that it calls. */
  localModules: string[]
  /** `TYPE.NAME` and `module.NAME`, also those that a `moved` or `removed` block has left behind. */
  addresses: Set<string>
}

/** How many labels a block has in JSON syntax, where labels and attributes look alike. */
const JSON_LABELS = new Map([
  ['terraform', 0],
  ['backend', 1],
  ['cloud', 0],
  ['variable', 1],
])

export function configurationFiles(directory: string): string[] {
  return fs
    .readdirSync(directory)
    .filter((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name))
    .sort()
    .map((name) => path.join(directory, name))
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
}

export function readDeclarations(directory: string): Declarations {
  const isOverride = (file: string): number => Number(/(^|_)override\./.test(path.basename(file)))
  const files = configurationFiles(directory).sort((a, b) => isOverride(a) - isOverride(b))
  const outlines = files.map(outline)
  const blocks = outlines.flatMap((found) => found ?? [])
  const ofType = (type: string, among = blocks): Block[] => among.filter((block) => block.type === type)
  const settings = ofType('terraform').flatMap((block) => block.blocks)
  const backend = settings.findLast(({ type }) => type === 'backend' || type === 'cloud')
  const isSensitive = (block: Block): boolean =>
    ['sensitive', 'ephemeral'].some((flag) => literal(block, flag) === 'true')

  return {
    complete: !outlines.includes(undefined),
    variables: new Set(ofType('variable').flatMap(({ labels }) => labels)),
    sensitive: new Map(
      ofType('variable')
        .filter(isSensitive)
        .map((block) => [block.labels.join(), block.attributes.get('default')?.scalars ?? []]),
    ),
    hasEphemeral: ofType('variable').some((block) => literal(block, 'ephemeral') === 'true'),
    evaluatesEarly:
      ofType('variable').some((block) => literal(block, 'const') === 'true') ||
      ofType('module').some(({ attributes }) =>
        [attributes.get('source'), attributes.get('version')].some(isComputed),
      ) ||
      settings.some(computesAnything),
    backend: backend && (backend.labels[0] ?? backend.type),
    requiredVersions: ofType('terraform').flatMap((block) => literal(block, 'required_version') ?? []),
    providers: ofType('required_providers', settings).flatMap((block) => [...block.attributes.keys()]),
    localModules: ofType('module')
      .flatMap((block) => literal(block, 'source') ?? [])
      .filter((source) => /^\.\.?\//.test(source))
      .map((source) => path.resolve(directory, source)),
    addresses: new Set([
      ...ofType('resource').map(({ labels }) => labels.join('.')),
      ...ofType('module').map(({ labels }) => `module.${labels.join()}`),
      ...blocks.flatMap((block) => block.attributes.get('from')?.scalars.slice(0, 2).join('.') ?? []),
    ]),
  }
}

/** The blocks of a module's files, as far as they can be outlined. */
export function readBlocks(directory: string): Block[] {
  return configurationFiles(directory).flatMap((file) => outline(file) ?? [])
}

function isComputed(attribute: Attribute | undefined): boolean {
  return /^(var|local)\.|[{(,]\s*(var|local)\./.test(attribute?.source ?? '')
}

function computesAnything({ attributes, blocks }: Block): boolean {
  return [...attributes.values()].some(isComputed) || blocks.some(computesAnything)
}

function outline(file: string): Block[] | undefined {
  const bytes = readBytes('working-directory', file)
  if (file.endsWith('.json')) {
    const json = tryParseJson(decodeText(bytes, `working-directory: ${file}`))
    return json === undefined ? undefined : jsonBlocks(json)
  }
  try {
    // In HCL, Terraform itself refuses bytes that are not UTF-8, except in comments, where they do no harm.
    return parseHcl(withLineFeeds(bytes.toString())).blocks
  } catch (error) {
    if (error instanceof HclError) return undefined
    throw error
  }
}

function jsonBlocks(body: unknown): Block[] {
  return jsonEntries(body).flatMap(([type, content]) => {
    if (!JSON_LABELS.has(type)) return []
    if (JSON_LABELS.get(type) === 0) return [jsonBlock(type, [], content)]
    return jsonEntries(content).map(([label, inner]) => jsonBlock(type, [label], inner))
  })
}

function jsonBlock(type: string, labels: string[], body: unknown): Block {
  const attributes = jsonEntries(body).map(([name, value]) => {
    const scalars = typeof value === 'boolean' ? [String(value)] : scalarsIn(value)
    return [name, { source: JSON.stringify(value), scalars }] as const
  })
  return { type, labels, attributes: new Map(attributes), blocks: jsonBlocks(body) }
}

/** JSON syntax allows a list of objects wherever it allows an object. */
function jsonEntries(body: unknown): [string, unknown][] {
  return [body].flat().flatMap((item) => (isObject(item) ? Object.entries(item) : []))
}
