// eslint-plugin-import's `no-cycle` passes over `import type`, and a cycle of types tangles two files just as much.
import fs from 'node:fs'
import path from 'node:path'
import ts from 'typescript'

const sourceOf = (file, specifier) => path.resolve(path.dirname(file), specifier.replace(/\.js$/, '.ts'))
const isLocal = (specifier) => /^\..*\.js$/.test(specifier)

const cache = new Map()

function importsOf(file) {
  const modified = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs
  if (modified === undefined) return []
  if (cache.get(file)?.modified !== modified) {
    const specifiers = ts
      .preProcessFile(fs.readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => fileName)
    cache.set(file, {
      modified,
      imports: specifiers.filter(isLocal).map((specifier) => sourceOf(file, specifier)),
    })
  }
  return cache.get(file).imports
}

/** The files by which `from` imports `to`, or undefined if it does not. */
function pathBetween(from, to, visited) {
  if (from === to) return [to]
  if (visited.has(from)) return undefined
  visited.add(from)
  for (const next of importsOf(from)) {
    const rest = pathBetween(next, to, visited)
    if (rest) return [from, ...rest]
  }
  return undefined
}

export const noImportCycle = {
  create(context) {
    const visited = new Set()
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !isLocal(source.value)) return
      const cycle = pathBetween(sourceOf(context.filename, source.value), context.filename, visited)
      const names = cycle?.map((file) => path.relative(context.cwd, file))
      if (names) context.report({ node: source, message: `This import makes a cycle: ${names.join(' -> ')}` })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}
