import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { type CatalogueStore, MAX_CATALOGUE_AGE_MS } from '../catalogues.js'

function defaultDirectory(): string {
  const { FERRULE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const cache = XDG_CACHE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || join(homedir(), '.cache')
  return join(FERRULE_CACHE_DIR || join(cache, 'ferrule'), 'catalogues')
}

/** One file for each catalogue, which only its owner can read. */
export function catalogueFiles(directory: string = defaultDirectory()): CatalogueStore {
  const ignoreMissing = (error: NodeJS.ErrnoException): undefined => {
    if (error.code !== 'ENOENT') throw error
  }
  return {
    get: (key) => readFile(join(directory, `${key}.json`), 'utf8').catch(ignoreMissing),
    async set(key, text) {
      const draft = join(directory, `${key}.${randomUUID()}.tmp`)
      await mkdir(directory, { recursive: true, mode: 0o700 })
      await writeFile(draft, text, { mode: 0o600, flag: 'wx' })
      await rename(draft, join(directory, `${key}.json`))
      // Each change of a config leaves a file behind, and so does a crash between the last two steps.
      for (const name of await readdir(directory)) {
        const file = join(directory, name)
        const stats = /^[\da-f]{64}\./.test(name) ? await stat(file).catch(ignoreMissing) : undefined
        if (stats && Date.now() - stats.mtimeMs > MAX_CATALOGUE_AGE_MS) await rm(file, { force: true })
      }
    },
  }
}
