import { busy } from '@ferrule/protocol'

export interface Occupant {
  /** When it last had a call. Undefined while it has one, or its client holds a stream open. */
  readonly idleSince: number | undefined
  /** The same, for one whose only calls are parked until their callers come back with answers. */
  readonly parkedSince: number | undefined
  /** Ends its process, to make room. */
  evict(): void
}

/** Bounds the processes of one server. One that is still ending counts, until it has. */
export class ProcessCap {
  private readonly running = new Set<Occupant>()
  private readonly ending = new Set<Promise<unknown>>()

  constructor(private readonly limit: () => number) {}

  /** Takes a place at once, or throws. The promise resolves when the process may be started. */
  acquire(occupant: Occupant): Promise<unknown> {
    const max = this.limit()
    if (this.running.size >= max) {
      // A caller may never come back to its question, so that keeps nobody out. It is the last to go, though.
      const oldest = this.longest('idleSince') ?? this.longest('parkedSince')
      if (!oldest) throw busy(`All ${max} processes of this server are in use (--max-processes). Try again later`)
      oldest.evict()
    }
    this.running.add(occupant)
    return Promise.all([...this.ending].slice(0, Math.max(this.running.size + this.ending.size - max, 0)))
  }

  release(occupant: Occupant, ended?: Promise<unknown>): void {
    this.running.delete(occupant)
    if (!ended) return
    this.ending.add(ended)
    ended.then(() => this.ending.delete(ended))
  }

  private longest(since: 'idleSince' | 'parkedSince'): Occupant | undefined {
    let oldest: Occupant | undefined
    for (const each of this.running) if ((each[since] ?? Infinity) < (oldest?.[since] ?? Infinity)) oldest = each
    return oldest
  }
}
