// Node 20 cannot run TypeScript, so this compiles src/ and then runs it.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, stop } from 'esbuild'

const here = fileURLToPath(new URL('.', import.meta.url))
const { outputFiles } = await build({
  entryPoints: [join(here, 'src', 'main.ts')],
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  // The workspace's tsconfig.json would lead to Ferrule's sources, and not to its packages.
  tsconfigRaw: {},
  write: false,
})
await stop()
// Several clients may start the server at once.
const draft = join(here, 'dist', `${process.pid}.tmp`)
mkdirSync(join(here, 'dist'), { recursive: true })
writeFileSync(draft, outputFiles[0].contents)
renameSync(draft, join(here, 'dist', 'main.js'))
await import('./dist/main.js')
