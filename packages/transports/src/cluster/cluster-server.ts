import { decode, type Message, sleep } from '@ferrule/jsonrpc'
import {
  busy,
  CANCELLED,
  isLegacyRevision,
  LISTEN,
  type Params,
  type Principal,
  REVISION_HEADER,
  RefusalError,
  SESSION_HEADER,
  type Servable,
} from '@ferrule/protocol'
import { DRAIN_TIMEOUT_MS, pollUntil } from '../server/drain.js'
import type { HttpExchange } from '../server/http-exchange.js'
import { HttpServer, type HttpServerOptions, pipeIdOf } from '../server/http-server.js'
import { accepted } from '../server/post-reply.js'
import { sessionNotFound } from '../server/sessions.js'
import { handleIn, holderOf } from './handles.js'
import { journalKey, replayJournal } from './journal.js'
import { addressIn, type CallStream, callStreamOf } from './names.js'
import { changesSession } from './session-copy.js'
import { CLAIM_MS, type Place, SharedSessions } from './shared-sessions.js'
import type { Forwarded, Tunnels } from './tunnel.js'

/** Whether a message is about a call that may be running on any instance. */
const concernsCall = (message: Message): boolean =>
  message.kind === 'notification' ? message.method === CANCELLED : message.kind !== 'request' && !!addressIn(message.id)

const concernsSession = (message: Message): boolean =>
  message.kind === 'request'
    ? changesSession(message.method)
    : message.kind === 'notification' && message.method !== CANCELLED && message.method !== 'notifications/initialized'

/** Unlike a 503, which also ends a call that ran out of time, it promises a proxy that nothing has run. */
const misdirected = () => new RefusalError(421, 'This instance is shutting down. Send the request to another')

const sessionIdOf = (http: HttpExchange) => (http.method === 'POST' && pipeIdOf(http)) || http.header(SESSION_HEADER)

/** A request, with what decides where it is served. */
class Arrival {
  readonly messages: Message[]
  readonly hasRequest: boolean
  /** The stream of a POST that a GET resumes. */
  readonly stream: CallStream | undefined
  /** The endpoint that writes that stream, or that asked the question which a POST answers. */
  readonly target: string | undefined

  constructor(
    readonly http: HttpExchange,
    readonly principal: Principal | undefined,
    readonly decoded: Message | Message[] | undefined,
    readonly body: string | undefined,
  ) {
    this.messages = [decoded ?? []].flat()
    this.hasRequest = this.messages.some(({ kind }) => kind === 'request')
    this.stream = http.method === 'GET' ? callStreamOf(http.header('last-event-id')) : undefined
    const answers = decoded && 'id' in decoded && !this.hasRequest
    this.target = this.stream?.writer ?? (answers ? addressIn(decoded.id) : undefined)
  }

  /** A client that takes only JSON gets its questions and notifications on the GET stream. */
  get needsHome(): boolean {
    if (this.http.method !== 'POST') return this.http.method === 'GET'
    return this.messages.some(concernsSession) || (this.hasRequest && !accepted(this.http.header('accept')).events)
  }
}

export interface Membership {
  /** Whether the service has work that belongs to no request. */
  busy(): boolean
  leave(): void
}

/** One endpoint among its twins on other instances. It decides which of them serves each request. */
export class ClusterServer extends HttpServer {
  declare readonly sessions: SharedSessions | undefined
  /** Responses that have no end of their own, and that their clients can open again through another instance. */
  private readonly streams = new Set<HttpExchange>()
  private routing = 0
  private leaving = false

  constructor(
    servable: Servable,
    options: HttpServerOptions,
    readonly place: Place,
    private readonly tunnels: Tunnels,
    private readonly membership: Membership,
  ) {
    super(servable, options, (endpoint) => new SharedSessions(endpoint, place))
  }

  /** Sends listeners to other instances, and tells whether all other work is done. It still takes new calls. */
  override windDown(): boolean {
    this.leaving = true
    // They are cut, because clients before 2025-11-25 take a stream that ends cleanly to be over.
    for (const http of this.streams) http.destroy()
    this.streams.clear()
    return this.idle && this.endpoint.running.values().every(({ call }) => call.method === LISTEN)
  }

  override checkStaying(): void {
    if (this.endpoint.draining) throw misdirected()
  }

  override async drain(timeoutMs: number = DRAIN_TIMEOUT_MS): Promise<void> {
    this.windDown()
    await Promise.all([this.endpoint.drain(timeoutMs), pollUntil(() => this.idle, timeoutMs)])
    this.windDown()
    await super.drain(CLAIM_MS)
    this.membership.leave()
  }

  /** Serves a request that another instance has sent here, unless what it needs is not here. */
  accept(http: HttpExchange, { body, principal }: Forwarded): boolean {
    const arrival = new Arrival(http, principal, body === undefined ? body : decode(body, this.endpoint.decoding), body)
    const id = this.routeOf(http, arrival.decoded)
    if (id !== undefined && !addressIn(id)) {
      const here = arrival.target ? this.holds(arrival, id) : !this.leaving && this.sessions?.get(id)?.isHome
      if (!here) return false
      if (http.method === 'GET' && !arrival.stream) this.track(http)
    } else if (id !== undefined && arrival.stream && !this.holds(arrival, id)) return false
    try {
      this.serveHere(arrival)
    } catch (error) {
      this.refuse(http, error)
    }
    return true
  }

