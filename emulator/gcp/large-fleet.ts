import type { Gcp } from './index.js'

const GROUP_SIZE = 200
const GROUPS_PER_BALANCER = 5

/** Healthy groups of 200, with a backend service in front of every five. Returns the paths of them all. */
export function seedLargeFleet({ cloud, seed }: Gcp, instances: number) {
  const paths = cloud.change(() =>
    Array.from({ length: instances / GROUP_SIZE / GROUPS_PER_BALANCER }, (_, balancer) => {
      const groups = Array.from({ length: GROUPS_PER_BALANCER }, (_, group) =>
        seed.group(`web-${balancer}-${group}`, { targetSize: GROUP_SIZE }),
      )
      return [...groups, seed.backendService(`front-${balancer}`, groups)]
    }),
  )
  cloud.settle()
  return paths.flat()
}
