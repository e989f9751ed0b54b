import { Cancellation, type MaybePromise } from '@ferrule/jsonrpc'
import type { Link } from './era/link.js'
import type { Revision } from './era/revisions.js'
import type { Limits } from './limits.js'
import type { Store } from './store.js'
import type { TransportKind } from './transport.js'
import type {
  ClientCapabilities,
  Implementation,
  LogLevel,
  Params,
  Principal,
  Question,
  Result,
  Task,
} from './types.js'

/** A server, a remote connection and a hub are each one of these. It speaks the modern protocol, whoever calls. */
export type Service = (call: Call) => MaybePromise<Result>

/** Middleware passes on changed copies. It never changes params or results in place. */
export type Middleware = (next: Service) => Service

/** Where the answers to a request go. A pipe has one for all its requests; an HTTP POST is its own. */
export interface Reply {
  /** Sends a message ahead of the answer. False when the reader has fallen behind. */
  send(text: string): boolean
  /** Ends one request, with its answer if it has one. Only HTTP heeds `status` and `headers`. */
  end(text?: string, status?: number, headers?: Record<string, string>): void
  /** Resolves once there is room to send, or the reader has gone for good. */
  drained(): Promise<void>
  /** Roughly how many bytes wait for the reader. */
  readonly backlog: number
  /** Default: HTTP. */
  readonly kind?: TransportKind
  /** Reads a header of the HTTP request, by its lower-case name. */
  header?(name: string): string | undefined
  /** Closes the connection but not the stream, where the client can resume it. */
  release?(): void
}

/** What a client says of itself. It is not verified. */
export interface ClientFacts {
  revision: Revision
  info: Implementation | undefined
  capabilities: ClientCapabilities
  /** Without a level the client wants no logs. */
  logLevel: LogLevel | undefined
}

/** A caller that has said nothing of itself. */
export const unknownClient = (revision: Revision): ClientFacts => ({
  revision,
  info: undefined,
  capabilities: {},
  logLevel: undefined,
})

export type Ask = (question: Question, signal: Cancellation) => Promise<Result>

/** A legacy client's session, for services that keep something per client. */
export interface SessionHandle {
  /** Cancelled when the session ends. */
  readonly lifetime: Cancellation
  /** Whether the client holds a connection open. */
  readonly connected: boolean
  /** Asks a question that belongs to no call. */
  ask: Ask
  notify(method: string, params?: Params): boolean
  close(reason?: unknown): void
}

/** How an endpoint knows its callers. With neither member, nobody can pass an access rule unless given a principal. */
export interface Trust {
  /** The only caller is whoever started this process, or the process itself. */
  readonly local?: boolean
  /** Where credentials are checked: how a `WWW-Authenticate` header begins. */
  readonly challenge?: string
}

/** AES-GCM under one key. A token is, in base64, a random 12-byte IV, the ciphertext and its 16-byte tag. */
export interface Cipher {
  seal(text: string, binding: string): MaybePromise<string>
  /** Throws unless the token was sealed with this key and this `binding`. */
  open(token: string, binding: string): MaybePromise<string>
}

/** What a runtime can do many times faster with its own functions than with the web's. */
export interface Primitives {
  cipher(key: Uint8Array<ArrayBuffer>): MaybePromise<Cipher>
}

/** What a service may rely on between calls, where it is being served. */
export interface Deployment {
  readonly limits: Limits
  readonly store: Store | undefined
  readonly stateKeys: readonly string[] | undefined
  readonly trust?: Trust
  readonly primitives?: Primitives
}

const READY = /* @__PURE__ */ Promise.resolve()

/** The way back to a caller while its call runs. This base class leads nowhere. */
export class Exchange extends Cancellation {
  /** Set where the caller can be asked while the call stays open. Other callers are asked by `input_required`. */
  ask: Ask | undefined = undefined
  wantsProgress = false
  /** The call has been sent again with answers, so its server may count progress from the start. */
  retried = false
  /** The caller's patience, where the caller is in this process. */
  timeoutMs: number | undefined = undefined
  maxTimeoutMs: number | undefined = undefined
  /** The called tool's output schema is not that of an object, so a legacy caller expects it wrapped. */
  wrapsOutput = false
  /** Told of each request that goes to a server for this call. */
  onSent: ((link: Link, id: number) => void) | undefined = undefined

