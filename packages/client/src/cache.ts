import { type Call, isRetry, type Result, type Service } from '@ferrule/protocol'

const MAX_CHARACTERS = 32 * 1024 * 1024
const MAX_ENTRIES = 10_000

/** Results that a server has allowed to be reused. They are kept as text, so that a caller's changes cannot reach them. */
export class ResultCache {
  private readonly entries = new Map<string, { text: string; expiresAt: number }>()
  private characters = 0
  /** Counts invalidations. A result that was on its way during one may be stale. */
  private generation = 0

  /** `keepsPrivate` is false where the credentials can change between calls. */
  constructor(private readonly keepsPrivate: boolean) {}

  async serve(call: Call, service: Service, refresh: boolean | undefined): Promise<Result> {
    if (isRetry(call.params)) return service(call)
    const key = `${call.method} ${JSON.stringify(call.params)}`
    const entry = this.entries.get(key)
    if (entry && !refresh && entry.expiresAt > performance.now()) return JSON.parse(entry.text)
    const { generation } = this
    const result = await service(call)
    const { ttlMs, cacheScope, resultType = 'complete' } = result
    this.delete(key)
    const allowed =
      typeof ttlMs === 'number' &&
      ttlMs > 0 &&
      resultType === 'complete' &&
      (this.keepsPrivate || cacheScope === 'public')
    if (allowed && generation === this.generation) {
      const text = JSON.stringify(result)
      this.entries.set(key, { text, expiresAt: performance.now() + ttlMs })
      this.characters += text.length
      for (const oldest of this.entries.keys()) {
        if (this.characters <= MAX_CHARACTERS && this.entries.size <= MAX_ENTRIES) break
        this.delete(oldest)
      }
    }
    return result
  }

  /** Forgets the results of every method that starts with `prefix`. */
  invalidate(prefix = ''): void {
    this.generation++
    for (const key of this.entries.keys()) if (key.startsWith(prefix)) this.delete(key)
  }

  private delete(key: string): void {
    this.characters -= this.entries.get(key)?.text.length ?? 0
    this.entries.delete(key)
  }
}
