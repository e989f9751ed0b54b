import type { MaybePromise } from '@ferrule/jsonrpc'
import type { Store } from '@ferrule/protocol'

export interface BusListener {
  message(text: string): void
  /** The connection is lost, and with it any message on its way, in either direction. */
  down(): void
  /** It is back, with its channels. The backend may have lost its keys meanwhile. */
  up(): void
}

/** Messages between instances. Those of one sender arrive in order, and none is lost unless one side is told `down`. */
export interface Bus {
  /** Called once. Gives what ends the subscription. */
  subscribe(channels: string[], listener: BusListener): Promise<() => Promise<void>>
  /** Gives the number of subscribers that were reached. */
  publish(channel: string, text: string): Promise<number>
}

/** Expiring, numbered events by key. */
export interface EventLog {
  /** Adds `events`, numbered from `from`, except those that it has. Then it drops those before `first`. */
  append(key: string, from: number, events: string[], first: number, ttlMs: number): MaybePromise<void>
  /** The events from number `from` on, in order. There may be gaps. */
  read(key: string, from: number): MaybePromise<[number: number, event: string][]>
}

/** One instance's connection to what the instances share. While it is down, each call fails at once with a 503. */
export interface Backend extends Pick<Store, 'get' | 'set' | 'add' | 'rateLimiter'>, Bus, EventLog {
  /** `get`, which also gives the key a new lifetime. */
  touch(key: string, ttlMs: number): MaybePromise<string | undefined>
  close(): Promise<void>
}
