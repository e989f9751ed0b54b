import { ErrorCode, RpcError } from './errors.js'
import { exceedsDepth, members, textAt } from './scan.js'
import { isObject, type JsonObject } from './values.js'
import { stringify, withSource } from './verbatim.js'

/** An integer that a double cannot hold is a bigint, so that it is echoed exactly. */
export type Id = string | number | bigint | null
export type RpcParams = JsonObject | unknown[]

export interface RequestMessage {
  kind: 'request'
  id: Id
  method: string
  params: RpcParams | undefined
  text: string
}
export interface NotificationMessage extends Omit<RequestMessage, 'kind' | 'id'> {
  kind: 'notification'
}
export interface ResultMessage {
  kind: 'result'
  id: Id
  result: unknown
}
export interface ErrorMessage {
  kind: 'error'
  id: Id
  error: RpcError
}
export interface InvalidMessage {
  kind: 'invalid'
  /** Null where it could not be read. */
  id: Id
  /** The answer that the sender is owed. */
  error: RpcError
  /** It names no method, so it may be a broken answer to a request of ours. */
  maybeResponse: boolean
}
export type Message = RequestMessage | NotificationMessage | ResultMessage | ErrorMessage | InvalidMessage

export interface DecodeOptions {
  /** The deepest nesting to accept. Default: 256. */
  maxDepth?: number
  /** The most messages in one batch. Default: 1,000. */
  maxBatch?: number
  /** Keep the text of params, results and errors, so that encoding them again loses nothing. A function picks answers by id, and keeps every notification. */
  verbatim?: boolean | ((id: Id) => boolean)
}

/** How many members of a refused message are searched for its id. */
const MAX_ENVELOPE_MEMBERS = 1000

const invalid = (id: Id, message: string, maybeResponse = false, code: number = ErrorCode.InvalidRequest) =>
  ({ kind: 'invalid', id, error: new RpcError(code, message), maybeResponse }) satisfies InvalidMessage

/** The id that `value`, parsed from `path` of `text`, stands for. Undefined if it is no id. */
export function exactId(value: unknown, text: string, ...path: string[]): Id | undefined {
  if (typeof value === 'string' || value === null || Number.isSafeInteger(value)) return value as Id
  if (!Number.isFinite(value)) return undefined
  const literal = textAt(text, ...path) ?? ''
  return /^-?\d+$/.test(literal) ? BigInt(literal) : (value as number)
}

