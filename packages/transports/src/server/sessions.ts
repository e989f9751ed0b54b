import { backgroundTimer, type Timer } from '@ferrule/jsonrpc'
import {
  acceptsEmptyEvents,
  busy,
  type Endpoint,
  type Outlet,
  type Principal,
  RefusalError,
  Session,
  shuttingDown,
} from '@ferrule/protocol'
import { EventStream } from './event-stream.js'
import type { HttpExchange } from './http-exchange.js'
import { notHeld, ReplayLog, ResumableStream } from './resumable-stream.js'

const PING_TIMEOUT_MS = 10_000

export const sessionNotFound = (): RefusalError =>
  new RefusalError(404, 'Session not found. Send initialize to start a new one')

/** What a session is made of where several instances serve it. */
export interface SessionParts {
  id: string
  session(outlet: Outlet): Session
  /** `http` is the POST that the stream answers, if any. */
  stream(http: HttpExchange | undefined, ...rest: ConstructorParameters<typeof ResumableStream>): ResumableStream
  /** The event after which to resume, for a client that names this one. */
  resumes(lastEventId: string): string | undefined
}

/** A legacy session over HTTP, with the streams that it can resume. */
export class HttpSession {
  readonly id: string
  readonly session: Session
  /** The GET stream of Streamable HTTP, or the only stream of HTTP+SSE. */
  readonly outlet: Outlet
  lastActive: number = performance.now()
  readonly streams = new Map<string, ResumableStream>()
  private nextStream = 0
  private plainPosts = 0
  private timer: Timer | undefined = undefined

  constructor(
    private readonly endpoint: Endpoint,
    private readonly log: ReplayLog,
    readonly owner: string | undefined,
    /** Given for HTTP+SSE. */
    readonly pipe?: Outlet,
    private readonly parts?: SessionParts,
  ) {
    this.id = parts?.id ?? crypto.randomUUID()
    this.outlet = pipe ?? this.newStream()
    this.session = parts?.session(this.outlet) ?? new Session(endpoint, this.outlet)
    this.session.lifetime.watch(() => {
      clearTimeout(this.timer)
      for (const stream of this.streams.values()) stream.discard()
    })
    this.checkIdle()
  }

  /** Turns the response to a POST into a stream that can be resumed. */
  open(http: HttpExchange): Outlet {
    const connection = this.connect(http)
    // A client that has left before the first event id cannot come back, so nothing is kept for it.
    if (!connection.connected) return connection
    const stream = this.newStream(http)
    stream.attach(connection)
    return stream
  }

  /** Keeps the session while a client that takes no streams, and so cannot be pinged, waits for an answer. */
  hold(http: HttpExchange): void {
    this.plainPosts++
    http.onClose(() => {
      this.plainPosts--
      this.lastActive = performance.now()
    })
  }

  /** Serves a GET: the stream that `Last-Event-ID` names, or else the one for messages that belong to no request. */
  resume(http: HttpExchange): void {
    const named = http.header('last-event-id')
    const lastEventId = named && this.parts ? this.parts.resumes(named) : named
    if (!lastEventId) {
      ;(this.outlet as ResumableStream).attach(this.connect(http))
      return
    }
    const [, id = '', number] = /^([^-]+)-(\d+)(?:-\d+)?$/.exec(lastEventId) ?? []
    const stream = this.streams.get(id)
    const position = Number(number)
    if (!stream?.holdsAfter(position)) throw notHeld()
    // 204 is how SSE says not to come back.
    if (stream.isSpentAt(position)) http.respond(204)
    else stream.attach(this.connect(http), position)
  }

  private connect(http: HttpExchange): EventStream {
    return new EventStream(http, this.endpoint.limits.keepAliveMs)
  }

  private newStream(http?: HttpExchange): ResumableStream {
    const polls = () => !!this.session.client && acceptsEmptyEvents(this.session.client.revision)
    const made = [`${this.nextStream++}`, this.log, polls, (): unknown => this.streams.delete(stream.id)] as const
    const stream: ResumableStream = this.parts?.stream(http, ...made) ?? new ResumableStream(...made)
    this.streams.set(stream.id, stream)
    return stream
  }

  /** An open stream proves nothing, since it may be half open. A quiet client keeps its session by answering a ping. */
  private async checkIdle(): Promise<void> {
    const { sessionIdleMs } = this.endpoint.limits
    const left = () => this.lastActive + sessionIdleMs - performance.now()
    if (this.plainPosts > 0) this.lastActive = performance.now()
    if (left() <= 0) {
      // The GET stream may be dead while the stream of a call lives, and the other way round.
      const open = [this.pipe ?? [], [...this.streams.values()]].flat().filter((stream) => stream.connected)
      const timeoutMs = Math.min(sessionIdleMs, PING_TIMEOUT_MS)
      const asked = [...new Set([open[0], open.at(-1)])] as Outlet[]
      if (open.length > 0) await Promise.race(asked.map((stream) => this.session.responds(stream, timeoutMs)))
    }
    if (left() <= 0) this.session.close()
    else if (!this.session.lifetime.aborted) this.timer = backgroundTimer(() => this.checkIdle(), left())
  }
}

const isUnused = ({ session }: HttpSession): boolean => !session.connected && !session.busy

/** The legacy sessions of one endpoint. */
export class Sessions {
  private readonly byId = new Map<string, HttpSession>()
  /** The sessions that were unused at the last count, oldest last. One count serves many arrivals at the limit. */
  private unused: { id: string; lastActive: number }[] = []
  private readonly log: ReplayLog

  constructor(protected readonly endpoint: Endpoint) {
    this.log = new ReplayLog(endpoint.limits.maxReplayBytes)
  }

  /** Whether some client has yet to come back for an answer. */
  get owesAnswers(): boolean {
    return [...this.log.undelivered].some((stream) => stream.owed)
  }

  /** Throws if there is no room for another session. At the limit, the longest unused one makes way. */
  makeRoom(): void {
    const { maxSessions } = this.endpoint.limits
    if (this.endpoint.draining) throw shuttingDown()
    if (this.byId.size < maxSessions) return
    if (this.endUnused()) return
    const unused = [...this.byId.values()].filter(isUnused).sort((a, b) => b.lastActive - a.lastActive)
    this.unused = unused.map(({ id, lastActive }) => ({ id, lastActive }))
    if (!this.endUnused()) throw busy(`${maxSessions} sessions are open already (maxSessions)`)
  }

  private endUnused(): boolean {
    for (let next = this.unused.pop(); next; next = this.unused.pop()) {
      const held = this.byId.get(next.id)
      if (held?.lastActive !== next.lastActive || !isUnused(held)) continue
      this.evict(held)
      return true
    }
    return false
  }

  protected evict({ session }: HttpSession): void {
    session.close()
  }

  create(principal: Principal | undefined, pipe?: Outlet, parts?: SessionParts): HttpSession {
    const created = new HttpSession(this.endpoint, this.log, principal?.id, pipe, parts)
    this.byId.set(created.id, created)
    created.session.lifetime.watch(() => this.byId.delete(created.id))
    return created
  }

  /** Another principal's session is reported as missing, which tells nothing of it. */
  find(id: string, principal: Principal | undefined): HttpSession {
    const found = this.byId.get(id)
    if (!found || found.owner !== principal?.id) throw sessionNotFound()
    found.lastActive = performance.now()
    return found
  }

  close(): void {
    for (const { session } of this.byId.values()) session.close()
  }
}
