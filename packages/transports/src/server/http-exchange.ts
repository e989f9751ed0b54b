import { ErrorCode, encodeError, type RpcError } from '@ferrule/jsonrpc'
import { RefusalError } from '@ferrule/protocol'

export type HeaderMap = Record<string, string>

/** What can be known of a request before its body is read. */
export interface HttpRequest {
  readonly method: string
  /** The path and the query. */
  readonly url: string
  /** Reads a header by its lower-case name. */
  header(name: string): string | undefined
}

/** One request and its response. The Node and fetch adapters implement it, so the HTTP logic is written once. */
export interface HttpExchange extends HttpRequest {
  /** Whether the request came to a loopback address, where a foreign Host means DNS rebinding. Undefined if unknown. */
  readonly loopback: boolean | undefined
  /** Added to whichever response is sent. */
  extraHeaders: HeaderMap | undefined
  headers(): HeaderMap
  /** Gives the body, or the reason to refuse it. Gives nothing if the client goes away. */
  readBody(maxBytes: number, done: (body: string | RefusalError) => void): void
  /** Sends a whole response. A body is JSON. */
  respond(status: number, body?: string, headers?: HeaderMap): void
  /** Begins a 200 response whose body follows by `write`. */
  open(headers: HeaderMap): void
  write(text: string): boolean
  end(): void
  /** Cuts the connection, without waiting for what is still unsent. */
  destroy(): void
  readonly backlog: number
  drained(): Promise<void>
  /** Calls `listener` once the response is complete or its connection is gone; at once if that has happened. */
  onClose(listener: () => void): void
}

export const bodyTooLarge = (maxBytes: number): RefusalError =>
  new RefusalError(413, `The request is larger than the limit of ${maxBytes} bytes (maxMessageBytes)`, {
    code: ErrorCode.InvalidRequest,
  })

export const bodyConsumed = (): RefusalError =>
  new RefusalError(500, 'The request body was read before the MCP handler. Pass it on as { parsedBody }')

/** A body that a framework has read already, as text, or the reason to refuse it. */
export function parsedBodyText(body: unknown, maxBytes: number): string | RefusalError {
  let text: string
  try {
    text =
      typeof body === 'string'
        ? body
        : body instanceof Uint8Array
          ? new TextDecoder().decode(body)
          : JSON.stringify(body)
  } catch {
    return new RefusalError(400, 'The request is nested too deeply (maxDepth), or is not JSON', {
      code: ErrorCode.InvalidRequest,
    })
  }
  return text.length > maxBytes ? bodyTooLarge(maxBytes) : text
}

/** Answers with an error that belongs to no message. */
export function refuseExchange(http: HttpExchange, error: RpcError): void {
  const { status = 500, headers = undefined } = error instanceof RefusalError ? error : {}
  http.respond(status, encodeError(undefined, error), headers)
}