  /** Takes the answers and cancellations of a POST that came to another instance. */
  hear(id: string, body: string): void {
    const session = this.sessions?.get(id)?.held.session
    const nowhere = { send: () => true, end() {}, drained: async () => {}, backlog: 0 }
    for (const message of session ? [decode(body, this.endpoint.decoding)].flat() : [])
      if (concernsCall(message)) session?.receive(message, nowhere)
  }

  protected override serve(
    http: HttpExchange,
    principal: Principal | undefined,
    decoded?: Message | Message[],
    body?: string,
  ): void {
    this.checkStaying()
    const id = this.routeOf(http, decoded)
    const request = !Array.isArray(decoded) && decoded?.kind === 'request' ? decoded : undefined
    const handle = id === undefined && this.endpoint.servable.pinned ? handleIn(request?.params as Params) : undefined
    if (id === undefined && handle === undefined) {
      super.serve(http, principal, decoded)
      return
    }
    const arrival = new Arrival(http, principal, decoded, body)
    const endless = (http.method === 'GET' && !arrival.stream) || request?.method === LISTEN
    // It would be cut, perhaps before its headers had left.
    if (endless && this.leaving) throw misdirected()
    if (endless) this.track(http)
    else this.routing++
    const routed = id === undefined ? this.toHolder(arrival, handle as string) : this.toSession(arrival, id)
    routed.catch((error) => this.refuse(http, error)).then(() => endless || this.routing--)
  }

  private get idle(): boolean {
    return this.routing === 0 && !this.membership.busy()
  }

  /** The session that a request belongs to, if any. */
  private routeOf(http: HttpExchange, decoded: Message | Message[] | undefined): string | undefined {
    const id = this.sessions && sessionIdOf(http)
    if (id === undefined || !decoded || Array.isArray(decoded) || pipeIdOf(http)) return id
    const opening = decoded.kind === 'request' && decoded.method === 'initialize'
    return opening || this.endpoint.isModern(decoded, http.header(REVISION_HEADER)) ? undefined : id
  }

  private track(http: HttpExchange): void {
    this.streams.add(http)
    http.onClose(() => this.streams.delete(http))
  }

  private serveHere({ http, principal, decoded }: Arrival): void {
    if (decoded) this.sessions?.posts.set(http, decoded)
    super.serve(http, principal, decoded)
  }

  private holds({ stream }: Arrival, id: string): boolean {
    const held = this.sessions?.get(id)?.held
    return !!(stream ? stream.position !== undefined && held?.streams.has(stream.name) : held)
  }

  private forward({ http, principal, body, hasRequest }: Arrival, address: string): Promise<boolean> {
    const { method, url } = http
    const request = { address, name: this.place.name, method, url, headers: http.headers(), body, principal }
    return this.tunnels.forward(http, request, !hasRequest)
  }

  /** If the holder has gone, the service here says what it makes of the handle. */
  private async toHolder(arrival: Arrival, handle: string): Promise<void> {
    const holder = await holderOf(this.place, arrival.principal, handle)
    if (!holder || holder === this.place.address || !(await this.forward(arrival, holder))) this.serveHere(arrival)
  }

  private async toSession(arrival: Arrival, id: string): Promise<void> {
    const { place } = this
    const sessions = this.sessions as SharedSessions
    const { http, principal, stream } = arrival
    const pinnedTo = addressIn(id)
    if (pinnedTo === place.address) return this.serveHere(arrival)
    const target = pinnedTo ?? arrival.target
    if (target) {
      if (!pinnedTo) await sessions.load(id, principal)
      if (target !== place.address) {
        if (await this.forward(arrival, target)) return
      } else if (this.holds(arrival, id)) return this.serveHere(arrival)
      if (stream) {
        const key = journalKey(place.name, id, principal?.id, stream.name)
        return replayJournal(place.backend, key, stream, http, this.endpoint.limits)
      }
      if (pinnedTo) throw sessionNotFound()
      // It answers a question of a call that has ended.
      return http.respond(202)
    }
    if (arrival.needsHome) return this.toHome(arrival, id)
    const record = await sessions.load(id, principal)
    this.checkStaying()
    const revision = http.header(REVISION_HEADER)
    if (http.method === 'DELETE' && (revision === undefined || isLegacyRevision(revision))) await sessions.end(id)
    else if (arrival.messages.some(concernsCall)) await place.peers.broadcast('notice', [id, arrival.body])
    sessions.visit(id, record, principal)
    this.serveHere(arrival)
  }

  private async toHome(arrival: Arrival, id: string): Promise<void> {
    const sessions = this.sessions as SharedSessions
    const deadline = performance.now() + 3 * CLAIM_MS
    for (; performance.now() < deadline; await sleep(50)) {
      const record = await sessions.load(id, arrival.principal)
      this.checkStaying()
      if (sessions.get(id)?.isHome) return this.serveHere(arrival)
      if (record.home !== this.place.address && (await this.forward(arrival, record.home))) return
      if (await sessions.adopt(id, record, arrival.principal)) return this.serveHere(arrival)
    }
    throw busy('The session is moving to another instance. Send the request again')
  }
}
