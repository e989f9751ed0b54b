import { FerruleError, type JsonObject } from '@ferrule/jsonrpc'
import type {
  ClientCapabilities,
  Implementation,
  Limits,
  LogLevel,
  LogMessage,
  Middleware,
  Params,
  Progress,
  Revision,
  Task,
} from '@ferrule/protocol'
import type { QuestionHandlers } from './answers.js'
import type { ConnectionEvent } from './connection.js'
import type { RouteOptions } from './target.js'

export interface ClientOptions extends RouteOptions, QuestionHandlers {
  /** How the host names itself to servers. */
  info?: Implementation
  /** Laid over the capabilities that follow from the handlers, as for extensions or sampling with tools. */
  capabilities?: ClientCapabilities
  /** Speak only this revision, or one of these. Default: the newest that the server has. */
  revision?: Revision | readonly Revision[]
  /** Gives up connecting. It has no effect once `connect` has resolved. */
  signal?: AbortSignal
  /** One deadline over starting the server and the handshake. Default: 30,000. */
  connectTimeoutMs?: number
  /** How long a silent server gets to answer `server/discover`, before `initialize` is tried. Default: 3,000. */
  probeTimeoutMs?: number
  /** How long a call may go without an answer or progress. Default: 60,000. */
  timeoutMs?: number
  /** How long a call may take in all, less the time spent on its questions. Default: one hour. */
  maxTimeoutMs?: number
  /** Restart or redial a lost server when it is next needed. Default: true. */
  reconnect?: boolean
  /** Reuse results for as long as the server allows. Default: true. */
  cache?: boolean
  /** Check the results of listed tools against their output schemas. Default: true. */
  validateOutput?: boolean
  /** Let the server run tool calls as tasks, which the client follows to their end. Default: true. */
  tasks?: boolean
  limits?: Partial<Limits>
  /** Wraps every request that goes to the server. The first is outermost. */
  middleware?: readonly Middleware[]
  /** Asks the server for its logs, from `logLevel` up. */
  onLog?(message: LogMessage): void
  /** Default: `info`. */
  logLevel?: LogLevel
  /** Gets notifications that the client has no other use for, such as a vendor's own. */
  onNotification?(method: string, params: Params): void
  onConnection?(event: ConnectionEvent): void
  /** Gets oddities that broke nothing, such as noise on stdout or a tool that had to be left out. */
  onDiagnostic?(text: string): void
}

export interface CallOptions {
  signal?: AbortSignal
  timeoutMs?: number
  maxTimeoutMs?: number
  onProgress?(progress: Progress): void
  /** Called with each state of the task, if the server makes one of the call. */
  onTask?(task: Task): void
  /** Sent as the request's `_meta`. */
  meta?: JsonObject
  /** Ask the server even if the cache has a fresh result. */
  refresh?: boolean
}

/** An option that is misspelt, or named as in another library, would silently leave a default in force. */
const allowing =
  <Name extends string>(names: Record<Name, true>) =>
  (options: object): void => {
    for (const key in options) {
      if (!Object.hasOwn(names, key))
        throw new FerruleError('invalid_option', `There is no option "${key}". Use ${Object.keys(names).join(', ')}`)
    }
  }

export const checkClientOptions = /* @__PURE__ */ allowing<keyof ClientOptions | 'agent'>({
  headers: true,
  auth: true,
  transport: true,
  revision: true,
  fetch: true,
  agent: true,
  bridge: true,
  info: true,
  capabilities: true,
  name: true,
  signal: true,
  connectTimeoutMs: true,
  probeTimeoutMs: true,
  timeoutMs: true,
  maxTimeoutMs: true,
  limits: true,
  onElicit: true,
  onElicitUrl: true,
  onSample: true,
  roots: true,
  onLog: true,
  logLevel: true,
  onStderr: true,
  onConnection: true,
  onDiagnostic: true,
  onNotification: true,
  middleware: true,
  reconnect: true,
  cache: true,
  validateOutput: true,
  tasks: true,
})

export const checkCallOptions = /* @__PURE__ */ allowing<keyof CallOptions>({
  signal: true,
  timeoutMs: true,
  maxTimeoutMs: true,
  onProgress: true,
  onTask: true,
  meta: true,
  refresh: true,
})
