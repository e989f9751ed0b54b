import { type Outlet, RefusalError } from '@ferrule/protocol'
import { Gate } from '../gate.js'
import { encodeEvent } from '../sse/encoder.js'
import type { EventStream } from './event-stream.js'

/** How long a client is told to wait before it resumes. */
const RETRY_MS = 500
/** What an event or a stream costs beyond its text. */
const OVERHEAD_BYTES = 100
/** A stream whose last event was written may still have been cut on the way, so it is kept for a while. */
export const DELIVERED_TTL_MS = 120_000
const MAX_DELIVERED = 10_000

export const notHeld = (): RefusalError =>
  new RefusalError(
    410,
    'The events after this Last-Event-ID are not held, so the stream cannot be resumed (maxReplayBytes)',
  )

/** Bounds the history of all the streams of one endpoint. Streams that are least likely to be resumed go first. */
export class ReplayLog {
  bytes = 0
  readonly undelivered = new Set<ResumableStream>()
  /** With the time at which each was delivered, oldest first. */
  private readonly delivered = new Map<ResumableStream, number>()

  constructor(readonly maxStreamBytes: number) {}

  markDelivered(stream: ResumableStream): void {
    const now = performance.now()
    if (this.undelivered.delete(stream)) this.delivered.set(stream, now)
    for (const [old, at] of this.delivered) {
      if (now - at < DELIVERED_TTL_MS && this.delivered.size <= MAX_DELIVERED) break
      old.discard()
    }
  }

  forget(stream: ResumableStream): void {
    this.undelivered.delete(stream)
    this.delivered.delete(stream)
  }

  enforce(): void {
    const budget = 16 * this.maxStreamBytes
    if (this.bytes <= budget) return
    // Going well under the budget keeps these scans rare.
    const over = () => this.bytes > 0.9 * budget
    for (const stream of this.delivered.keys()) if (over()) stream.discard()
    for (const stream of this.undelivered) if (over()) stream.forgetSent()
    for (const stream of this.undelivered) if (over()) stream.forgetAll()
  }
}

/** One SSE stream of a legacy session. It outlives its connections, and each event is logged before it is sent. */
export class ResumableStream implements Outlet {
  ended = false
  connection: EventStream | undefined = undefined
  /** The frames still held, by their number. Number 0 stands for the start of the stream. */
  protected readonly frames = new Map<number, string>()
  protected first = 1
  protected last = 0
  private sent = 0
  private attachments = 0
  private bytes = 0
  private unsentBytes = 0
  private readonly room = new Gate()

  constructor(
    readonly id: string,
    private readonly log: ReplayLog,
    /** Whether the client's revision has priming events, and with them polling. */
    private readonly polls: () => boolean,
    private readonly onDiscard: () => void,
  ) {
    log.undelivered.add(this)
  }

  /** Whether the stream has ended with an answer that no connection has taken. */
  get owed(): boolean {
    return this.ended && this.log.undelivered.has(this)
  }

  get connected(): boolean {
    return this.connection?.connected ?? false
  }

  get backlog(): number {
    return this.unsentBytes + (this.connection?.backlog ?? 0)
  }

  /** Whether every event after number `position` can still be given. */
  holdsAfter(position: number): boolean {
    return position >= this.first - 1 && position <= this.last
  }

  isSpentAt(position: number): boolean {
    return this.ended && position === this.last
  }

  /** Continues on a new connection after event number `position`, or else with the first that is held and unsent. */
  attach(connection: EventStream, position: number = Math.max(this.sent, this.first - 1)): void {
    if (this.connected) this.connection?.http.destroy()
    this.connection = connection
    // An id may not repeat, and this position may have had an event already.
    const id = `${this.id}-${position}-${this.attachments++}`
    connection.write(encodeEvent({ id, retry: RETRY_MS, data: this.polls() ? '' : undefined }))
    for (let number = position + 1; number <= this.last; number++) connection.write(this.frames.get(number) as string)
    this.sent = this.last
    this.unsentBytes = 0
    this.room.open()
    if (this.ended) this.finish()
  }

  send(text: string): boolean {
    if (this.ended) return true
    // The newest event is not counted, so that a large result does not push out what came before it.
    while (this.bytes > this.log.maxStreamBytes) this.shift()
    const frame = encodeEvent({ id: this.eventId(++this.last), type: 'message', data: text })
    this.frames.set(this.last, frame)
    this.count(frame.length + OVERHEAD_BYTES)
    let room = true
    if (this.connection?.connected) {
      this.sent = this.last
      room = this.connection.write(frame)
    } else this.unsentBytes += frame.length
    this.log.enforce()
    return room
  }

  end(text?: string): void {
    if (text !== undefined) this.send(text)
    this.ended = true
    this.room.open()
    // A cancelled request has no answer to come back for.
    if (this.connected || text === undefined) this.finish()
  }

  /** An earlier client takes a stream that ends cleanly to be over, so it keeps its connection. */
  release(): void {
    if (this.polls()) this.connection?.end()
  }

  drained(): Promise<void> {
    if (this.connection?.connected) return this.connection.drained()
    return this.ended || this.unsentBytes === 0 ? Promise.resolve() : this.room.wait()
  }

  forgetSent(): void {
    while (this.first <= this.sent) this.shift()
  }

  forgetAll(): void {
    while (this.first <= this.last) this.shift()
    if (!this.ended) return
    this.log.forget(this)
    this.onDiscard()
  }

  discard(): void {
    this.ended = true
    this.connection?.end()
    this.room.open()
    this.forgetAll()
  }

  protected eventId(number: number): string {
    return `${this.id}-${number}`
  }

  private finish(): void {
    this.connection?.end()
    this.connection = undefined
    this.log.markDelivered(this)
  }

  private shift(): void {
    this.count(-(this.frames.get(this.first) as string).length - OVERHEAD_BYTES)
    this.frames.delete(this.first++)
  }

  private count(bytes: number): void {
    this.bytes += bytes
    this.log.bytes += bytes
  }
}
