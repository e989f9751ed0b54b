import { memoryStore } from '@ferrule/protocol'
import type { Backend, BusListener } from './backend.js'

/** Gives a function that makes backends which share their state, so that a test can run several instances in one process. */
export function memoryBackends(): () => Backend {
  const { get, set, add } = memoryStore()
  const subscribers = new Map<BusListener, string[]>()
  const text = (key: string) => get(key) as string | undefined
  const events = (key: string): [number, string][] => JSON.parse(text(key) ?? '[]')
  return () => ({
    get,
    set,
    add,
    touch(key, ttlMs) {
      const value = text(key)
      if (value !== undefined) set(key, value, ttlMs)
      return value
    },
    append(key, from, added, first, ttlMs) {
      const held = events(key)
      const last = held.at(-1)?.[0] ?? 0
      const all = [...held, ...added.map((event, at) => [from + at, event] as const).filter(([at]) => at > last)]
      return set(key, JSON.stringify(all.filter(([number]) => number >= first)), ttlMs)
    },
    read: (key, from) => events(key).filter(([number]) => number >= from),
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