/** Refuses a message without parsing it. `text` is the message, or an outline that keeps its top level. */
export function refuse(text: string, reason: string): InvalidMessage {
  const parts = members(text, MAX_ENVELOPE_MEMBERS)
  const literal = parts.get('id') ?? ''
  let id: Id | undefined
  try {
    if (/^["\d-]/.test(literal)) id = exactId(JSON.parse(literal), text, 'id')
  } catch {}
  return invalid(id ?? null, reason, !parts.has('method'))
}

function keep<T>(value: T, text: string, key: string): T {
  return typeof value === 'object' && value !== null ? withSource(value, members(text).get(key) as string) : value
}

function errorFrom(value: unknown, text: string, verbatim: boolean | undefined): RpcError {
  const { code, message, data } = isObject(value) ? value : { code: undefined, message: value, data: undefined }
  const error = new RpcError(
    Number.isInteger(code) ? (code as number) : ErrorCode.InternalError,
    typeof message === 'string' ? message : JSON.stringify(value),
    data,
  )
  if (verbatim && error.code === code && error.message === message) {
    const original = keep(value as ReturnType<RpcError['toJSON']>, text, 'error')
    error.toJSON = () => original
  }
  return error
}

function classify(value: unknown, text: string, verbatim: DecodeOptions['verbatim']): Message {
  if (!isObject(value)) return invalid(null, 'Invalid request: a message must be a JSON object')
  const { method } = value
  const id = Number.isSafeInteger(value.id) ? (value.id as number) : exactId(value.id, text, 'id')
  if (method === undefined || method === null) {
    const exact = typeof verbatim === 'function' ? verbatim(id ?? null) : verbatim
    // Real peers write `"error": null` beside a result, `"result": null` beside an error, and no version.
    if (value.error !== undefined && value.error !== null && (id !== undefined || value.jsonrpc === '2.0')) {
      return { kind: 'error', id: id ?? null, error: errorFrom(value.error, text, exact) }
    }
    if (value.result !== undefined && id !== undefined) {
      return { kind: 'result', id, result: exact ? keep(value.result, text, 'result') : value.result }
    }
    return invalid(id ?? null, 'Invalid message: it has no "method", "result" or "error"', value.jsonrpc === '2.0')
  }
  if (id === undefined && value.id !== undefined)
    return invalid(null, 'Invalid request: "id" must be a string or number')
  if (value.jsonrpc !== '2.0') return invalid(id ?? null, 'Invalid request: "jsonrpc" must be "2.0"')
  if (typeof method !== 'string') return invalid(id ?? null, 'Invalid request: "method" must be a string')
  let params = (value.params ?? undefined) as RpcParams | undefined
  if (params !== undefined && typeof params !== 'object') {
    return invalid(id ?? null, 'Invalid request: "params" must be an object or array')
  }
  if (verbatim && (verbatim === true || id === undefined)) params = keep(params, text, 'params')
  return id === undefined
    ? { kind: 'notification', method, params, text }
    : { kind: 'request', id, method, params, text }
}

/** Reads one message or a batch. It never throws: what is wrong comes back as an `invalid` message. */
export function decode(text: string, options?: DecodeOptions): Message | Message[] {
  const maxDepth = options?.maxDepth ?? 256
  if (exceedsDepth(text, maxDepth)) return refuse(text, `The message nests deeper than ${maxDepth} levels (maxDepth)`)
  // Parsed, a batch of empty objects takes twenty times its size, so it is counted first.
  const maxBatch = options?.maxBatch ?? 1000
  const parts = text.charCodeAt(0) !== 123 && /^\s*\[/.test(text) ? members(text, maxBatch + 1) : undefined
  if (parts && parts.size > maxBatch) return invalid(null, `The batch has more than ${maxBatch} messages (maxBatch)`)
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    // The engine's own message quotes the text, which may hold a secret.
    return invalid(null, 'Parse error: the message is not valid JSON', false, ErrorCode.ParseError)
  }
  if (!Array.isArray(value)) return classify(value, text, options?.verbatim)
  if (value.length === 0) return invalid(null, 'Invalid request: the batch is empty')
  return value.map((item, index) => classify(item, parts?.get(index) as string, options?.verbatim))
}

export const encodeId = (id: Id): string => (typeof id === 'string' ? JSON.stringify(id) : `${id}`)

let lastMethod = { name: '', text: ',"method":""' }

/** Most messages repeat the method of the one before. */
function methodText(name: string): string {
  if (name !== lastMethod.name) lastMethod = { name, text: `,"method":${JSON.stringify(name)}` }
  return lastMethod.text
}

const paramsText = (params: RpcParams | undefined): string => (params ? `,"params":${stringify(params)}` : '')

export const encodeRequest = (id: Id, method: string, params?: RpcParams): string =>
  `{"jsonrpc":"2.0","id":${encodeId(id)}${methodText(method)}${paramsText(params)}}`

export const encodeNotification = (method: string, params?: RpcParams): string =>
  `{"jsonrpc":"2.0"${methodText(method)}${paramsText(params)}}`

/** Wraps a result that is JSON text already. */
export const encodeResultText = (id: Id, result: string): string =>
  `{"jsonrpc":"2.0","id":${encodeId(id)},"result":${result}}`

export const encodeResult = (id: Id, result: unknown): string => encodeResultText(id, stringify(result))

/** An undefined `id` is left out, for protocols that forbid `"id": null`. */
export const encodeError = (id: Id | undefined, error: RpcError): string =>
  `{"jsonrpc":"2.0",${id === undefined ? '' : `"id":${encodeId(id)},`}"error":${stringify(error.toJSON())}}`

/** Returns a function to call once per member of a batch, with its answer if it has one. */
export function collectBatch(size: number, done: (text?: string) => void): (answer?: string) => void {
  const answers: string[] = []
  let open = size
  return (answer) => {
    if (answer !== undefined) answers.push(answer)
    if (--open === 0) done(answers.length > 0 ? `[${answers.join(',')}]` : undefined)
  }
}
