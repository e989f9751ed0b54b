import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { TokenStore } from '../store.js'
import { withFileLock } from './file-lock.js'

/** `FERRULE_TOKEN_FILE`, or `ferrule/tokens.json` in the user's directory for state. */
function defaultTokenPath(): string {
  const { FERRULE_TOKEN_FILE, XDG_STATE_HOME, LOCALAPPDATA } = process.env
  const state = XDG_STATE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || join(homedir(), '.local', 'state')
  return FERRULE_TOKEN_FILE || join(state, 'ferrule', 'tokens.json')
}

/** Keeps logins in a file that only its owner can read, and that many processes can share. */
export function tokenFile(path: string = defaultTokenPath()): TokenStore {
  const file = resolve(path)
  return {
    name: file,
    read: () =>
      readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error
        return undefined
      }),
    async write(text) {
      const draft = `${file}.${randomUUID()}.tmp`
      await mkdir(dirname(file), { recursive: true, mode: 0o700 })
      try {
        await writeFile(draft, text, { mode: 0o600, flag: 'wx', flush: true })
        await rename(draft, file)
      } finally {
        await rm(draft, { force: true })
      }
    },
    lock: (name, work) =>
      withFileLock(`${file}.${createHash('sha256').update(name).digest('hex').slice(0, 16)}.lock`, work),
  }
}
