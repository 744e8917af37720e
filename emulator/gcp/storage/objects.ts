import { createHash } from 'node:crypto'
import type { storage_v1 } from 'googleapis/build/src/apis/storage/v1.js'
import { ApiError, notFound } from '../api.js'
import type { Cloud } from '../cloud.js'

type Metadata = storage_v1.Schema$Object

/** The live generation of every object. A bucket need not exist: a backend's is made outside Terraform. */
export class Objects {
  private stored = new Map<string, { metadata: Metadata; content: Buffer }>()

  constructor(private cloud: Cloud) {}

  list(bucket: string, prefix = '') {
    const keys = [...this.stored.keys()].filter((key) => key.startsWith(`${bucket}/${prefix}`))
    return keys.sort().map((key) => this.stored.get(key)!.metadata)
  }

  get(bucket: string, name: string) {
    const object = this.stored.get(`${bucket}/${name}`)
    if (!object) throw notFound(`${bucket}/${name}`)
    return object
  }

  /** Generation 0 stands for no object. */
  requireGeneration(bucket: string, name: string, wanted: string | null) {
    if (wanted === null || wanted === (this.stored.get(`${bucket}/${name}`)?.metadata.generation ?? '0'))
      return
    throw new ApiError(
      412,
      'conditionNotMet',
      'At least one of the pre-conditions you specified did not hold.',
    )
  }

  put(bucket: string, name: string, content: Buffer, fields: Metadata = {}) {
    const metadata: Metadata = {
      ...fields,
      kind: 'storage#object',
      bucket,
      name,
      generation: String(1_770_000_000_000_000 + this.cloud.nextSerial()),
      metageneration: '1',
      size: String(content.length),
      md5Hash: createHash('md5').update(content).digest('base64'),
      crc32c: crc32c(content),
      storageClass: 'STANDARD',
      timeCreated: this.cloud.timestamp(),
      updated: this.cloud.timestamp(),
    }
    this.stored.set(`${bucket}/${name}`, { metadata, content })
    return metadata
  }

  delete(bucket: string, name: string) {
    this.stored.delete(`${bucket}/${name}`)
  }
}

/** Google's clients verify this checksum, and Node has only the other CRC-32. */
function crc32c(content: Buffer) {
  let crc = ~0
  for (const byte of content) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0)
  }
  const bytes = Buffer.alloc(4)
  bytes.writeInt32BE(~crc)
  return bytes.toString('base64')
}
