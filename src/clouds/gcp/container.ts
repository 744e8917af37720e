// The GKE SDK, in a file of its own so that it loads on demand. The SDK is CommonJS and cannot be passed to
// import() directly, because bundlers disagree on what that returns.
import { container_v1 } from 'googleapis/build/src/apis/container/v1.js'

export const { clusters } = new container_v1.Container({}).projects.locations
