import { ErrorCode, FerruleError, invalidParams, type JsonObject, RpcError } from '@ferrule/jsonrpc'
import type { Servable } from './call.js'
import type { ClientCapabilities } from './types.js'

export const McpErrorCode = {
  HeaderMismatch: -32020,
  MissingCapability: -32021,
  UnsupportedRevision: -32022,
} as const

/** An error for the caller that has its own HTTP status and headers, in both eras. */
export class RefusalError extends RpcError {
  override name = 'RefusalError'
  readonly status: number
  readonly headers: Record<string, string> | undefined

  /** The code defaults to the status, which keeps it outside the range that JSON-RPC and MCP reserve. */
  constructor(
    status: number,
    message: string,
    details?: { code?: number; data?: unknown; headers?: Record<string, string> },
  ) {
    super(details?.code ?? status, message, details?.data)
    this.status = status
    this.headers = details?.headers
  }
}

const STATUS_CODES: Record<number, string> = {
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not_found',
  429: 'rate_limited',
}

/** A server answered with an HTTP error. If the body held a JSON-RPC error, that is the `cause`. */
export class HttpError extends FerruleError {
  override name = 'HttpError'
  readonly status: number
  readonly retryAfterMs: number | undefined

  constructor(status: number, message: string, details?: { cause?: RpcError; retryAfterMs?: number }) {
    super(STATUS_CODES[status] ?? 'http_error', message, details?.cause && { cause: details.cause })
    this.status = status
    this.retryAfterMs = details?.retryAfterMs
  }
}

export const hasCode = (error: unknown, ...codes: (string | number)[]): error is FerruleError | RpcError =>
  (error instanceof FerruleError || error instanceof RpcError) && codes.includes(error.code)

export const missingCapability = (requiredCapabilities: ClientCapabilities): RpcError =>
  new RpcError(
    McpErrorCode.MissingCapability,
    `The client has not declared a capability that this call needs: ${JSON.stringify(requiredCapabilities)}`,
    { requiredCapabilities },
  )

export const resourceNotFound = (uri: string): RpcError => invalidParams(`Resource not found: ${excerpt(uri)}`, { uri })

/** Throw it from a `try` around the import, by which bundlers know that the package is optional. */
export const missingPackage = (feature: string, name: string, cause: unknown): FerruleError =>
  new FerruleError('missing_dependency', `${feature} needs the "${name}" package. Run: npm install ${name}`, { cause })

export const busy = (message: string): RefusalError =>
  new RefusalError(503, message, { headers: { 'retry-after': '1' } })

/** Logs an error that may hold secrets, and returns the neutral text that the caller gets instead. */
export function maskError(error: unknown, owner: Pick<Servable, 'onError'>): string {
  const reference = Math.random().toString(36).slice(2, 10)
  try {
    if (owner.onError) owner.onError(error, reference)
    else console.error(`Error ${reference}:`, error)
  } catch (failure) {
    console.error(`Error ${reference}, on which onError failed:`, error, failure)
  }
  return `Internal error. The server's log has the details under reference ${reference}.`
}

export const toRpcError = (error: unknown, owner: Pick<Servable, 'onError'>): RpcError =>
  error instanceof RpcError ? error : new RpcError(ErrorCode.InternalError, maskError(error, owner))

/** Another party's text, made fit for one line of a message or a terminal. */
export function excerpt(text: string | JsonObject, length = 200): string {
  const whole = typeof text === 'string' ? text : JSON.stringify(text)
  const line = whole
    .slice(0, length)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ')
    .trim()
  return whole.length > length ? `${line}…` : line
}
