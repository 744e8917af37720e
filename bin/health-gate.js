#!/usr/bin/env node
// The action and the CLI are one bundle, and its first argument chooses between them.
process.argv.splice(2, 0, 'cli')
await import('../dist/index.js')