  /** Progress tokens and subscription ids are the edge's to fill in. False when the caller has fallen behind. */
  notify(_method: string, _params?: Params): boolean {
    return true
  }

  drained(): Promise<void> {
    return READY
  }

  header(_name: string): string | undefined {
    return undefined
  }

  release(): void {}
}

/** An exchange that hands its notifications to a function. */
export class Listener extends Exchange {
  override readonly notify: Exchange['notify']

  constructor(onNotification: (method: string, params: Params) => unknown) {
    super()
    this.notify = (method, params) => onNotification(method, params ?? {}) !== false
  }
}

/** The same way back to the caller, which can be cancelled while the caller still waits for an answer. */
export class InnerExchange extends Exchange {
  private readonly follow = this.cancel.bind(this)

  constructor(
    readonly outer: Exchange,
    /** Picks the notifications that go on. */
    private readonly lets?: (method: string, params: Params | undefined) => boolean,
  ) {
    super()
    this.ask = outer.ask
    this.wantsProgress = outer.wantsProgress
    this.timeoutMs = outer.timeoutMs
    this.maxTimeoutMs = outer.maxTimeoutMs
    this.wrapsOutput = outer.wrapsOutput
    this.onSent = outer.onSent
    outer.watch(this.follow)
  }

  override notify(method: string, params?: Params): boolean {
    return this.aborted || this.lets?.(method, params) === false || this.outer.notify(method, params)
  }

  override drained(): Promise<void> {
    return this.outer.drained()
  }

  override header(name: string): string | undefined {
    return this.outer.header(name)
  }

  override release(): void {
    this.outer.release()
  }

  /** Call it when the inner call is over, unless the outer one ends with it. */
  finish(): void {
    this.outer.wrapsOutput = this.wrapsOutput
    this.outer.unwatch(this.follow)
  }
}

/** One request, as every service sees it. */
export class Call {
  constructor(
    readonly method: string,
    readonly params: Params,
    readonly client: ClientFacts,
    readonly exchange: Exchange,
    readonly principal?: Principal,
    readonly session?: SessionHandle,
    readonly deployment?: Deployment,
  ) {}

  /** Aborts when the caller cancels or goes away. It is created on first use. */
  get signal(): AbortSignal {
    return this.exchange.signal
  }

  notify(method: string, params?: Params): boolean {
    return this.exchange.notify(method, params)
  }

  /** A copy from the same caller, with some parts changed. */
  with(changes: Partial<Pick<Call, 'method' | 'params' | 'client' | 'exchange'>>): Call {
    const { method = this.method, params = this.params, client = this.client, exchange = this.exchange } = changes
    return new Call(method, params, client, exchange, this.principal, this.session, this.deployment)
  }
}

/** A notification for those who listen to `topic`, or only for one principal among them. */
export interface Announcement {
  topic: string
  method: string
  params?: Params
  principalId?: string
}

/** A server's side of being one of several instances. */
export interface Sharing {
  /** Takes what another instance has announced. */
  hear(announcement: Announcement): void
  task(call: Call, taskId: string): Promise<Task>
  /** Whether a task is running. */
  busy(): boolean
  stop(): void
}

/** What `listen`, `serveStdio` and `httpHandler` serve: a server or a bridge. */
export interface Servable {
  readonly service: Service
  /** Named in every modern result that names no other server. */
  readonly info?: Implementation
  /** Keep the text of what arrives, so that forwarding it loses nothing. */
  readonly verbatim?: boolean
  readonly limits?: Partial<Limits>
  /** Its sessions, and the state that it hands out, are of use only in this process, so other instances send them here. */
  readonly pinned?: boolean
  /** Called by a store that joins several instances. */
  share?(announce: (announcement: Announcement) => void): Sharing
  /** Gets the client's notifications, except those that the edge acts on itself. */
  onNotification?(notification: Call): void
  /** Gets each error that was hidden from a caller. Default: the console. */
  onError?(error: unknown, reference: string): void
}
