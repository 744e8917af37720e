import { mkdir, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { marked, type Tokens } from 'marked'
import { inCopy, modulesWith, TERRAFORM, terraformTest } from './sandbox.js'

const PUBLISHED_SOURCE =
  /"(?:git::https:\/\/)?github\.com\/OWNER\/terraform-health-gate(?:\.git)?\/\/terraform\/([\w-]+)[^"]*"/g

/** Every `hcl` or `tfvars` block outside the generated tables. One with no module block is a variable file. */
async function examplesOf(module: string) {
  const readme = await readFile(path.join(TERRAFORM, module, 'README.md'), 'utf8')
  return marked
    .lexer(readme.replace(/<!-- BEGIN GENERATED[^]*<!-- END GENERATED/, '<!--'))
    .filter((token): token is Tokens.Code => token.type === 'code' && ['hcl', 'tfvars'].includes(token.lang))
    .map(({ text }) =>
      /^module "/m.test(text)
        ? text.replace(PUBLISHED_SOURCE, '"../../$1"')
        : `module "example" {\nsource = "../../${module}"\n${text}\n}`,
    )
}

const bundled = modulesWith('versions.tf').filter((module) => !module.startsWith('modules/'))

test.each(bundled)('every example in the README of %s plans', async (module) => {
  const examples = await examplesOf(module)
  expect(examples).not.toEqual([])

  const provider = module.startsWith('aws-') ? 'aws' : 'google'

  // One root calls them all, since each start of a provider costs seconds.
  const passed = await inCopy(async (copy) => {
    const root = path.join(copy, 'examples')
    for (const [index, example] of examples.entries()) {
      await mkdir(path.join(root, `${index}`), { recursive: true })
      await writeFile(path.join(root, `${index}/main.tf`), `${example}\n`)
      await writeFile(
        path.join(root, `${index}.tf`),
        `module "example_${index}" {\nsource = "./${index}"\n}\n`,
      )
    }
    await writeFile(path.join(root, 'versions.tf'), await readFile(path.join(copy, module, 'versions.tf')))
    await writeFile(
      path.join(root, 'plan.tftest.hcl'),
      `mock_provider "${provider}" {}\nrun "plan" {\ncommand = plan\n}\n`,
    )
    return terraformTest(root)
  })
  expect(passed).toBe(1)
})
