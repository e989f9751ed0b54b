import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sleep } from '@ferrule/jsonrpc'
import { failure } from '../errors.js'

const HEARTBEAT = 2000
/** A holder that has been silent this long has died. */
const STALE = 20_000
const PATIENCE = 120_000

const ignore = () => undefined

/**
 * A lock is a directory with one file, named for its holder. It is taken by a rename, which fails while such a file
 * is there. A dead holder's file is removed by name, so two processes that both find it stale cannot remove the lock
 * that one of them has taken since.
 */
export async function withFileLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const holder = randomUUID()
  const deadline = Date.now() + PATIENCE
  while (!(await take(path, holder))) {
    if (Date.now() > deadline)
      throw failure(`Another process has held ${path} for too long. End it, or delete the lock`)
    await clearIfStale(path)
    await sleep(10 + Math.random() * 40)
  }
  const file = join(path, holder)
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date()).catch(ignore), HEARTBEAT).unref()
  try {
    return await work()
  } finally {
    clearInterval(heartbeat)
    await rm(file, { force: true })
    await rmdir(path).catch(ignore)
  }
}

async function take(path: string, holder: string): Promise<boolean> {
  const draft = `${path}.${holder}`
  await mkdir(draft, { recursive: true, mode: 0o700 })
  try {
    await writeFile(join(draft, holder), '')
    await rename(draft, path)
    return true
  } catch (error) {
    await rm(draft, { recursive: true, force: true })
    // Windows says EPERM for any directory that exists.
    if (['ENOTEMPTY', 'EEXIST', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) return false
    throw error
  }
}

async function clearIfStale(path: string): Promise<void> {
  for (const name of await readdir(path).catch(() => [])) {
    const touched = (await stat(join(path, name)).catch(ignore))?.mtimeMs ?? 0
    if (Math.abs(Date.now() - touched) > STALE) await rm(join(path, name), { force: true })
  }
  await rmdir(path).catch(ignore)
}
