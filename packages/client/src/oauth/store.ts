import type { MaybePromise } from '@ferrule/jsonrpc'

/** Keeps one text, which holds every login. Implement it to use a keychain or a database. */
export interface TokenStore {
  /** Names the store in errors. */
  readonly name: string
  read(): MaybePromise<string | undefined>
  /** Replaces the text at once: no reader may see a part of it. */
  write(text: string): MaybePromise<void>
  /** Runs `work` while no other user of the store holds the lock of that name. */
  lock<T>(name: string, work: () => Promise<T>): Promise<T>
}

export type WebStorage = Pick<Storage, 'getItem' | 'setItem'>

function localLocks(): TokenStore['lock'] {
  const tails = new Map<string, Promise<unknown>>()
  return (name, work) => {
    const result = (tails.get(name) ?? Promise.resolve()).then(work)
    const release = () => tails.get(name) === tail && tails.delete(name)
    const tail: Promise<unknown> = result.then(release, release)
    tails.set(name, tail)
    return result
  }
}

export function memoryStore(): TokenStore {
  let stored: string | undefined
  return {
    name: 'memory',
    read: () => stored,
    write(text) {
      stored = text
    },
    lock: localLocks(),
  }
}

/** Keeps logins in `sessionStorage` or `localStorage`, which every script of the origin can read. */
export function webStore(storage: WebStorage, key = 'ferrule.oauth'): TokenStore {
  const locks = globalThis.navigator?.locks
  return {
    name: `the storage item ${key}`,
    read: () => storage.getItem(key) ?? undefined,
    write: (text) => storage.setItem(key, text),
    lock: locks ? async (name, work) => await locks.request(`${key} ${name}`, work) : localLocks(),
  }
}
