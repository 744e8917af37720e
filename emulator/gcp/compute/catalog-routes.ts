// What exists before anybody creates it: projects, regions, zones and public images.
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { notFound, type Route } from '../api.js'
import { linkTo, PROJECT_NUMBER, regionOf, zonesOf } from '../links.js'
import { at } from './paths.js'

const REGIONS = ['us-central1', 'us-east1', 'us-west1', 'europe-west1', 'europe-west4', 'asia-east1']

/** A family's name must not be found as an image, because the provider looks a name up as an image first. */
const IMAGE_NAME = /-v\d+$|\d{8}/

export function catalogRoutes(): Route[] {
  return [
    [
      'GET',
      at('projects/([^/]+)'),
      (_call, name) => ({
        name,
        defaultServiceAccount: `${PROJECT_NUMBER}-compute@developer.gserviceaccount.com`,
      }),
    ],
    [
      'GET',
      at('(projects/[^/]+)/zones'),
      (_call, project) => ({ items: REGIONS.flatMap(zonesOf).map((name) => zone(project, name)) }),
    ],
    ['GET', at('(projects/[^/]+)/zones/([^/]+)'), (_call, project, name) => zone(project, name)],
    [
      'GET',
      at('(projects/[^/]+)/regions/([^/]+)'),
      (_call, project, name): compute_v1.Schema$Region => ({
        name,
        status: 'UP',
        selfLink: linkTo(`${project}/regions/${name}`),
        zones: zonesOf(name).map((each) => linkTo(`${project}/zones/${each}`)),
      }),
    ],
    [
      'GET',
      at('(projects/[^/]+/global/images)/family/([^/]+)'),
      (_call, images, family) => ({ ...image(images, `${family}-v20260101`), family }),
    ],
    [
      'GET',
      at('(projects/[^/]+/global/images)/([^/]+)'),
      (_call, images, name) => {
        if (!IMAGE_NAME.test(name)) throw notFound(`${images}/${name}`)
        return image(images, name)
      },
    ],
  ]
}

function zone(project: string, name: string): compute_v1.Schema$Zone {
  const region = linkTo(`${project}/regions/${regionOf(name)}`)
  return { name, status: 'UP', region, selfLink: linkTo(`${project}/zones/${name}`) }
}

function image(images: string, name: string): compute_v1.Schema$Image {
  return { name, id: '7001', status: 'READY', diskSizeGb: '10', selfLink: linkTo(`${images}/${name}`) }
}
