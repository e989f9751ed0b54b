// Installs, then builds each package whose sources changed. --no-types skips the declaration files.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { sharing } from './sharing.mjs'
import { digest, entriesIn, filesIn, install, layers, manifestOf, root, sourcesOf, unlessFresh } from './workspace.mjs'

const packages = join(root, 'packages')
const typesStamp = join(packages, layers[0][0], 'dist', '.typed')
const page = join(packages, 'bridge', 'console')
const builtPage = join(packages, 'bridge', 'dist', 'console')
const settings = ['scripts/build.mjs', 'scripts/sharing.mjs', 'tsconfig.base.json'].map((path) => join(root, path))
/** The packages that a server loads as it starts, and the entry points that hold their shared code. */
const LENDERS = { protocol: ['index'], transports: ['index', 'client'], server: ['index'] }
/** Its users load nothing else. */
const STANDS_ALONE = 'sse'
/** The libraries also run in browsers and on phones, whose engines trail Node's. */
const SYNTAX = 'es2022'
const COMMENT_ON_PRIVATE = /^ *\/\*\*((?!\*\/).)*\*\/\n(?= *private )/gms
/** The declarations carry these, so the code need not, once for each format. */
const DOC_COMMENT = /^ *\/\*\*.*?\*\/\n/gms

async function buildCode(directory) {
  const { build } = await import('tsup')
  const manifest = manifestOf(directory)
  const sources = (names) =>
    Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]).filter(([, file]) => existsSync(file)))
  process.chdir(directory)
  rmSync('dist', { recursive: true, force: true })
  rmSync(typesStamp, { force: true })
  const library = sources(entriesIn(manifest.exports))
  const all = { ...library, ...sources(manifest.bin ? ['cli'] : []) }
  console.error(`Building ${manifest.name}`)
  const shared = {
    config: false,
    silent: true,
    splitting: true,
    removeNodeProtocol: false,
    target: SYNTAX,
    tsconfig: join(root, 'tsconfig.base.json'),
    esbuildOptions: (options) => Object.assign(options, { absWorkingDir: directory }),
    plugins: [{ name: 'doc-comments', renderChunk: (code) => ({ code: code.replace(DOC_COMMENT, '') }) }],
  }
  // Tree shaking makes Rollup write the CommonJS, which keeps classes and dynamic imports as they are.
  const formats = {
    js: { ...shared, format: 'esm', entry: all },
    cjs: { ...shared, format: 'cjs', entry: library, treeshake: true, shims: true },
  }
  for (const [extension, options] of Object.entries(formats)) {
    const lenders = LENDERS[basename(directory)]
    if (!lenders) await build(options)
    else {
      const share = sharing(directory, lenders, extension)
      const others = Object.keys(options.entry).filter((name) => !lenders.includes(name))
      for (const name of [...others, ...lenders.toReversed()]) {
        const esbuildPlugins = name === STANDS_ALONE ? [] : [share(name)]
        await build({ ...options, entry: { [name]: options.entry[name] }, esbuildPlugins })
      }
    }
  }
}

/** The console's page, with Preact and the built browser client inside. */
async function buildPage() {
  const { build } = await import('tsup')
  console.error('Building the console')
  process.chdir(dirname(page))
  await build({
    config: false,
    silent: true,
    entry: ['console/app.tsx'],
    outDir: builtPage,
    format: 'esm',
    platform: 'browser',
    target: SYNTAX,
    splitting: false,
    minify: true,
    noExternal: [/./],
    tsconfig: join(root, 'tsconfig.base.json'),
    esbuildOptions: (options) =>
      Object.assign(options, { absWorkingDir: dirname(page), jsx: 'automatic', jsxImportSource: 'preact' }),
  })
  cpSync(join(page, 'public'), builtPage, { recursive: true })
  cpSync(join(page, '..', 'node_modules', 'preact', 'LICENSE'), join(builtPage, 'preact.LICENSE'))
}

/** One compiler run declares every module of every package. `npm run typecheck` is what checks them. */
async function buildTypes() {
  console.error('Building types')
  const { API, formatDiagnostics } = await import('typescript/sync')
  const api = new API({ cwd: root })
  const { fileNames, options } = api.parseConfigFile(join(root, 'tsconfig.json'))
  const modules = fileNames.filter((file) => relative(page, file).startsWith('..'))
  const program = api.createProgram(modules, options)
  const { diagnostics, outputFiles } = program.getDeclarationEmit(modules)
  if (diagnostics.length > 0) {
    console.error(formatDiagnostics(diagnostics, program))
    process.exit(1)
  }
  api.close()
  const declared = new Map(outputFiles.entries().map(([path, { text }]) => [join(path), text]))
  for (const name of layers.flat()) writeTypes(join(packages, name), declared)
}

/**
 * Writes the declarations that an entry point reaches. They are written once, as CommonJS, which ESM can re-export:
 * that halves their size, and gives both formats the same types.
 */
function writeTypes(directory, declared) {
  const entries = entriesIn(manifestOf(directory).exports)
  // A Set's iterator also visits what is added on the way.
  const reached = new Set(entries.map((entry) => join(entry)))
  for (const name of reached) {
    const text = declared
      .get(join(directory, 'src', `${name}.d.ts`))
      .replace(COMMENT_ON_PRIVATE, '')
      .replace(/^( {4})+/gm, (indent) => '\t'.repeat(indent.length / 4))
      .replace(/(?<=(?:from |import ?\(?)['"])(\.[^'"]*)\.js\b/g, (_, path) => {
        reached.add(join(dirname(name), path))
        return `${path}.cjs`
      })
    const target = join(directory, 'dist', `${name}.d.cts`)
    mkdirSync(dirname(target), { recursive: true })
    // TypeScript loads no `@types` package unless it is named.
    writeFileSync(target, /['"]node:/.test(text) ? `/// <reference types="node" />\n${text}` : text)
  }
  for (const entry of entries)
    writeFileSync(join(directory, 'dist', `${entry}.d.ts`), `export * from './${basename(entry)}.cjs'\n`)
}

await install()
for (const name of layers.flat()) {
  const directory = join(packages, name)
  const inputs = [join(directory, 'package.json'), ...settings, ...sourcesOf(name)]
  await unlessFresh(join(directory, 'dist', '.built'), digest(inputs), () => buildCode(directory))
}
const bundled = ['jsonrpc', 'protocol', 'transports', 'client'].flatMap((name) => sourcesOf(name))
await unlessFresh(join(builtPage, '.built'), digest([...filesIn(page), ...bundled]), buildPage)
// Building any package's code removes this stamp, so its content need not vary.
if (!process.argv.includes('--no-types')) await unlessFresh(typesStamp, 'built', buildTypes)
