import { andThen, decode, ErrorCode, isPromise, type Message, type RequestMessage, RpcError } from '@ferrule/jsonrpc'
import {
  Endpoint,
  type EndpointOptions,
  endWithError,
  isLegacyRevision,
  LISTEN,
  type Outlet,
  type Principal,
  REVISION_HEADER,
  RefusalError,
  type Revision,
  SESSION_HEADER,
  type Servable,
  Session,
  type Store,
  toRpcError,
  UNNAMED_HTTP_REVISION,
} from '@ferrule/protocol'
import { encodeEvent } from '../sse/encoder.js'
import { type Authenticator, challengeOf, checkPrincipal, endOnExpiry, servesMetadata } from './authentication.js'
import { DRAIN_TIMEOUT_MS, pollUntil } from './drain.js'
import { EventStream } from './event-stream.js'
import { type HttpExchange, refuseExchange } from './http-exchange.js'
import { OriginGuard, type OriginOptions, preflightHeaders } from './origin-guard.js'
import { type Accepted, accepted, PostReply } from './post-reply.js'
import { type HttpSession, Sessions } from './sessions.js'

export interface HttpServerOptions extends EndpointOptions, OriginOptions {
  /** Tells who sent a request, before its body is read. `authenticator` in `@ferrule/server/auth` makes one. */
  authenticate?: Authenticator
}

/** A store that joins several instances, and serves each endpoint as one among its twins. */
export interface HostingStore extends Store {
  host(servable: Servable, options: HttpServerOptions, path: string): HttpServer
}

export const httpServer = (servable: Servable, options: HttpServerOptions, path = ''): HttpServer =>
  (options.store as Partial<HostingStore> | undefined)?.host?.(servable, options, path) ??
  new HttpServer(servable, options)

/** The session that a POST of HTTP+SSE names. */
export const pipeIdOf = ({ url }: HttpExchange): string | undefined =>
  url.includes('?') ? /[?&]sessionId=([^&]*)/.exec(url)?.[1] : undefined

/** How long a drain waits for clients that are between two connections to fetch their answers. */
const COLLECT_MS = 2000

const isRequest = (message: Message): message is RequestMessage => message.kind === 'request'

const notAllowed = (message: string, allow: string) => new RefusalError(405, message, { headers: { allow } })

/** One MCP endpoint over HTTP: Streamable HTTP in both eras, and HTTP+SSE. The path is the caller's to route. */
export class HttpServer {
  readonly endpoint: Endpoint
  readonly guard: OriginGuard
  /** There are sessions only if the store shares them, or says that no other process serves requests. */
  readonly sessions: Sessions | undefined

  constructor(
    servable: Servable,
    private readonly options: HttpServerOptions,
    shared?: (endpoint: Endpoint) => Sessions,
  ) {
    this.endpoint = new Endpoint(servable, options, { challenge: challengeOf(options.authenticate) })
    this.guard = new OriginGuard(options)
    if (this.endpoint.revisions.some(isLegacyRevision))
      this.sessions = options.store?.local ? new Sessions(this.endpoint) : shared?.(this.endpoint)
  }

  handle(http: HttpExchange): void {
    this.admit(http, (principal) => {
      if (http.method !== 'POST') this.serve(http, principal)
      else {
        http.readBody(this.endpoint.limits.maxMessageBytes, (body) => {
          try {
            if (typeof body !== 'string') throw body
            this.post(http, body, principal)
          } catch (error) {
            this.refuse(http, error)
          }
        })
      }
    })
  }

  /** Checks Origin, Host and credentials, and calls `next` if they pass. Otherwise it has answered. */
  admit(http: HttpExchange, next: (principal: Principal | undefined) => void): void {
    const { authenticate } = this.options
    try {
      if (authenticate && servesMetadata(http, authenticate)) return
      const refusal = this.guard.check(http)
      if (refusal) throw refusal
      // A preflight carries no credentials.
      if (http.method === 'OPTIONS') http.respond(204, undefined, preflightHeaders(http))
      else if (!authenticate) next(undefined)
      else {
        const passed = andThen(authenticate(http), (principal) => next(checkPrincipal(principal, authenticate)))
        if (isPromise(passed)) passed.catch((error) => this.refuse(http, error))
      }
    } catch (error) {
      this.refuse(http, error)
    }
  }

