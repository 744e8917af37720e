import { gunzipSync } from 'node:zlib'
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'

const SCRIPT_KEYS = ['startup-script', 'user-data', 'gce-container-declaration']
const BASE64 = /[A-Za-z0-9+/]{16,}={0,2}/g
const GZIP_IN_BASE64 = 'H4sI'

type Properties = Pick<
  compute_v1.Schema$InstanceProperties,
  'metadata' | 'disks' | 'tags' | 'networkInterfaces' | 'serviceAccounts'
>

/** What an instance runs, read from its template. */
export class Release {
  readonly defect: 'never-healthy' | 'crash-loop' | undefined
  /** Absent when it has no script that names a number: the image is then taken to serve any port. */
  private ports: Set<number> | undefined

  constructor(readonly properties: Properties) {
    const items = properties.metadata?.items ?? []
    const text = items.map(({ value }) => unpack(value ?? '')).join('\n')
    const image = properties.disks?.map((disk) => disk.initializeParams?.sourceImage).join() ?? ''
    this.defect = (['never-healthy', 'crash-loop'] as const).find(
      (defect) => text.includes(`emulate:${defect}`) || image.includes(defect),
    )
    const numbers = text.match(/\b\d{2,5}\b/g)
    if (numbers && items.some(({ key }) => SCRIPT_KEYS.includes(key ?? ''))) {
      this.ports = new Set(numbers.map(Number))
    }
  }

  listensOn(port: number) {
    return this.ports?.has(port) ?? true
  }
}

/** The text, followed by whatever it holds in base64 or gzip at any depth. */
function unpack(text: string): string {
  const inner = (text.match(BASE64) ?? []).map((blob) => {
    const bytes = Buffer.from(blob, 'base64')
    return unpack(String(blob.startsWith(GZIP_IN_BASE64) ? gunzipSync(bytes) : bytes))
  })
  return [text, ...inner].join('\n')
}
