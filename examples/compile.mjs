// Node 20 cannot run TypeScript, so an example compiles itself as it starts.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Bundles each src/NAME.ts to dist/NAME.js, beside the module at `url`. */
export async function compile(url, ...names) {
  const { build, stop } = createRequire(url)('esbuild')
  const here = fileURLToPath(new URL('.', url))
  const outdir = join(here, 'dist')
  const { outputFiles } = await build({
    entryPoints: names.map((name) => join(here, 'src', `${name}.ts`)),
    outdir,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    // The workspace's tsconfig.json would lead to Ferrule's sources, and not to its packages.
    tsconfigRaw: {},
    write: false,
  })
  await stop()
  mkdirSync(outdir, { recursive: true })
  for (const { path, contents } of outputFiles) {
    // Several clients may start the server at once.
    writeFileSync(`${path}.${process.pid}`, contents)
    renameSync(`${path}.${process.pid}`, path)
  }
}
