import type { Gcp } from '../../../emulator/gcp/index.js'

/** Paths of the resources that exist. Finished operations and IAM policies outlive what they were for. */
export function gcpLeftovers({ cloud }: Gcp) {
  return [...cloud.compute.entries(), ...cloud.store.entries()]
    .map(([path]) => path)
    .filter((path) => !/(^|\/)(operations|policies)\//.test(path))
}
