import { parse } from 'yaml'

interface Entry {
  description: string
  default?: string
}

/** The action's defaults live in its code, so a description in action.yml ends with its own. */
const STATED_DEFAULT = /\s*Default: (`[^`]*`)\.$/

/** The page, with the tables between its `<!-- inputs -->` and `<!-- outputs -->` markers made from action.yml. */
export function withActionTables(page: string, actionYaml: string): string {
  const action = parse(actionYaml) as Record<'inputs' | 'outputs', Record<string, Entry>>
  const inputs = Object.entries(action.inputs).map(([name, entry]) => {
    const description = entry.description.trim()
    const fallback =
      entry.default === undefined ? STATED_DEFAULT.exec(description)?.[1] : `\`${entry.default}\``
    return [`\`${name}\``, fallback ?? '', description.replace(STATED_DEFAULT, '')]
  })
  const outputs = Object.entries(action.outputs).map(([name, { description }]) => [
    `\`${name}\``,
    description,
  ])
  const withInputs = withTable(page, 'inputs', ['Input', 'Default', 'Meaning'], inputs)
  return withTable(withInputs, 'outputs', ['Output', 'Meaning'], outputs)
}

function withTable(page: string, name: string, titles: string[], rows: string[][]): string {
  const [start, end] = [`<!-- ${name} -->`, `<!-- /${name} -->`]
  const region = new RegExp(`${start}[^]*${end}`)
  if (!region.test(page)) throw new Error(`The reference has no ${start} and ${end} markers.`)
  const lines = [titles, titles.map(() => '---'), ...rows].map(
    (cells) =>
      `| ${cells.map((cell) => cell.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`,
  )
  return page.replace(region, () => `${start}\n\n${lines.join('\n')}\n\n${end}`)
}
