import { afterAll, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { archiveNames } from '../../../src/terraform/install/vendors.js'
import { versionConstraint } from '../../../src/terraform/install/version.js'
import { Project, removeProjects, utf16 } from '../support/project.js'

afterAll(removeProjects)

const RELEASES = ['0.15.5', '1.5.7', '1.9.0', '1.9.8', '1.10.0-rc1', '1.10.0', '2.0.0']
const wish = (version) => versionConstraint({ version }, [])

test.each([
  ['1.9.8', ['1.9.8']],
  ['"v1.9.8"', ['1.9.8']],
  ['= 1.10.0-rc1', ['1.10.0-rc1']],
  ['1.9', ['1.9.0', '1.9.8']],
  ['1.9.x', ['1.9.0', '1.9.8']],
  ['= 1.9', ['1.9.0']],
  ['~> 1.9', ['1.9.0', '1.9.8', '1.10.0']],
  ['~> 1', ['1.5.7', '1.9.0', '1.9.8', '1.10.0', '2.0.0']],
  ['latest:^1.9', ['1.9.0', '1.9.8']],
  [String.raw`latest:^1\.[0-9]\+\.0$`, ['1.9.0', '1.10.0']],
  ['latest:^1\\.(5|10)', ['1.5.7', '1.10.0']],
  ['~>1.9.1', ['1.9.8']],
  ['> 1.9, != 1.10.0', ['1.9.8', '2.0.0']],
  ['>=1.9 <1.10', ['1.9.0', '1.9.8']],
  ['<= 1.9', ['1.5.7', '1.9.0']],
])('%s', (text, fitting) => {
  expect(RELEASES.filter(wish(text).accepts)).toEqual(fitting)
})

test.each(['newest', '1.9.8.1', '1.9,', '../1.9.8', 'latest:[1', '0.15.5'])('%s is refused', (text) => {
  expect(() => wish(text)).toThrow(`terraform-version: "${text}" is not valid.`)
})

test.each([
  [['1.9'], '1.9.0'],
  [['= 1.9'], '1.9.0'],
  [['v2'], '2.0.0'],
  [['>= 1.5', '1.9'], '1.9.0'],
])('required_version %j means %s alone', (required, release) => {
  const { accepts } = versionConstraint(new Project().options().settings, required)
  expect(RELEASES.filter(accepts)).toEqual([release])
})

test('~> lets only the last number grow', () => {
  const small = fc.integer({ min: 1, max: 3 })
  fc.assert(
    fc.property(
      fc.array(small, { minLength: 2, maxLength: 3 }),
      fc.tuple(small, small, small),
      (floor, version) => {
        const last = floor.length - 1
        const fits = floor.every((part, at) => (at === last ? version[at] >= part : version[at] === part))
        return wish(`~> ${floor.join('.')}`).accepts(version.join('.')) === fits
      },
    ),
    { seed: 20260302 },
  )
})

test.each([
  [{ 'infra/.terraform-version': utf16('v1.9.8\n') }, '1.9.8'],
  [{ '.terraform-version': '\ufeff# pinned\r\n"1.9.8" # why\r\n' }, '1.9.8'],
  [
    { '.terraform-version': '1.5.7', 'infra/.tool-versions': 'nodejs 24\r\nterraform\t1.9.8 1.5.7\r\n' },
    '1.9.8',
  ],
  [{ '.terraform-version': '1.9.8', '.opentofu-version': '1.8.1' }, '1.8.1', 'tofu'],
  [{ '.tool-versions': 'terraform 1.9.8\nopentofu 1.8.1' }, '1.8.1', 'tofu'],
  [{ '../.terraform-version': '1.9.8' }, '1.6.0'],
  [{ '.terraform-version': 'latest-allowed' }, '1.6.0'],
])('version files, case %#', (files, exact, tool = 'terraform') => {
  const { settings } = new Project(files).options({ 'working-directory': 'infra', tool })
  expect(versionConstraint(settings, ['1.6.0']).exact).toBe(exact)
})

test.each([
  ['linux', 'x64', ['linux_amd64']],
  ['linux', 'arm64', ['linux_arm64']],
  ['darwin', 'x64', ['darwin_amd64']],
  ['darwin', 'arm64', ['darwin_arm64', 'darwin_amd64']],
  ['win32', 'x64', ['windows_amd64']],
  ['win32', 'arm64', ['windows_arm64', 'windows_amd64']],
])('archives for %s on %s', (platform, arch, builds) => {
  expect(archiveNames('tofu', '1.9.0', platform, arch)).toEqual(
    builds.map((build) => `tofu_1.9.0_${build}.zip`),
  )
})
