// Usage: bundle.js [FOLDER]. Builds src/ into dist/, or into FOLDER.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'

const folder = process.argv[2] ?? 'dist'
const ncc = 'node_modules/@vercel/ncc/dist/ncc/cli.js'

// Chunks are numbered, and a stale one would otherwise stay behind.
fs.rmSync(folder, { recursive: true, force: true })
execFileSync(
  process.execPath,
  [ncc, 'build', 'src/index.ts', '--transpile-only', '--no-cache', '--license', 'licenses.txt', '-o', folder],
  { stdio: 'inherit' },
)
