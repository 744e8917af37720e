import type { container_v1 } from 'googleapis/build/src/apis/container/v1.js'
import { unlessEmpty, type Json, type Route } from '../api.js'
import type { Cloud } from '../cloud.js'
import { selfLinkOf, type Gke } from './gke.js'
import { desiredFields, updateCluster, updatePool } from './updates.js'

const LOCATION = 'projects/[^/]+/locations/[^/]+'
const CLUSTER = `${LOCATION}/clusters/[^/:]+`
const POOL = `${CLUSTER}/nodePools/[^/:]+`

const at = (captured: string, rest = '') => new RegExp(`^/container/v1/(${captured})${rest}$`)

export function containerRoutes(cloud: Cloud, gke: Gke): Route[] {
  const done = (target: string) => {
    const name = `operation-${cloud.nextSerial()}`
    const path = `${target.split('/', 4).join('/')}/operations/${name}`
    const operation = { name, status: 'DONE', targetLink: selfLinkOf(target), selfLink: selfLinkOf(path) }
    return cloud.store.set<container_v1.Schema$Operation>(path, operation)
  }
  const changePool = (path: string, request: Json) =>
    done(gke.updatePool(path, (pool) => updatePool(pool, request)))
  const changeCluster = (path: string, request: Json) => {
    updateCluster(gke.cluster(path), request)
    return done(path)
  }

  return [
    ['GET', at(`${LOCATION}/operations/[^/]+`), (_call, path) => cloud.store.get(path)],
    [
      'POST',
      at(LOCATION, '/clusters'),
      ({ body }, parent) => done(gke.createCluster(parent, body.cluster as Json)),
    ],
    ['GET', at(CLUSTER), (_call, path) => gke.clusterRecord(path)],
    ['DELETE', at(CLUSTER), (_call, path) => done(gke.deleteCluster(path))],
    ['POST', at(CLUSTER, ':set\\w+'), ({ body }, path) => changeCluster(path, body)],
    [
      'PUT',
      at(CLUSTER),
      ({ body }, path) => {
        const { nodePoolId, nodePoolAutoscaling: autoscaling, ...fields } = desiredFields(body.update as Json)
        if (!nodePoolId) return changeCluster(path, fields)
        return changePool(`${path}/nodePools/${nodePoolId}`, autoscaling ? { autoscaling } : fields)
      },
    ],
    [
      'GET',
      at(CLUSTER, '/nodePools'),
      (_call, path) => ({ nodePools: unlessEmpty(gke.poolsOf(path).map((pool) => pool.record)) }),
    ],
    [
      'POST',
      at(CLUSTER, '/nodePools'),
      ({ body }, path) => done(gke.createPool(path, body.nodePool as Json)),
    ],
    ['GET', at(POOL), (_call, path) => gke.pool(path).record],
    ['DELETE', at(POOL), (_call, path) => done(gke.deletePool(path))],
    ['PUT POST', at(POOL, '(?::setManagement|:setAutoscaling)?'), ({ body }, path) => changePool(path, body)],
    [
      'POST',
      at(POOL, ':setSize'),
      ({ body }, path) => {
        gke.pool(path).resize(Number(body.nodeCount ?? 0))
        return done(path)
      },
    ],
  ]
}
