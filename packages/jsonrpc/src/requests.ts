import { type Cancellation, cancellationOf } from './cancellation.js'
import { FerruleError } from './errors.js'
import type { Id, Message } from './message.js'
import { Roster } from './roster.js'
import { startTimer, type Timer } from './timers.js'

export interface RequestOptions {
  signal?: AbortSignal | Cancellation
  /** How long to wait for the answer, counted afresh after each `extend`. `Infinity` waits for ever. */
  timeoutMs?: number
  /** How long to wait in all, however often the request is extended. */
  maxTimeoutMs?: number
}

/** A request that has been sent and not yet settled. */
export interface Pending<Context = undefined> {
  readonly id: number
  readonly method: string
  readonly context: Context
}

interface Entry<Context> extends Pending<Context> {
  resolve(result: unknown): void
  reject(error: unknown): void
  timeoutMs: number
  maxTimeoutMs: number
  deadline: number
  lastDeadline: number
  holds: number
  heldSince: number
  cancellation: Cancellation | undefined
  onCancel: ((reason: unknown) => void) | undefined
}

export interface RequestsOptions<Context> {
  /** Writes the request. If it throws, the request fails with that error. */
  send(request: Pending<Context>, params: unknown): void
  /** The sender stopped waiting, by its signal or its deadline. The other side should be told. */
  onAbandon(request: Pending<Context>, reason: unknown): void
  /** Called when the last open request settles. */
  onIdle?(): void
  timeoutMs: number
  maxInFlight: number
}

/** Matches answers to requests. Each settles exactly once, and all share one timer. */
export class Requests<Context = undefined> {
  /** The id that the next request will get. It starts at 1, because some peers take 0 for no id. */
  nextId = 1
  private readonly options: RequestsOptions<Context>
  private readonly entries = new Roster<unknown, Entry<Context>>()
  private timer: Timer | undefined = undefined
  private timerDue = Infinity
  private closed: unknown = undefined

  constructor(options: RequestsOptions<Context>) {
    this.options = options
  }

  get size(): number {
    return this.entries.size
  }

  values(): Pending<Context>[] {
    return this.entries.values()
  }

  /** Some peers echo a numeric id as a string. */
  get(id: unknown): Pending<Context> | undefined {
    return this.entries.get(typeof id === 'string' ? Number(id) : id)
  }

  open(method: string, params: unknown, options: RequestOptions | undefined, context: Context): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const cancellation = options?.signal && cancellationOf(options.signal)
      if (cancellation?.aborted) throw cancellation.reason
      if (this.closed) throw this.closed
      const { maxInFlight } = this.options
      if (this.entries.size >= maxInFlight) {
        throw new FerruleError('overloaded', `${maxInFlight} requests are in flight already (maxInFlight)`)
      }
      const now = performance.now()
      const timeoutMs = options?.timeoutMs ?? this.options.timeoutMs
      const maxTimeoutMs = options?.maxTimeoutMs ?? Infinity
      const entry: Entry<Context> = {
        id: this.nextId++,
        method,
        context,
        resolve,
        reject,
        timeoutMs,
        maxTimeoutMs,
        deadline: now + Math.min(timeoutMs, maxTimeoutMs),
        lastDeadline: now + maxTimeoutMs,
        holds: 0,
        heldSince: 0,
        cancellation,
        onCancel: cancellation && ((reason) => this.abandon(entry, reason)),
      }
      if (entry.onCancel) cancellation?.watch(entry.onCancel)
      if (this.entries.size === 0) this.timer?.ref()
      this.entries.set(entry.id, entry)
      this.arm(entry.deadline, now)
      try {
        this.options.send(entry, params)
      } catch (error) {
        this.reject(entry.id, error)
      }
    })
  }

  /** Settles the request that `message` answers, well or badly. False if there is none. */
  answer(message: Message): boolean {
    if (message.kind === 'result') return this.resolve(message.id, message.result)
    if (message.kind === 'error') return this.reject(message.id, message.error)
    if (message.kind !== 'invalid' || !message.maybeResponse) return false
    const reason = `The answer was refused. ${message.error.message}`
    return this.reject(message.id, new FerruleError('invalid_response', reason))
  }

  resolve(id: Id, result: unknown): boolean {
    const entry = this.take(id)
    entry?.resolve(result)
    return entry !== undefined
  }

  reject(id: Id, error: unknown): boolean {
    const entry = this.take(id)
    entry?.reject(error)
    return entry !== undefined
  }

  /** Restarts a request's timeout, because there is a sign of life. */
  extend(request: Pending<Context>): void {
    const entry = request as Entry<Context>
    entry.deadline = Math.min(performance.now() + entry.timeoutMs, entry.lastDeadline)
  }

  /** Stops the clocks of these requests, as while a person answers a question. Returns what restarts them. */
  hold(requests: Iterable<Pending<Context>> = this.entries.values()): () => void {
    const held = [...requests] as Entry<Context>[]
    const since = performance.now()
    for (const entry of held) if (entry.holds++ === 0) entry.heldSince = since
    return () => {
      const now = performance.now()
      for (const entry of held.splice(0)) {
        if (--entry.holds > 0 || !this.entries.get(entry.id)) continue
        entry.lastDeadline += now - entry.heldSince
        this.extend(entry)
        this.arm(entry.deadline, now)
      }
    }
  }

  /** Fails every open request, and every later one, with `error`. */
  close(error: unknown): void {
    this.closed ??= error
    for (const { id } of this.entries.values()) this.reject(id, error)
    this.disarm()
  }

  private take(id: Id): Entry<Context> | undefined {
    const entry = this.get(id) as Entry<Context> | undefined
    if (!entry) return undefined
    this.entries.delete(entry.id)
    if (entry.onCancel) entry.cancellation?.unwatch(entry.onCancel)
    if (this.entries.size === 0) {
      // On Node an idle timer can stay armed for the next request, without holding the process.
      if (typeof this.timer === 'object') this.timer.unref()
      else this.disarm()
      this.options.onIdle?.()
    }
    return entry
  }

  private abandon(entry: Entry<Context>, reason: unknown): void {
    if (this.reject(entry.id, reason)) this.options.onAbandon(entry, reason)
  }

  private disarm(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.timerDue = Infinity
  }

  private arm(due: number, now: number): void {
    if (due >= this.timerDue) return
    clearTimeout(this.timer)
    this.timerDue = due
    this.timer = startTimer(() => this.expire(), Math.ceil(due - now))
  }

  private expire(): void {
    this.disarm()
    const now = performance.now()
    let next = Infinity
    for (const entry of this.entries.values()) {
      if (entry.holds > 0) continue
      if (entry.deadline > now) next = Math.min(next, entry.deadline)
      else {
        const limit =
          now >= entry.lastDeadline ? `${entry.maxTimeoutMs} ms (maxTimeoutMs)` : `${entry.timeoutMs} ms (timeoutMs)`
        this.abandon(entry, new FerruleError('timeout', `No answer to ${entry.method} within ${limit}`))
      }
    }
    if (this.entries.size > 0) this.arm(next, now)
  }
}
