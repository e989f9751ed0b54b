import { isPromise, type MaybePromise } from '@ferrule/jsonrpc'
import { type Call, type RateLimiter, RefusalError } from '@ferrule/protocol'
import type { Rule } from './rule.js'

export type { RateLimiter }

const SWEEP_INTERVAL_MS = 1000

/** A limiter for one process. When full it turns new keys away, because evicting a bucket would refill it. */
export function memoryRateLimiter({ maxKeys = 100_000 }: { maxKeys?: number } = {}): RateLimiter {
  const buckets = new Map<string, { used: number; at: number; idleAt: number }>()
  let sweptAt = -Infinity
  return {
    take(key, limit, windowMs) {
      const now = performance.now()
      let bucket = buckets.get(key)
      if (!bucket) {
        if (buckets.size >= maxKeys && now - sweptAt >= SWEEP_INTERVAL_MS) {
          for (const [old, { idleAt }] of buckets) if (idleAt <= now) buckets.delete(old)
          sweptAt = now
        }
        if (buckets.size >= maxKeys) return SWEEP_INTERVAL_MS
        bucket = { used: 0, at: now, idleAt: now }
        buckets.set(key, bucket)
      }
      const interval = windowMs / limit
      const used = Math.max(bucket.used - (now - bucket.at) / interval, 0) + 1
      if (used > limit) return Math.ceil((used - limit) * interval)
      bucket.used = used
      bucket.at = now
      bucket.idleAt = now + used * interval
      return 0
    },
  }
}

function tooMany(limit: string, retryAfterMs: number): RefusalError {
  const seconds = Math.ceil(retryAfterMs / 1000)
  return new RefusalError(429, `${limit}. Try again in ${seconds} s`, {
    data: { retryAfterMs },
    headers: { 'retry-after': String(seconds) },
  })
}

/** Rate and concurrency limits. */
export class Quotas {
  private readonly running = new Map<string, number>()
  private readonly local = memoryRateLimiter()

  constructor(
    private readonly name: string,
    private readonly limiter: RateLimiter | undefined,
  ) {}

  /** A caller's own limits come first, so that its refused calls use up nothing that it shares with others. */
  charge(call: Call, rules: readonly Rule[], from = 0): MaybePromise<void> {
    for (let step = from; step < 2 * rules.length; step++) {
      const own = step < rules.length
      const { label, rateLimit } = rules[step % rules.length] as Rule
      const limit = own ? rateLimit?.perCaller : rateLimit?.total
      if (!limit) continue
      const windowMs = rateLimit?.windowMs ?? 60_000
      const heed = (wait: number) => {
        if (wait > 0)
          throw tooMany(
            `The limit for ${label} is ${limit} call${limit === 1 ? '' : 's'} in ${windowMs} ms (rateLimit)`,
            wait,
          )
      }
      const limiter = this.limiter ?? call.deployment?.store?.rateLimiter ?? this.local
      const wait = limiter.take(this.key(label, own && call), limit, windowMs)
      if (isPromise(wait)) return wait.then(heed).then(() => this.charge(call, rules, step + 1))
      heed(wait)
    }
  }

  /** Takes a place under each concurrency limit, and returns what gives them back. */
  occupy(call: Call, rules: readonly Rule[], force: boolean): (() => void) | undefined {
    const { running } = this
    const keys: string[] = []
    for (const { label, concurrency } of rules) {
      if (!concurrency) continue
      for (const own of [true, false]) {
        const limit = own ? concurrency.perCaller : concurrency.total
        if (!limit) continue
        const key = this.key(label, own && call)
        if (!force && (running.get(key) ?? 0) >= limit)
          throw tooMany(`The limit for ${label} is ${limit} calls at once (concurrency)`, 1000)
        keys.push(key)
      }
    }
    if (keys.length === 0) return undefined
    for (const key of keys) running.set(key, (running.get(key) ?? 0) + 1)
    return () => {
      for (const key of keys) {
        const left = (running.get(key) as number) - 1
        if (left > 0) running.set(key, left)
        else running.delete(key)
      }
    }
  }

  private key(label: string, caller: Call | false): string {
    return caller ? `${this.name}\n${label}\n${caller.principal?.id ?? ''}` : `${this.name}\n${label}`
  }
}
