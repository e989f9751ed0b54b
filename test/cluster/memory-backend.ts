import { memoryRateLimiter, memoryStore } from '@ferrule/server'
import type { Backend, BusListener } from '@ferrule/transports/cluster'

/** Makes backends that share the default store and rate limiter, and a log and a bus in this process. */
export function memoryBackends(): () => Backend {
  const { get, set, add } = memoryStore()
  const rateLimiter = memoryRateLimiter()
  const subscribers = new Map<BusListener, string[]>()
  const logs = new Map<string, [number, string][]>()
  /** A log lasts as long as its key. */
  const read = (key: string, from: number) => (get(key) ? logs.get(key)! : []).filter(([number]) => number >= from)
  return () => ({
    get,
    set,
    add,
    rateLimiter,
    read,
    touch(key, ttlMs) {
      const value = get(key) as string | undefined
      if (value !== undefined) set(key, value, ttlMs)
      return value
    },
    append(key, from, added, first, ttlMs) {
      const held = read(key, first)
      for (const [at, event] of added.entries()) if (from + at > (held.at(-1)?.[0] ?? 0)) held.push([from + at, event])
      logs.set(key, held)
      return set(key, 'log', ttlMs)
    },
    async subscribe(channels, listener) {
      subscribers.set(listener, channels)
      return async () => void subscribers.delete(listener)
    },
    async publish(channel, message) {
      const reached = [...subscribers].filter(([, channels]) => channels.includes(channel))
      for (const [listener] of reached) queueMicrotask(() => listener.message(message))
      return reached.length
    },
    async close() {},
  })
}
