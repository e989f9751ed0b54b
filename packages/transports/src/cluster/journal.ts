// The stream of a POST is copied to the event log, for a client that comes back after its instance has gone.
import { ErrorCode, encodeError, type Id, RpcError } from '@ferrule/jsonrpc'
import type { Limits } from '@ferrule/protocol'
import { EventStream } from '../server/event-stream.js'
import type { HttpExchange } from '../server/http-exchange.js'
import { DELIVERED_TTL_MS, notHeld, ResumableStream } from '../server/resumable-stream.js'
import { encodeEvent } from '../sse/encoder.js'
import type { EventLog } from './backend.js'
import { answerId, type CallStream } from './names.js'

/** Follows the last event of a stream that has ended. */
const END = ''

/** Only the session's own principal, at its own endpoint, arrives at the key. */
export const journalKey = (endpoint: string, session: string, owner: string | undefined, stream: string): string =>
  `events:${session}:${stream}:${JSON.stringify([endpoint, owner])}`

export interface Journal {
  log: EventLog
  key: string
  ttlMs: number
  /** Holds each stream while it has something to write. */
  unsaved: Set<JournaledStream>
}

/**
 * The log is written behind the stream, so that a call goes on while the log is out of reach. One write is on its way
 * at a time, and it is made from the stream's own history, whose bounds therefore hold for it.
 */
export class JournaledStream extends ResumableStream {
  /** The number of the last event that is written. */
  private saved = 0
  private writing = false
  private answering = false

  constructor(
    private readonly journal: Journal,
    ...rest: ConstructorParameters<typeof ResumableStream>
  ) {
    super(...rest)
  }

  override send(text: string): boolean {
    if (!this.ended) this.schedule()
    return super.send(text)
  }

  override end(text?: string): void {
    if (this.connected) this.journal.ttlMs = Math.min(this.journal.ttlMs, DELIVERED_TTL_MS)
    if (!this.ended) this.schedule()
    this.answering = true
    super.end(text)
  }

  override forgetAll(): void {
    super.forgetAll()
    if (this.ended) this.journal.unsaved.delete(this)
  }

  async save(): Promise<void> {
    const { journal } = this
    if (this.writing) return
    this.writing = true
    try {
      while (journal.unsaved.has(this) && this.saved < this.last + Number(this.ended)) {
        const from = Math.max(this.saved + 1, this.first)
        const events = Array.from({ length: this.last - from + 1 }, (_, at) => this.frames.get(from + at) as string)
        if (this.ended) events.push(END)
        await journal.log.append(journal.key, from, events, this.first, journal.ttlMs)
        this.saved = from + events.length - 1
      }
      journal.unsaved.delete(this)
    } catch {
      // It stays among the unsaved, which are tried again.
    }
    this.writing = false
  }

  /** Some clients resume after an answer, which the log may lack. Its id tells any instance not to answer again. */
  protected override eventId(number: number): string {
    return this.answering ? answerId(this.id) : super.eventId(number)
  }

  /** The events of one turn share a write. */
  private schedule(): void {
    if (this.journal.unsaved.has(this)) return
    this.journal.unsaved.add(this)
    queueMicrotask(() => this.save())
  }
}

/**
 * Resumes a stream that nobody writes any more. It gives the events that follow without a gap. If they do not reach
 * the end, an error answers the requests, so that the client neither waits for ever nor misses something unawares.
 */
export async function replayJournal(
  log: EventLog,
  key: string,
  { name, position, ids }: CallStream,
  http: HttpExchange,
  { keepAliveMs }: Limits,
): Promise<void> {
  if (position === undefined) return http.respond(204)
  const held = await log.read(key, position + 1)
  const frames = held.filter(([number], at) => number === position + 1 + at).map(([, frame]) => frame)
  if (frames[0] === END) return http.respond(204)
  if (frames.at(-1) !== END) {
    if (ids === undefined) throw notHeld()
    const error = new RpcError(
      ErrorCode.InternalError,
      'The rest of the call was lost with its instance. It may have taken effect',
    )
    const answer = (id: Id) => encodeError(id, error)
    const data = Array.isArray(ids) ? `[${ids.map(answer)}]` : answer(ids)
    frames.push(encodeEvent({ id: answerId(name), type: 'message', data }))
  }
  const stream = new EventStream(http, keepAliveMs)
  stream.write(frames.join(''))
  stream.end()
}
