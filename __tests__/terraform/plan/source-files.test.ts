import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { sourceFiles } from '../../../src/terraform/plan/source-files.js'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

const FILES = {
  'root/boot script': '',
  'root/key.json': '',
  'root/README.md': '',
  'root/outer.tftpl': '${file("inner.txt")}',
  'root/inner.txt': '',
  'root/deep/a.sh': '',
  'root/.terraform/b.sh': '',
  'roles/web.sh': '',
}
const ALL_SCRIPTS = ['deep/a.sh', 'inner.txt', 'outer.tftpl']

test.each([
  ['file("${path.module}/boot script")', ['boot script']],
  ['templatefile(\n"outer.tftpl", {})', ['inner.txt', 'outer.tftpl']],
  ['"bash ./deep/a.sh --now"', ['deep/a.sh']],
  ['filebase64("${path.root}/../roles/${var.role}.sh")', ['../roles/web.sh']],
  ['fileset("${path.module}/deep", "*")', ['deep/a.sh']],
  ['file(local.script)', ALL_SCRIPTS],
  ['file("${local.folder}/a.sh")', ALL_SCRIPTS],
  ['sensitive(file("deep/a.sh"))', ['deep/a.sh']],
  ['sensitive(file("key.json"))', []],
  ['{ credentials = file("key.json") }', []],
  ['"README.md"', []],
])('%s', (expression, expected) => {
  const root = new Project({ ...FILES, 'root/main.tf': `locals { a = ${expression} }` }).path('root')
  expect(
    sourceFiles(root, root)
      .map((file) => path.relative(root, file))
      .sort(),
  ).toEqual([...expected, 'main.tf'].sort())
})
