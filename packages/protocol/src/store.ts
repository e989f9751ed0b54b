import type { MaybePromise } from '@ferrule/jsonrpc'
import { busy } from './errors.js'

/** Counts calls by key. Instances that share one share their rate limits. */
export interface RateLimiter {
  /**
   * Takes one call, atomically, from a bucket that holds `limit` and refills evenly over `windowMs`.
   * Gives 0, or else takes nothing and gives the milliseconds until there will be one.
   */
  take(key: string, limit: number, windowMs: number): MaybePromise<number>
}

/** This instance among those that share a store. */
export interface Cluster {
  readonly node: string
  /** The value of the key `epoch`, which changes when the store has lost its keys. */
  readonly epoch: string
  /** What seals `requestState`, unless `stateKeys` is given. */
  readonly stateKeys: readonly string[]
  isAlive(node: string): Promise<boolean>
}

/** Expiring text by key. It holds tasks, and the record of which single-use state has been used. */
export interface Store {
  /** True if this one process serves every request, so that sessions and a random sealing key can live in it. */
  readonly local?: boolean
  readonly cluster?: Cluster
  /** Where rate limits are counted, unless a server names its own place. */
  readonly rateLimiter?: RateLimiter
  get(key: string): MaybePromise<string | undefined>
  set(key: string, value: string, ttlMs: number): MaybePromise<void>
  /** Sets the key only if it is absent, atomically, and tells whether it did. */
  add(key: string, value: string, ttlMs: number): MaybePromise<boolean>
}

/** What an entry costs beyond its text. */
const OVERHEAD_BYTES = 100
const SWEEP_INTERVAL_MS = 1000

/** A store for one process. When full it refuses, because evicting a live entry would let used state be used again. */
export function memoryStore({ maxBytes = 256 * 1024 * 1024 }: { maxBytes?: number } = {}): Store {
  const entries = new Map<string, { value: string; expiresAt: number; bytes: number }>()
  let bytes = 0
  let sweepAtBytes = 0
  let sweptAt = 0

  function sweep(now: number): void {
    for (const [key, entry] of entries) {
      if (entry.expiresAt > now) continue
      entries.delete(key)
      bytes -= entry.bytes
    }
    sweptAt = now
    sweepAtBytes = 2 * bytes
  }

  function get(key: string): string | undefined {
    const entry = entries.get(key)
    return entry && entry.expiresAt > Date.now() ? entry.value : undefined
  }

  function set(key: string, value: string, ttlMs: number): void {
    const now = Date.now()
    const size = key.length + value.length + OVERHEAD_BYTES
    if (bytes > sweepAtBytes || (bytes + size > maxBytes && now - sweptAt > SWEEP_INTERVAL_MS)) sweep(now)
    const total = bytes + size - (entries.get(key)?.bytes ?? 0)
    if (total > maxBytes) throw busy(`The server's store is full (maxBytes is ${maxBytes}). Try again later`)
    bytes = total
    entries.set(key, { value, expiresAt: now + ttlMs, bytes: size })
  }

  return {
    local: true,
    get,
    set,
    add(key, value, ttlMs) {
      if (get(key) !== undefined) return false
      set(key, value, ttlMs)
      return true
    },
  }
}
