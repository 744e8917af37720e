import { createHash } from 'node:crypto'
import fs from 'node:fs'

/** Runs `install` unless the stamp file says that it already finished for this same `spec`. */
export function unlessDone(stamp, spec, install) {
  const digest = createHash('sha256').update(spec).digest('hex')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return
  install()
  fs.writeFileSync(stamp, digest)
}
