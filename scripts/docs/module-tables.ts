import { glob, readFile } from 'node:fs/promises'
import path from 'node:path'
import { convertFiles } from '@cdktn/hcl2json'
import { format, resolveConfig } from 'prettier'

const BEGIN = '<!-- BEGIN GENERATED TABLES -->'
const END = '<!-- END GENERATED TABLES -->'

interface Declaration {
  description?: string
  type?: string
  default?: unknown
  sensitive?: boolean
}

type Named = Declaration & { name: string }

function declarations(blocks: Record<string, Declaration[]> = {}): Named[] {
  return Object.entries(blocks)
    .map(([name, [block]]) => ({ name, ...block }))
    .sort((a, b) => Number('default' in a) - Number('default' in b) || a.name.localeCompare(b.name, 'en'))
}

/** The parser gives a type as its source text inside `${}`, indented as it was in its block. */
function typeOf(variable: Named): string {
  return (variable.type ?? '${any}').slice(2, -1).replaceAll('\n  ', '\n')
}

function hasFields(variable: Named): boolean {
  return typeOf(variable).includes('\n')
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows]
    .map(
      (cells) =>
        `| ${cells.map((cell) => cell.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`,
    )
    .join('\n')
}

function describe({ description = '', sensitive }: Named): string {
  return sensitive ? `${description} Sensitive.` : description
}

function variableRow(variable: Named): string[] {
  return [
    `\`${variable.name}\``,
    describe(variable),
    hasFields(variable) ? `[fields](#${variable.name})` : `\`${typeOf(variable)}\``,
    'default' in variable ? `\`${JSON.stringify(variable.default)}\`` : 'required',
  ]
}

async function tables(folder: string): Promise<string> {
  const module = (await convertFiles(folder)) as Record<string, Record<string, Declaration[]>>
  const variables = declarations(module.variable)
  const outputs = declarations(module.output).map((output) => [`\`${output.name}\``, describe(output)])
  return [
    '## Variables',
    table(['Name', 'Description', 'Type', 'Default'], variables.map(variableRow)),
    ...variables
      .filter(hasFields)
      .map((variable) => `### \`${variable.name}\`\n\n\`\`\`hcl\n${typeOf(variable)}\n\`\`\``),
    '## Outputs',
    table(['Name', 'Description'], outputs),
  ].join('\n\n')
}

/** The text that a module's README should have: its own, with current tables between the markers. */
export async function moduleReadme(file: string): Promise<string> {
  const text = await readFile(file, 'utf8')
  const [begin, end] = [text.indexOf(BEGIN), text.indexOf(END)]
  if (begin < 0 || end < begin) throw new Error(`${file} needs the lines ${BEGIN} and ${END}, in that order.`)
  const parts = [text.slice(0, begin) + BEGIN, await tables(path.dirname(file)), text.slice(end)]
  return format(parts.join('\n\n'), { ...(await resolveConfig(file)), filepath: file })
}

/** Every bundled module's README as it should be, by its path from the repository's root. Writes nothing. */
export async function moduleReadmes(root: string): Promise<Map<string, string>> {
  const readmes = new Map<string, string>()
  for await (const file of glob('terraform/*/README.md', { cwd: root, exclude: ['terraform/modules'] })) {
    readmes.set(file, await moduleReadme(path.join(root, file)))
  }
  return readmes
}
