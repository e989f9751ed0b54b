import type { JsonObject, MaybePromise } from '@ferrule/jsonrpc'

export interface AuthorizedRequest {
  /** The server's address as the host configured it, whichever URL this request goes to. */
  server: string
  /** Always http or https, also for a WebSocket's upgrade request. */
  url: string
  method: string
  /** Aborts when the connection closes. */
  signal: AbortSignal
}

export interface Challenge extends AuthorizedRequest {
  status: 401 | 403
  /** Reads a response header by its lower-case name. */
  header(name: string): string | undefined
  /** What `headers` gave for the refused request. Empty if the refusal came within an HTTP stream. */
  sent: Record<string, string>
  /** How often this request has been refused, counting from 1. */
  attempt: number
}

/** Supplies credentials to every HTTP request of one connection. Deadlines stand still during `challenge`. */
export interface Authorizer {
  headers(request: AuthorizedRequest): MaybePromise<Record<string, string>>
  /** Resolves to true to have the request sent again, and to false to let the refusal stand. */
  challenge?(challenge: Challenge): Promise<boolean>
  /** The MCP extensions that it follows, which the client declares among its capabilities. */
  readonly extensions?: Record<string, JsonObject>
  /** False if it never waits for a person, so that a server's silence is the server's own. */
  readonly interactive?: boolean
}
