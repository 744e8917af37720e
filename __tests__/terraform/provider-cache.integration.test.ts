import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const ROOT = 'resource "random_id" "a" { byte_length = 1 }'

test('a job fetches a provider once, for roots with and without a lock file', async () => {
  const project = new Project({ 'first/main.tf': ROOT, 'locked/main.tf': ROOT, 'unlocked/main.tf': ROOT })
  execFileSync('terraform', ['init'], { cwd: project.path('locked'), env: project.env })
  fs.rmSync(project.path('locked/.terraform'), { recursive: true })

  for (const root of ['first', 'locked', 'unlocked', 'first'])
    await project.plan({ 'working-directory': root })
  expect(project.log.lines.filter((line) => /^- (Installing|Using)/.test(line))).toEqual([
    expect.stringMatching('Installing hashicorp/random'),
    ...Array(3).fill(expect.stringMatching('Using hashicorp/random .* from the shared cache')),
  ])
})
