import type { InvalidMessage, MaybePromise } from '@ferrule/jsonrpc'
import type { Limits } from './limits.js'

export type TransportKind = 'stdio' | 'streamable-http' | 'sse' | 'websocket' | 'memory'

/** The client's end of one connection. It moves text, and carries out what the era adapter has decided. */
export interface Transport {
  readonly kind: TransportKind
  /** `id` is given for a request. A promise, which never rejects, resolves once any other message is delivered. */
  send(text: string, id?: number, headers?: Record<string, string>): MaybePromise<unknown>
  /** Present where each request is its own HTTP exchange. */
  readonly streams?: {
    /** Closes the stream of one request. */
    abandon(id: number): void
    /** Begins a legacy session: every message now carries `headers`, and broken streams are resumed. */
    establish(headers: Record<string, string>): void
    /** Opens the stream for messages that belong to no request. Resolves once it is open or refused. */
    listen(): Promise<void>
  }
  /** Asks for credentials with these scopes, after a refusal that came as a message. Resolves with whether it has some. */
  stepUp?(status: 401 | 403, scopes: readonly string[]): Promise<boolean>
  /** The id of the server's process, where there is one. */
  readonly pid?: number
  /** The end of what the server's process wrote to stderr. */
  stderr?(): string
  close(): Promise<void>
}

export interface TransportEvents {
  readonly limits: Limits
  /** `via` is the id of the request on whose stream the message came. */
  message(text: string, via?: number): void
  /** A message was too large to read. */
  refused(message: InvalidMessage): void
  /** A request can no longer be answered. Does nothing if it has been. */
  failed(id: number, error: unknown): void
  isPending(id: number): boolean
  /** The server has forgotten the session. Requests that it had accepted may still end well. */
  expired(error: unknown): void
  closed(error: unknown): void
  /** Something odd that broke nothing. */
  diagnostic(text: string): void
  /** Stops every deadline, as while a person logs in. Returns what restarts them. */
  hold(): () => void
}

/** Opens a connection. It returns at once, and what is sent before the connection is up waits for it. */
export type Dialer = (events: TransportEvents) => Transport
