// Node spends longer on finding and opening a module than on reading it, and a stdio server's start is mostly that.
// Code splitting makes a file for each set of entry points that share code. Here they take it from one of them instead.
import { readFileSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'

const sourceOf = (importer, specifier) => join(dirname(importer), specifier.replace(/\.js$/, '.ts'))

function reachedFrom(file, found = new Set()) {
  if (found.has(file)) return found
  found.add(file)
  for (const [, specifier] of readFileSync(file, 'utf8').matchAll(/^(?!\w+ type ).* from '(\..*\.js)'$/gm))
    reachedFrom(sourceOf(file, specifier), found)
  return found
}

/**
 * Gives the esbuild plugin for each entry point. It takes a module from the first of `lenders` that holds it, and a
 * lender exports what was taken. So build the lenders last, in reverse order.
 */
export function sharing(directory, lenders, extension) {
  const shelves = lenders.map((name) => {
    const file = join(directory, 'src', `${name}.ts`)
    return { name, file, holds: reachedFrom(file), lent: new Set() }
  })
  return (entry) => ({
    name: 'share',
    setup(build) {
      build.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer }) => {
        const source = sourceOf(importer, path)
        const shelf = shelves.find(({ holds }) => holds.has(source))
        if (!shelf || shelf.name === entry) return
        shelf.lent.add(source)
        const built = posix.relative(posix.dirname(entry), `${shelf.name}.${extension}`)
        return { path: built.startsWith('.') ? built : `./${built}`, external: true }
      })
      const own = shelves.find(({ name }) => name === entry)
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (path !== own?.file) return
        const lent = [...own.lent].sort().map((source) => `export * from ${JSON.stringify(source)}`)
        return { contents: [readFileSync(path, 'utf8'), ...lent].join('\n'), loader: 'ts' }
      })
    },
  })
}
