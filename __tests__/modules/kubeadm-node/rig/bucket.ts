import { createHash } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Adapter, Role } from './render.js'

export interface Reply {
  status: number
  body?: string | Buffer
  headers?: Record<string, string>
}

export interface BucketRequest {
  node: string
  method: string
  key: string
}

/** Decides a request's fate. `serve` carries it out; answering 'drop' closes the connection. */
type Fault = (request: BucketRequest, serve: () => Reply) => Reply | 'drop' | Promise<Reply | 'drop'>

/** Objects with the conditional writes of S3 (by ETag) or of Cloud Storage's XML API (by generation). */
export class Bucket {
  objects = new Map<string, { body: Buffer; version: string }>()
  fault?: Fault
  private generation = 1000

  constructor(private adapter: Adapter) {}

  json(key: string) {
    const object = this.objects.get(key)
    return object && JSON.parse(object.body.toString())
  }

  /** Stands for time passing: the deadline is over, and the version stays. */
  expire(key: string) {
    this.objects.get(key)!.body = Buffer.from(JSON.stringify({ ...this.json(key), deadline: 1 }))
  }

  async handle(node: { name: string; role: Role }, key: string, request: IncomingMessage, body: Buffer) {
    const method = request.method!
    if (node.role === 'worker' && (method !== 'GET' || !key.startsWith('workers/'))) return { status: 403 }
    const serve = () => (method === 'GET' ? this.get(key) : this.put(key, request, body))
    return this.fault ? this.fault({ node: node.name, method, key }, serve) : serve()
  }

  private get(key: string): Reply {
    const object = this.objects.get(key)
    if (!object) return { status: 404, body: '<Error><Code>NoSuchKey</Code></Error>' }
    const header = this.adapter === 'aws' ? 'ETag' : 'x-goog-generation'
    return { status: 200, body: object.body, headers: { [header]: object.version } }
  }

  private put(key: string, { headers }: IncomingMessage, body: Buffer): Reply {
    const aws = this.adapter === 'aws'
    const expected = aws
      ? (headers['if-match'] ?? (headers['if-none-match'] === '*' ? '0' : undefined))
      : headers['x-goog-if-generation-match']
    if (expected !== undefined && expected !== (this.objects.get(key)?.version ?? '0')) return { status: 412 }
    const version = aws ? `"${createHash('md5').update(body).digest('hex')}"` : String(++this.generation)
    this.objects.set(key, { body, version })
    return { ...this.get(key), body: '' }
  }
}
