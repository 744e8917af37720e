import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { moduleReadme } from '../../scripts/docs/module-tables.js'

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tables-'))
const readme = path.join(folder, 'README.md')

fs.writeFileSync(
  path.join(folder, 'main.tf'),
  `variable "zone" {
  description = "A | B"
  type        = string
}
variable "disk" {
  description = "The disk."
  type = object({
    size = optional(number, 20) # In GB.
  })
  default = {}
}
output "token" {
  description = "A token."
  value       = ""
  sensitive   = true
}
`,
)

afterAll(() => fs.rmSync(folder, { recursive: true }))

test('tables replace what is between the markers, and then stay as they are', async () => {
  fs.writeFileSync(
    readme,
    'Before\n\n<!-- BEGIN GENERATED TABLES -->\nStale\n<!-- END GENERATED TABLES -->\n\nAfter\n',
  )
  const text = await moduleReadme(readme)

  expect(text).toMatch(/^Before\n[^]*\nAfter\n$/)
  expect(text).not.toContain('Stale')
  const rows = text.match(/^\| `.*/gm)?.map((row) => row.replace(/ +/g, ' '))
  expect(rows).toEqual([
    '| `zone` | A \\| B | `string` | required |',
    '| `disk` | The disk. | [fields](#disk) | `{}` |',
    '| `token` | A token. Sensitive. |',
  ])
  expect(text).toContain('```hcl\nobject({\n  size = optional(number, 20) # In GB.\n})\n```')

  fs.writeFileSync(readme, text)
  expect(await moduleReadme(readme)).toBe(text)
})

test('a README with no markers is an error', async () => {
  fs.writeFileSync(readme, '# Module\n')
  await expect(moduleReadme(readme)).rejects.toThrow('needs the lines <!-- BEGIN GENERATED TABLES -->')
})
