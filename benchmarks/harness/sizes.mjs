import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { directory } from './launch.mjs'

const fixed = (value) => ({ round: () => ({ value }) })

/** Kilobytes of a browser bundle, minified and gzipped, that exports `{ package: 'names' }`. */
export const bundleSize = (imports) => async () => {
  const { build } = await import('esbuild')
  const lines = Object.entries(imports).map(([from, names]) => `export { ${names} } from '${from}'`)
  const { outputFiles } = await build({
    stdin: { contents: lines.join('\n'), resolveDir: directory },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    // The repository's tsconfig.json maps the packages to their Node sources. Users get what is built.
    tsconfigRaw: {},
    external: ['node:*'],
    write: false,
    logLevel: 'silent',
  })
  return fixed(gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000)
}

function bytesIn(path) {
  if (!statSync(path).isDirectory()) return statSync(path).size
  const names = readdirSync(path).filter((name) => name !== 'node_modules')
  return names.reduce((sum, name) => sum + bytesIn(join(path, name)), 0)
}

/** Bytes that npm would install for `name`: its files, its dependencies and the peers that it requires. */
function installedBytes(name, from, seen) {
  const candidates = createRequire(join(from, 'package.json')).resolve.paths(`${name}/package.json`)
  const folder = candidates.map((path) => join(path, name)).find(existsSync)
  if (!folder) throw new Error(`${name} is not installed`)
  const root = realpathSync(folder)
  if (seen.has(root)) return 0
  seen.add(root)
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  // A workspace package also holds sources that are not published.
  const files = root.includes('node_modules') ? ['.'] : [...manifest.files, 'package.json', 'README.md', 'LICENSE']
  const paths = files.map((file) => join(root, file)).filter(existsSync)
  const peers = Object.keys(manifest.peerDependencies ?? {}).filter(
    (peer) => !manifest.peerDependenciesMeta?.[peer]?.optional,
  )
  const needed = [...Object.keys(manifest.dependencies ?? {}), ...peers]
  return [...paths.map(bytesIn), ...needed.map((next) => installedBytes(next, root, seen))].reduce((a, b) => a + b)
}

/** Megabytes that installing `name` brings. */
export const installedSize = (name) => async () => {
  // The published packages carry type declarations, which `npm run bench` does not otherwise build.
  if (name.startsWith('@ferrule/'))
    await promisify(execFile)(process.execPath, [join(directory, '../scripts/build.mjs')])
  return fixed(installedBytes(name, directory, new Set()) / 1e6)
}