  /** Among several instances: hands over what others can do, and tells whether the rest is done. */
  windDown?(): boolean
  /** Among several instances: throws if a request that has been read, and has not run, should go to another. */
  checkStaying?(): void

  /** Refuses new calls, lets running ones finish for up to `timeoutMs`, then ends every session. */
  async drain(timeoutMs: number = DRAIN_TIMEOUT_MS): Promise<void> {
    const deadline = performance.now() + timeoutMs
    await this.endpoint.drain(timeoutMs)
    await pollUntil(() => !this.sessions?.owesAnswers, Math.min(deadline - performance.now(), COLLECT_MS))
    this.sessions?.close()
  }

  refuse(http: HttpExchange, error: unknown): void {
    refuseExchange(http, toRpcError(error, this.endpoint.servable))
  }

  private post(http: HttpExchange, body: string, principal: Principal | undefined): void {
    const { sessions } = this
    const accept = body === '' ? http.header('accept') : undefined
    if (sessions && accept?.includes('text/event-stream') && !accepted(accept).json)
      this.openPipe(http, sessions, principal)
    else this.serve(http, principal, decode(body, this.endpoint.decoding), body)
  }

  /** Serves a request that has been admitted. A POST comes with what it holds. */
  protected serve(
    http: HttpExchange,
    principal: Principal | undefined,
    decoded?: Message | Message[],
    _body?: string,
  ): void {
    if (!decoded) {
      this.serveSession(http, principal)
      return
    }
    const { endpoint, sessions } = this
    const accepts = accepted(http.header('accept'))
    const message = Array.isArray(decoded) ? undefined : decoded
    const pipeId = sessions && pipeIdOf(http)
    const piped = pipeId === undefined ? undefined : sessions?.find(pipeId, principal)
    if (piped?.pipe && !(message?.kind === 'invalid' && message.id === null)) {
      const { pipe } = piped
      const accept = ({ session }: HttpSession) => {
        http.respond(202)
        session.receive(decoded, pipe, principal)
      }
      // A client that sends requests and reads no answers is made to wait. Its session may end meanwhile.
      if (pipe.backlog <= endpoint.limits.maxQueuedBytes) accept(piped)
      else {
        pipe
          .drained()
          .then(() => accept((sessions as Sessions).find(piped.id, principal)))
          .catch((error) => this.refuse(http, error))
      }
      return
    }
    const hasRequest = message ? isRequest(message) : (decoded as Message[]).some(isRequest)
    if (hasRequest && !accepts.json && !accepts.events) {
      throw new RefusalError(406, 'The Accept header must allow application/json or text/event-stream')
    }
    const revision = http.header(REVISION_HEADER)
    if (message && endpoint.isModern(message, revision)) this.postModern(http, message, accepts, principal)
    else this.postLegacy(http, decoded, accepts, hasRequest, revision, principal)
  }

  private postModern(http: HttpExchange, message: Message, accepts: Accepted, principal: Principal | undefined): void {
    if (isRequest(message)) {
      if (!accepts.events && message.method === LISTEN)
        throw new RefusalError(406, `For ${LISTEN} the Accept header must allow text/event-stream`)
      const reply = new PostReply(http, this.endpoint.limits, accepts, true)
      const running = this.endpoint.serveModern(message, reply, principal)
      if (!running) return
      reply.watch()
      if (message.method === LISTEN) endOnExpiry(http, principal)
      // Here, unlike in a legacy session, a disconnect is the cancellation.
      http.onClose(() => running.done || running.cancel())
    } else {
      if (message.kind === 'notification') this.endpoint.notice(message, undefined, principal)
      http.respond(202)
    }
  }

