// Loaded on demand. Bundlers disagree on what import() of the CommonJS SDK itself gives.
import { container_v1 } from 'googleapis/build/src/apis/container/v1.js'

export const { clusters } = new container_v1.Container({}).projects.locations
