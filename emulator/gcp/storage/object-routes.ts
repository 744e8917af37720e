import { page, Reply, type Call, type Route } from '../api.js'
import type { Cloud } from '../cloud.js'
import type { Objects } from './objects.js'

const OBJECT = /^(?:\/download)?\/storage\/v1\/b\/([^/]+)\/o\/(.+)$/

/** The XML API's `/BUCKET/NAME`, which the Go client reads content from. */
const CONTENT = /^\/(?![\w-]+\/v\d)([^/]+)\/(.+)$/

export function objectRoutes(cloud: Cloud, objects: Objects): Route[] {
  const existing = ({ query }: Call, bucket: string, name: string) => {
    const object = objects.get(bucket, name)
    objects.requireGeneration(bucket, name, query.get('ifGenerationMatch'))
    return object
  }
  const download = (call: Call, bucket: string, name: string) => {
    const { metadata, content } = existing(call, bucket, name)
    return new Reply(200, content, {
      'content-length': String(content.length),
      'x-goog-generation': metadata.generation!,
      'x-goog-metageneration': '1',
    })
  }

  return [
    [
      'POST',
      /^\/upload\/storage\/v1\/b\/([^/]+)\/o$/,
      (call, bucket) => {
        const { fields, content } = uploadOf(call)
        const name = call.query.get('name') ?? fields.name
        objects.requireGeneration(bucket, name, call.query.get('ifGenerationMatch'))
        return objects.put(bucket, name, content, fields)
      },
    ],
    [
      'GET',
      /^\/storage\/v1\/b\/([^/]+)\/o$/,
      (call, bucket) => ({
        kind: 'storage#objects',
        ...page(objects.list(bucket, call.query.get('prefix') ?? ''), call, cloud.pageSize),
      }),
    ],
    [
      'GET',
      OBJECT,
      (call, bucket, name) =>
        call.query.get('alt') === 'media'
          ? download(call, bucket, name)
          : existing(call, bucket, name).metadata,
    ],
    [
      'PATCH',
      OBJECT,
      (call, bucket, name) => Object.assign(existing(call, bucket, name).metadata, call.body),
    ],
    [
      'DELETE',
      OBJECT,
      (call, bucket, name) => {
        existing(call, bucket, name)
        objects.delete(bucket, name)
        return new Reply(204)
      },
    ],
    ['GET', CONTENT, download],
  ]
}

/** A multipart upload is the object's fields as JSON, then its content. */
function uploadOf({ headers, raw }: Call) {
  const boundary = /boundary="?([^";]+)/.exec(headers['content-type'] ?? '')?.[1]
  if (!boundary) return { fields: {}, content: raw }
  const [fields, content] = raw
    .toString('latin1')
    .split(`--${boundary}`)
    .slice(1, 3)
    .map((part) => Buffer.from(part.slice(part.indexOf('\r\n\r\n') + 4, -2), 'latin1'))
  return { fields: JSON.parse(String(fields)), content: content! }
}
