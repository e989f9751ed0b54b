/** The codes that JSON-RPC 2.0 defines. */
export const ErrorCode = {
  ParseError: -32700,
  InvalidRequest: -32600,
  MethodNotFound: -32601,
  InvalidParams: -32602,
  InternalError: -32603,
} as const

export interface ErrorObject {
  code: number
  message: string
  data?: unknown
}

/** An error that crosses the wire: the other side sent it, or is to receive it as it stands. */
export class RpcError extends Error {
  override name = 'RpcError'
  readonly code: number
  readonly data?: unknown

  constructor(code: number, message: string, data?: unknown) {
    super(message)
    this.code = code
    if (data !== undefined) this.data = data
  }

  toJSON(): ErrorObject {
    return { code: this.code, message: this.message, data: this.data }
  }
}

/** An error raised on this side. Its `code` is a stable string, and its message names the cause and the remedy. */
export class FerruleError extends Error {
  override name = 'FerruleError'
  readonly code: string

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** The text of anything that was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export const methodNotFound = (method: string): RpcError =>
  new RpcError(ErrorCode.MethodNotFound, `Method not found: ${method.slice(0, 200)}`)

export const invalidParams = (message: string, data?: unknown): RpcError =>
  new RpcError(ErrorCode.InvalidParams, message, data)
