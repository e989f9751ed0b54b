// Installs, then builds each package whose sources changed. --no-types skips the slow declaration files.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { digest, install, layers, manifestOf, root, sourcesOf, unlessFresh } from './workspace.mjs'

const types = !process.argv.includes('--no-types')

/** `./dist/NAME.js`, wherever a manifest names it, is built from `src/NAME.ts`. */
const entriesIn = (field) => [...new Set(JSON.stringify(field ?? {}).match(/(?<=dist\/)[\w/-]+(?=\.js")/g))]

async function buildPackage(directory) {
  const { build } = await import('tsup')
  const manifest = manifestOf(directory)
  const sources = (names) =>
    Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]).filter(([, file]) => existsSync(file)))
  process.chdir(directory)
  rmSync('dist', { recursive: true, force: true })
  const library = sources(entriesIn(manifest.exports))
  if (Object.keys(library).length === 0) return
  console.error(`Building ${manifest.name}`)
  const shared = {
    config: false,
    silent: true,
    splitting: true,
    removeNodeProtocol: false,
    target: 'es2022',
    tsconfig: join(root, 'tsconfig.base.json'),
    esbuildOptions: (options) => Object.assign(options, { absWorkingDir: directory }),
  }
  await build({ ...shared, format: 'esm', entry: { ...library, ...sources(entriesIn(manifest.bin)) } })
  // Tree shaking makes Rollup write the CommonJS, which keeps classes and dynamic imports as they are.
  await build({ ...shared, format: 'cjs', entry: library, treeshake: true, shims: true })
  if (types) await build({ ...shared, format: ['esm', 'cjs'], entry: library, dts: { only: true } })
}

await install()
for (const name of layers.flat()) {
  const directory = join(root, 'packages', name)
  const inputs = [join(directory, 'package.json'), fileURLToPath(import.meta.url), ...sourcesOf(name)]
  const full = digest(inputs, 'types')
  await unlessFresh(join(directory, 'dist', '.built'), types ? [full] : [digest(inputs), full], () =>
    buildPackage(directory),
  )
}
