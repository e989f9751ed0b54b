// A session is a record in the backend. Any instance runs its calls, on a copy made from the record. One copy is its
// home, which holds the GET stream and the subscriptions, and alone writes the record. When that one has gone, the
// next instance to need a home becomes it. A pinned session has no record: it lives and ends where it was opened.
import { type Message, sleep } from '@ferrule/jsonrpc'
import { busy, type ClientFacts, type Endpoint, type Outlet, type Params, type Principal } from '@ferrule/protocol'
import type { HttpExchange } from '../server/http-exchange.js'
import { ResumableStream } from '../server/resumable-stream.js'
import { type HttpSession, type SessionParts, Sessions, sessionNotFound } from '../server/sessions.js'
import type { Backend } from './backend.js'
import { JournaledStream, journalKey } from './journal.js'
import { requestsPart } from './names.js'
import { ignore, type Peers } from './peers.js'
import { SessionCopy } from './session-copy.js'

/** Stored as JSON under `session:ID`. An ended session leaves `{ version }` alone, so that nobody restores it. */
export interface SessionRecord {
  version: 1
  /** The endpoint. */
  name: string
  owner: string | undefined
  home: string
  /** How often the session has changed its home. */
  moves: number
  client: ClientFacts
  /** The URIs that it has subscribed to. */
  watched: string[]
}

export interface Place {
  backend: Backend
  peers: Peers
  address: string
  name: string
}

interface Copy {
  held: HttpSession
  /** As last read or written. Undefined for a pinned session, and until `initialize` has succeeded. */
  record: SessionRecord | undefined
  isHome: boolean
}

/** The record outlasts the idle time by this much, in which the client may still answer a ping. */
const PING_MARGIN_MS = 15_000
export const CLAIM_MS = 2000
/** A copy that is not the home is dropped once it has been unused for this long. */
const VISIT_MS = 5000
/** What is left to the record of a session that has made way at `maxSessions`, unless its client shows itself. */
const EVICTED_MS = 60_000

const keyOf = (id: string) => `session:${id}`

export class SharedSessions extends Sessions {
  /** What each POST holds, for the name of its stream. */
  readonly posts = new WeakMap<HttpExchange, Message | Message[]>()
  readonly unsaved = new Set<JournaledStream>()
  private readonly copies = new Map<string, Copy>()
  private readonly visitors = new Set<Copy>()
  private readonly ttlMs: number
  private made = 0

  constructor(
    endpoint: Endpoint,
    private readonly place: Place,
  ) {
    super(endpoint)
    const { sessionIdleMs } = endpoint.limits
    this.ttlMs = sessionIdleMs + Math.min(sessionIdleMs, PING_MARGIN_MS)
  }

  override create(principal: Principal | undefined, pipe?: Outlet): HttpSession {
    const pinned = pipe || this.endpoint.servable.pinned
    const id = pinned ? `${this.place.address}.${crypto.randomUUID()}` : crypto.randomUUID()
    const copy = this.copy(id, principal, pipe, !pinned)
    copy.isHome = true
    return copy.held
  }

  /** What the log has can be fetched through any instance. */
  override get owesAnswers(): boolean {
    return this.unsaved.size > 0
  }

  /** Ends a session on the other instances. */
  async end(id: string): Promise<void> {
    const { backend, peers } = this.place
    await backend.set(keyOf(id), '{"version":1}', this.ttlMs)
    await peers.broadcast('session', id)
  }

  get(id: string): Readonly<Copy> | undefined {
    return this.copies.get(id)
  }

  /** Reads a record, which counts as a sign of its client. While that cannot be done, what is known here will do. */
  async load(id: string, principal: Principal | undefined): Promise<SessionRecord> {
    const { backend, peers, name } = this.place
    let record: SessionRecord | undefined
    if (!/^[\w-]{36}$/.test(id)) throw sessionNotFound()
    try {
      let text = await backend.touch(keyOf(id), this.ttlMs)
      for (; text === undefined && peers.unsettledMs > 0; text = await backend.get(keyOf(id))) await sleep(100)
      record = text === undefined ? undefined : JSON.parse(text)
      this.heed(id, record)
    } catch (error) {
      record = this.copies.get(id)?.record
      if (!record) throw error
    }
    if (record?.version !== 1 || record.name !== name || record.owner !== principal?.id) throw sessionNotFound()
    return record
  }

  /** Sees that this instance has a copy of the session. */
  visit(id: string, record: SessionRecord, principal: Principal | undefined): Copy {
    const known = this.copies.get(id)
    if (known) return known
    this.makeRoom()
    const copy = this.copy(id, principal, undefined, true)
    copy.record = record
    copy.held.session.client = record.client
    copy.held.session.initialized = true
    this.visitors.add(copy)
    return copy
  }

