import type { MaybePromise } from '@ferrule/jsonrpc'
import type {
  ElicitResult,
  Implementation,
  LogLevel,
  LogMessage,
  Root,
  SampleParams,
  SampleResult,
} from '@ferrule/protocol'
import type { Authorizer } from '@ferrule/transports/client'
import type { FormQuestion, QuestionContext, UrlQuestion } from '../answers.js'
import type { ConfigOptions, RemoteServerConfig, ServerConfig } from '../config/types.js'
import type { ClientOptions } from '../options.js'
import type { Route, Target } from '../target.js'
import type { CatalogueStore } from './catalogues.js'
import type { HubListeners, RegisteredTool } from './events.js'

export interface FromServer {
  /** The server's name in the config. */
  server: string
}

/** The options of `normalizeConfig` apply to a config that is not yet normalized, and to servers added later. */
export interface HubOptions extends ConfigOptions {
  /** The host's own tool names. A server's tool of such a name gets a prefix. */
  builtinTools?: readonly string[]
  /** How long `createHub` waits for slower servers after the latest one became ready. Default: 2,000. */
  graceMs?: number
  /** Start no server until it is called or `reconnect` names it, unless it is `required`. */
  lazy?: boolean
  /** Gives up starting. It has no effect once `createHub` has resolved. */
  signal?: AbortSignal
  /** Listeners that are in place before any server starts. */
  on?: HubListeners
  /** A tool is to be offered to the model. */
  onRegister?(tool: RegisteredTool): void
  onUnregister?(tool: RegisteredTool): void
  /** Keeps deferred servers' tools between runs. Default: files in the user's cache on Node, and none elsewhere. */
  cache?: CatalogueStore | false
  /** Authorizes a remote server. Default on Node: the logins that `ferrule login` has stored. */
  auth?: false | ((server: string, config: RemoteServerConfig) => MaybePromise<Authorizer | undefined>)
  /** Laid over the hub's options for one server's client. `target` replaces its command or URL. */
  client?(server: string, config: ServerConfig): (ClientOptions & { target?: Target }) | undefined
  info?: Implementation
  onElicit?(question: FormQuestion, context: QuestionContext & FromServer): MaybePromise<ElicitResult>
  onElicitUrl?(question: UrlQuestion, context: QuestionContext & FromServer): MaybePromise<ElicitResult>
  onSample?(question: SampleParams, context: QuestionContext & FromServer): MaybePromise<SampleResult>
  roots?: Root[] | ((context: QuestionContext & FromServer) => MaybePromise<Root[]>)
  onLog?(message: LogMessage, context: FromServer): void
  logLevel?: LogLevel
  onStderr?(text: string, context: FromServer): void
  /** Gets the config's warnings, and oddities that broke nothing. */
  onDiagnostic?(text: string, context: Partial<FromServer>): void
}

/** What differs between Node and the web. */
export interface HubPlatform {
  route(target: Target, options: ClientOptions): Route
  auth?(server: string, config: RemoteServerConfig): Promise<Authorizer | undefined>
  refreshHeaders?(server: string, config: RemoteServerConfig, options: ConfigOptions): Promise<RemoteServerConfig>
  cache?: CatalogueStore
  /** Where a command without a `cwd` starts. */
  cwd?: string
}

/** The host's handlers, each told which server it is hearing from. */
export function handlersFor(server: string, options: HubOptions): ClientOptions {
  const { info, logLevel, onElicit, onElicitUrl, onSample, roots, onLog, onStderr } = options
  const named = <Input, Output>(handler?: (input: Input, context: QuestionContext & FromServer) => Output) =>
    handler &&
    ((input: Input, context?: QuestionContext) => handler(input, { ...(context as QuestionContext), server }))
  return {
    info,
    logLevel,
    onElicit: named(onElicit),
    onElicitUrl: named(onElicitUrl),
    onSample: named(onSample),
    roots: typeof roots === 'function' ? (context) => roots({ ...context, server }) : roots,
    onLog: named(onLog),
    onStderr: named(onStderr),
  }
}
