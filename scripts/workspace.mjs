// What the other scripts know of the workspace. Runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export const root = dirname(import.meta.dirname)

/** In build order. A package may import only from the layers before its own. */
export const layers = [['jsonrpc'], ['protocol'], ['transports'], ['client', 'server'], ['bridge']]

export const manifestOf = (directory) => JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'))

/** `./dist/NAME.js`, wherever a manifest's field names it, is built from `src/NAME.ts`. */
export const entriesIn = (field) => [...new Set(JSON.stringify(field ?? {}).match(/(?<=dist\/)[\w/-]+(?=\.js")/g))]

export const sourcesOf = (name, workspace = root) => filesIn(join(workspace, 'packages', name, 'src'))

/** Every file under a directory, tests excluded. */
export function filesIn(directory) {
  if (!existsSync(directory)) return []
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.includes('.test.'))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
}

export function digest(files) {
  const hash = createHash('sha256')
  for (const file of files) hash.update(file).update(readFileSync(file))
  return hash.digest('hex')
}

/** Runs `work` unless `stamp` records `state`; then records it. */
export async function unlessFresh(stamp, state, work) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return
  await work()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, state)
}

/** Its output goes to stderr, and its failure is this process's. */
function runOrExit(command, args, options) {
  const { status } = spawnSync(command, args, { ...options, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

export const buildWithoutTypes = (env) =>
  runOrExit(process.execPath, [join(root, 'scripts', 'build.mjs'), '--no-types'], { env })

/** Installs the lock file through the pinned pnpm, which npx fetches. */
export function install() {
  return unlessFresh(join(root, 'node_modules', '.installed'), digest([join(root, 'pnpm-lock.yaml')]), () => {
    const pnpm = manifestOf(root).packageManager
    runOrExit(`npx --yes ${pnpm} install --frozen-lockfile --config.confirmModulesPurge=false`, [], {
      cwd: root,
      shell: true,
    })
  })
}