  /** Makes this instance the session's home. False if another is just doing so. */
  async adopt(id: string, record: SessionRecord, principal: Principal | undefined): Promise<boolean> {
    const { backend, peers, address } = this.place
    const moves = record.moves + 1
    if (!(await backend.add(`${keyOf(id)}:${moves}`, address, CLAIM_MS))) return false
    const copy = this.visit(id, record, principal)
    const moved = { ...record, home: address, moves }
    await backend.set(keyOf(id), JSON.stringify(moved), this.ttlMs)
    copy.record = moved
    copy.isHome = true
    peers.broadcast('session', id).catch(ignore)
    await (copy.held.session as SessionCopy).watch(record.watched, principal)
    return true
  }

  /** The record has changed, or may have been lost. A home puts it back, and then each copy follows it. */
  async reconcile(id: string): Promise<void> {
    const { backend } = this.place
    const copy = this.copies.get(id)
    if (!copy?.record) return
    if (copy.isHome && (await backend.add(keyOf(id), JSON.stringify(copy.record), this.ttlMs))) return
    const text = await backend.get(keyOf(id))
    if (text !== undefined) this.heed(id, JSON.parse(text))
  }

  restore(): void {
    for (const id of this.copies.keys()) this.reconcile(id).catch(ignore)
    for (const stream of this.unsaved) stream.save()
  }

  tidy(): void {
    for (const stream of this.unsaved) stream.save()
    const isUnsaved = (stream: ResumableStream) => this.unsaved.has(stream as JournaledStream)
    for (const copy of this.visitors) {
      const { session, lastActive, streams } = copy.held
      if (copy.isHome) this.visitors.delete(copy)
      else if (session.busy || performance.now() - lastActive < VISIT_MS) continue
      else if (![...streams.values()].some(isUnsaved)) session.close()
    }
  }

  /** The session may be in use through other instances, so its record is not ended. */
  protected override evict(held: HttpSession): void {
    const copy = this.copies.get(held.id)
    const shorten = async () => this.place.backend.touch(keyOf(held.id), Math.min(EVICTED_MS, this.ttlMs))
    if (copy?.isHome && copy.record) shorten().catch(ignore)
    super.evict(held)
  }

  private heed(id: string, record: SessionRecord | undefined): void {
    const copy = this.copies.get(id)
    if (!copy?.record) return
    const session = copy.held.session as SessionCopy
    if (record?.version !== 1 || !record.home) session.close()
    else if (!copy.isHome || record.moves > copy.record.moves) {
      copy.record = record
      ;(session.client as ClientFacts).logLevel = record.client.logLevel
      if (!copy.isHome) return
      copy.isHome = false
      this.visitors.add(copy)
      session.unwatch()
      ;(copy.held.outlet as ResumableStream).connection?.http.destroy()
    }
  }

  private async save(copy: Copy): Promise<void> {
    const { backend, name, address } = this.place
    const { id, owner } = copy.held
    const session = copy.held.session as SessionCopy
    if (!copy.isHome || session.lifetime.aborted) throw busy('The session has moved. Send the request again')
    const client = session.client as ClientFacts
    const moves = copy.record?.moves ?? 0
    const record: SessionRecord = { version: 1, name, owner, home: address, moves, client, watched: session.watched }
    await backend.set(keyOf(id), JSON.stringify(record), this.ttlMs)
    copy.record = record
  }

  private copy(id: string, principal: Principal | undefined, pipe: Outlet | undefined, recorded: boolean): Copy {
    const { backend, peers, address, name: endpoint } = this.place
    const tag = `${address}.${this.made++}`
    const keeper = {
      save: () => this.save(copy),
      pass(method: string, params: Params | undefined) {
        if (!copy.isHome) peers.broadcast('pass', [id, method, params]).catch(ignore)
        return !copy.isHome
      },
    }
    const parts: SessionParts = {
      id,
      session: (outlet) => new SessionCopy(this.endpoint, outlet, tag, recorded ? keeper : undefined),
      stream: (http, number, ...rest) => {
        if (!http) return new ResumableStream(`${tag}.${number}`, ...rest)
        const name = `${tag}.${number}${requestsPart(this.posts.get(http))}`
        const key = journalKey(endpoint, id, principal?.id, name)
        return new JournaledStream({ log: backend, key, ttlMs: this.ttlMs, unsaved: this.unsaved }, name, ...rest)
      },
      // A client that comes from an earlier home has seen nothing of this one's stream.
      resumes(lastEventId) {
        if (!copy.record?.moves || lastEventId.startsWith(`${tag}.`)) return lastEventId
        return (copy.held.outlet as ResumableStream).holdsAfter(0) ? `${tag}.0-0` : undefined
      },
    }
    const copy: Copy = { held: super.create(principal, pipe, parts), record: undefined, isHome: false }
    this.copies.set(id, copy)
    copy.held.session.lifetime.watch(() => {
      this.copies.delete(id)
      this.visitors.delete(copy)
    })
    return copy
  }
}
