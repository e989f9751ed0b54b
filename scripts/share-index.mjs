// Node spends longer on finding and opening a module than on reading it, and a stdio server's start is mostly that.
// Code splitting makes a file for each set of entry points that share code. Here they take it from `index` instead.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const sourceOf = (importer, specifier) => join(dirname(importer), specifier.replace(/\.js$/, '.ts'))

function reachedFrom(file, found = new Set()) {
  if (found.has(file)) return found
  found.add(file)
  for (const [, specifier] of readFileSync(file, 'utf8').matchAll(/^(?!\w+ type ).* from '(\..*\.js)'$/gm))
    reachedFrom(sourceOf(file, specifier), found)
  return found
}

/** Two esbuild plugins. Build the other entry points with `borrow`, and then `index` with `lend`. */
export function shareIndex(directory) {
  const index = join(directory, 'src', 'index.ts')
  const inIndex = reachedFrom(index)
  const borrowed = new Set()
  const borrow = (builtIndex) => ({
    name: 'borrow',
    setup: (build) =>
      build.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer }) => {
        const source = sourceOf(importer, path)
        // An entry point that is part of the index stands alone, so that its users load nothing else.
        if (!inIndex.has(source) || inIndex.has(importer)) return
        borrowed.add(source)
        return { path: builtIndex, external: true }
      }),
  })
  const lend = {
    name: 'lend',
    setup: (build) =>
      build.onLoad({ filter: /index\.ts$/ }, () => {
        const lent = [...borrowed].sort().map((source) => `export * from ${JSON.stringify(source)}`)
        return { contents: [readFileSync(index, 'utf8'), ...lent].join('\n'), loader: 'ts' }
      }),
  }
  return { borrow, lend }
}
