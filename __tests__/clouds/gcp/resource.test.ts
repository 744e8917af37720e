import { expect, test } from '@jest/globals'
import { parseGke, pathOf } from '../../../src/clouds/gcp/resource.js'
import { kindOfId } from '../../../src/targets/discovery.js'

const PATH = 'projects/acme/global/instanceTemplates/web'

test.each([
  PATH,
  `${PATH}/`,
  `https://www.googleapis.com/compute/v1/${PATH}`,
  `https://compute.googleapis.com/compute/beta/${PATH}`,
  `https://www.googleapis.com/compute/v1/${PATH}?uniqueId=123`,
  `//compute.googleapis.com/${PATH}`,
])('%s is one resource', (link) => {
  expect(pathOf(link)).toBe(PATH)
})

test("a zonal cluster's self link has the path of its id", () => {
  const link = 'https://container.googleapis.com/v1/projects/acme/zones/us-east1-b/clusters/c/nodePools/p'
  expect(parseGke(link)?.path).toBe('projects/acme/locations/us-east1-b/clusters/c/nodePools/p')
})

test.each([
  ['projects/example.com:acme/regions/r/instanceGroupManagers/web', true],
  ['projects/acme/global/backendServices/web', true],
  ['projects/acme/regions/r/targetPools/web', true],
  ['projects/acme/global/instanceGroupManagers/web', false],
  ['projects/acme/zones/z/instanceGroups/web', false],
  ['projects/123456/global/backendServices/web', false],
  ['web', false],
])('%s names a target: %s', (text, named) => {
  expect(kindOfId(text) !== undefined).toBe(named)
})