  private postLegacy(
    http: HttpExchange,
    decoded: Message | Message[],
    accepts: Accepted,
    hasRequest: boolean,
    revision: string | undefined,
    principal: Principal | undefined,
  ): void {
    const { endpoint, sessions } = this
    const message = Array.isArray(decoded) ? undefined : decoded
    const opening = message?.kind === 'request' && message.method === 'initialize'
    if (opening && sessions) {
      this.initialize(http, message, accepts, sessions, principal)
      return
    }
    const id = sessions && http.header(SESSION_HEADER)
    const held = id === undefined ? undefined : sessions?.find(id, principal)
    const reply = new PostReply(http, endpoint.limits, accepts, hasRequest, held)
    const spoken = (revision ?? UNNAMED_HTTP_REVISION) as Revision
    const served =
      revision === undefined
        ? endpoint.revisions.some(isLegacyRevision)
        : isLegacyRevision(spoken) && endpoint.revisions.includes(spoken)
    let error: RpcError | undefined
    if (message?.kind === 'invalid' && !held) error = message.error
    else if (!opening && !(held ? revision === undefined || isLegacyRevision(revision) : served))
      error = endpoint.unsupported(spoken)
    else if (sessions && !held) {
      error = new RpcError(
        ErrorCode.InvalidRequest,
        `The request has no Mcp-Session-Id header. ${endpoint.unopened().message}`,
      )
    }
    if (error) endWithError(reply, message && 'id' in message ? message.id : null, error, 400)
    else {
      const session = held?.session ?? new Session(endpoint, undefined, opening ? undefined : spoken)
      session.receive(decoded, reply, principal)
      reply.watch()
    }
  }

  private initialize(
    http: HttpExchange,
    request: RequestMessage,
    accepts: Accepted,
    sessions: Sessions,
    principal?: Principal,
  ): void {
    sessions.makeRoom()
    const { id, session } = sessions.create(principal)
    // The reply waits whole, so that a failure names no session.
    const reply = new PostReply(http, this.endpoint.limits, accepts, true)
    const end = reply.end.bind(reply)
    reply.send = () => true
    reply.end = (text, status, headers) => {
      if (session.initialized) http.extraHeaders = { ...http.extraHeaders, [SESSION_HEADER]: id }
      end(text, status, headers)
      if (!session.initialized) session.close()
    }
    http.onClose(() => session.initialized || session.close())
    session.receive(request, reply, principal)
  }

  private serveSession(http: HttpExchange, principal: Principal | undefined): void {
    const { sessions } = this
    if (!sessions) throw notAllowed('This endpoint keeps no sessions, so it takes only POST', 'POST, OPTIONS')
    const id = http.header(SESSION_HEADER)
    const streams = http.method === 'GET' && accepted(http.header('accept')).events
    if (id !== undefined && (streams || http.method === 'DELETE')) {
      const held = sessions.find(id, principal)
      const revision = http.header(REVISION_HEADER)
      if (revision !== undefined && !isLegacyRevision(revision))
        throw new RefusalError(400, 'The MCP-Protocol-Version header must name the revision of this session')
      if (held.pipe && streams) throw notAllowed('This session has its one stream already', 'POST, DELETE, OPTIONS')
      if (streams) {
        held.resume(http)
        endOnExpiry(http, principal)
      } else {
        held.session.close()
        http.respond(204)
      }
    } else if (streams && this.opensPipe(http)) this.openPipe(http, sessions, principal)
    else throw notAllowed('This is an MCP endpoint. Send JSON-RPC by POST', 'POST, OPTIONS')
  }

  /** A page can make a browser GET anything without an Origin, as an image, so a wildcard Accept starts no session. */
  private opensPipe(http: HttpExchange): boolean {
    return /\/sse\/?(\?|$)/.test(http.url)
      ? http.header('sec-fetch-mode') !== 'no-cors'
      : !!http.header('accept')?.includes('text/event-stream') && http.header(REVISION_HEADER) === undefined
  }

  /** HTTP+SSE: every message to the client goes down this one stream, and the session ends with it. */
  private openPipe(http: HttpExchange, sessions: Sessions, principal: Principal | undefined): void {
    sessions.makeRoom()
    const stream = new EventStream(http, this.endpoint.limits.keepAliveMs)
    const pipe: Outlet = {
      send: (text) => stream.send(text),
      end: (text) => text !== undefined && stream.send(text),
      drained: () => stream.drained(),
      get backlog() {
        return stream.backlog
      },
      get connected() {
        return stream.connected
      },
    }
    const { id, session } = sessions.create(principal, pipe)
    session.lifetime.watch(() => stream.end())
    http.onClose(() => session.close())
    endOnExpiry(http, principal)
    // A bare query resolves against the stream's own address, so it keeps whatever prefix a proxy has removed.
    // The stream's own query is carried along, since it may hold a key or choose a tenant.
    const query = /\?(.+)/.exec(http.url)?.[1]
    stream.write(encodeEvent({ type: 'endpoint', data: `?sessionId=${id}${query ? `&${query}` : ''}` }))
  }
}
