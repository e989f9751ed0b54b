import {
  Cancellation,
  cancellationOf,
  ErrorCode,
  FerruleError,
  type JsonObject,
  messageOf,
  unlessAborted,
  withoutSource,
} from '@ferrule/jsonrpc'
import {
  type Ask,
  allPages,
  answerRounds,
  Call,
  type CallToolResult,
  type ClientFacts,
  type Completion,
  type CompletionRef,
  changedList,
  Exchange,
  excerpt,
  type GetPromptResult,
  type Implementation,
  isCacheable,
  LATEST,
  LIST_KINDS,
  LISTEN,
  type Limits,
  type ListKind,
  LOG,
  type LogLevel,
  type LogMessage,
  listFilter,
  type Params,
  PROGRESS,
  type Progress,
  type Prompt,
  RESOURCE_UPDATED,
  type ReadResourceResult,
  type Resource,
  type ResourceTemplate,
  type Result,
  type Revision,
  resolveLimits,
  type ServerCapabilities,
  type Service,
  type SubscriptionFilter,
  TASKS_EXTENSION,
  type Task,
  type Tool,
  type TransportKind,
  wantsLog,
} from '@ferrule/protocol'
import type { Link } from '@ferrule/protocol/link'
import type { Infer, InferInput, MethodDefinition, Schema } from '@ferrule/protocol/schema'
import { version } from '../package.json'
import { askHost, capabilitiesFor } from './answers.js'
import { ResultCache } from './cache.js'
import { Connection } from './connection.js'
import { type CallOptions, type ClientOptions, checkCallOptions, checkClientOptions } from './options.js'
import { checkResult, OutputChecks } from './output-checks.js'
import { keepSubscription, type Subscription } from './subscription.js'
import type { Route } from './target.js'
import { followTask } from './tasks.js'

const MAX_DIAGNOSTICS = 100

class HostExchange extends Exchange {
  constructor(
    private readonly options: CallOptions | undefined,
    private readonly hear: (method: string, params: Params | undefined, options: CallOptions | undefined) => void,
  ) {
    super()
  }

  override notify(method: string, params?: Params): boolean {
    this.hear(method, params, this.options)
    return true
  }
}

/** A connection to one server, of any revision and on any transport. `connect` makes one. */
export class Client {
  /** The latest oddities that broke nothing, oldest first. */
  readonly diagnostics: string[] = []
  /** The server with no help from the client: questions and tasks come back as results. */
  readonly service: Service
  private readonly connection: Connection
  private readonly facts: ClientFacts
  private readonly limits: Limits
  private readonly ask: Ask
  private readonly cache: ResultCache | undefined
  private readonly outputs: OutputChecks | undefined
  private readonly lifetime = new Cancellation()

  /** Resolves once the handshake is done. If it fails, no process or socket is left. */
  static async open(route: Route, options: ClientOptions): Promise<Client> {
    checkClientOptions(options)
    const client = new Client(route, options)
    try {
      options.signal?.throwIfAborted()
      const opening = client.connection.open()
      await unlessAborted(opening, options.signal)
      return client
    } catch (error) {
      await client.close()
      throw error
    }
  }

  private constructor(
    route: Route,
    private readonly options: ClientOptions,
  ) {
    const extensions = {
      ...(options.tasks !== false && { [TASKS_EXTENSION]: {} }),
      ...options.auth?.extensions,
      ...options.capabilities?.extensions,
    }
    const capabilities = { ...capabilitiesFor(options), ...options.capabilities, extensions }
    const logLevel = options.onLog && (options.logLevel ?? 'info')
    this.facts = { revision: LATEST, info: options.info ?? { name: 'ferrule', version }, capabilities, logLevel }
    this.limits = resolveLimits(options.limits)
    this.ask = askHost(options, capabilities)
    this.cache =
      options.cache === false ? undefined : new ResultCache(!options.auth && typeof options.headers !== 'function')
    this.outputs = options.validateOutput === false ? undefined : new OutputChecks()
    const connection = new Connection(route, {
      client: this.facts,
      limits: this.limits,
      revisions: options.revision && [options.revision].flat(),
      connectTimeoutMs: options.connectTimeoutMs,
      probeTimeoutMs: options.probeTimeoutMs,
      reconnect: options.reconnect,
      onQuestion: this.ask,
      onNotification: (method, params) => this.hear(method, params),
      onDiagnostic: this.diagnose,
      onEvent: (event) => {
        if (event.type === 'connected') this.cache?.invalidate()
        this.safely(() => options.onConnection?.(event))
      },
    })
    this.connection = connection
    this.service = (options.middleware ?? []).reduceRight<Service>(
      (next, wrap) => wrap(next),
      (call) => connection.serve(call),
    )
  }

  /** What errors call this server. */
  get name(): string {
    return this.connection.route.label
  }

  get connected(): boolean {
    return this.connection.connected
  }

  get transport(): TransportKind {
    return this.link.transport.kind
  }

  get revision(): Revision {
    return this.link.server.revision
  }

  get serverInfo(): Implementation | undefined {
    return this.link.server.info
  }

  get capabilities(): ServerCapabilities {
    return this.link.server.capabilities
  }

  get instructions(): string | undefined {
    return this.link.server.instructions
  }

  /** The id of the server's process, if this client started one. */
  get pid(): number | undefined {
    return this.link.transport.pid
  }

  /** The end of what the server's process has written to stderr. */
  get stderr(): string {
    return this.link.transport.stderr?.() ?? ''
  }

  async listTools(options?: CallOptions): Promise<Tool[]> {
    const tools = await this.list<Tool>('tools', 'tools/list', 'tools', options)
    return this.outputs?.usable(tools, this.diagnose) ?? tools
  }

  listResources(options?: CallOptions): Promise<Resource[]> {
    return this.list('resources', 'resources/list', 'resources', options)
  }

  listResourceTemplates(options?: CallOptions): Promise<ResourceTemplate[]> {
    return this.list('resources', 'resources/templates/list', 'resourceTemplates', options)
  }

  listPrompts(options?: CallOptions): Promise<Prompt[]> {
    return this.list('prompts', 'prompts/list', 'prompts', options)
  }

  /** A tool's own failure is a result with `isError`. Any other failure rejects. */
  callTool(name: string, args?: object, options?: CallOptions): Promise<CallToolResult> {
    const params = { name, arguments: args ?? {} }
    const tool = this.connection.catalogue.get(name)
    if (!tool?.outputSchema || !this.outputs) return this.send('tools/call', params, options) as Promise<CallToolResult>
    return this.callChecked(this.outputs, tool, params, options)
  }

  readResource(uri: string, options?: CallOptions): Promise<ReadResourceResult> {
    return this.send('resources/read', { uri }, options) as Promise<ReadResourceResult>
  }

  getPrompt(name: string, args?: Record<string, string>, options?: CallOptions): Promise<GetPromptResult> {
    return this.send('prompts/get', { name, arguments: args ?? {} }, options) as Promise<GetPromptResult>
  }

  /** Suggests values for an argument of a prompt or a resource template. `arguments` are those chosen already. */
  async complete(
    ref: CompletionRef,
    argument: { name: string; value: string },
    { arguments: chosen, ...options }: CallOptions & { arguments?: Record<string, string> } = {},
  ): Promise<Completion> {
    const context = chosen && { arguments: chosen }
    return (await this.send('completion/complete', { ref, argument, context }, options)).completion as Completion
  }

  async ping(options?: CallOptions): Promise<void> {
    await this.send('ping', {}, options)
  }

  /** Follows a task that an earlier call began, perhaps in another process, to its result. */
  resumeTask(taskId: string, options?: CallOptions): Promise<CallToolResult> {
    return this.send('tasks/get', { taskId }, options, true) as Promise<CallToolResult>
  }

  /** Sends any request. With a definition from `defineMethod`, params and result are typed, and the result is checked. */
  request(method: string, params?: JsonObject, options?: CallOptions): Promise<Result>
  request<P extends Schema | undefined, R extends Schema | undefined>(
    method: MethodDefinition<P, R>,
    params: P extends Schema ? InferInput<P> : JsonObject,
    options?: CallOptions,
  ): Promise<R extends Schema ? Infer<R> : Result>
  request(method: string | MethodDefinition, params: unknown = {}, options?: CallOptions): Promise<unknown> {
    if (typeof method === 'string') return this.send(method, params as Params, options)
    return this.send(method.name, params as Params, options).then((result) => checkResult(method, result))
  }

  async notify(method: string, params?: JsonObject): Promise<void> {
    ;(await this.connection.open()).notify(method, params)
  }

  /** Tells a legacy server to ask for the roots again. A modern one asks on each call that needs them. */
  rootsChanged(): Promise<void> {
    return this.notify('notifications/roots/list_changed')
  }

  /** Sets the lowest level that `onLog` gets, from the next call on. */
  setLogLevel(level: LogLevel): void {
    this.facts.logLevel = level
  }

  /** Calls `listener` when a list has changed, or may have changed while the connection was down. */
  watchLists(listener: (kind: ListKind) => void): Promise<Subscription> {
    const notifications = listFilter((kind) => this.capabilities[kind])
    const changed = (method: string) => {
      const kind = changedList(method)
      return kind && listener(kind)
    }
    return this.listen(notifications, changed, () => {
      for (const kind of LIST_KINDS) if (this.capabilities[kind]) this.safely(() => listener(kind))
    })
  }

  /** Calls `listener` when a resource has changed, or may have changed while the connection was down. */
  async subscribe(uri: string, listener: (uri: string) => void): Promise<Subscription> {
    const changed = (method: string, params: Params) => method === RESOURCE_UPDATED && listener(String(params.uri))
    const subscription = await this.listen({ resourceSubscriptions: [uri] }, changed, () => listener(uri))
    if (subscription.granted.resourceSubscriptions?.includes(uri)) return subscription
    subscription.close()
    throw new FerruleError('not_supported', `${this.name} offers no subscription to ${excerpt(uri)}`)
  }

  /** Keeps a `subscriptions/listen` open, across reconnections, until it or the client is closed. */
  listen(
    notifications: SubscriptionFilter,
    listener: (method: string, params: Params) => void,
    onResume?: () => void,
  ): Promise<Subscription> {
    return keepSubscription({
      listen: async (exchange) => this.service(new Call(LISTEN, { notifications }, this.facts, exchange)),
      onNotification: (method, params) => {
        const kind = changedList(method)
        if (kind || method === RESOURCE_UPDATED) this.cache?.invalidate(kind ?? 'resources/read')
        this.safely(() => listener(method, withoutSource(params)))
      },
      onResume: () => {
        this.cache?.invalidate()
        this.safely(() => onResume?.())
      },
      onDiagnostic: this.diagnose,
      timeoutMs: this.options.timeoutMs ?? 60_000,
      lifetime: this.lifetime,
      reconnect: this.options.reconnect !== false,
    })
  }

  /** Fails the calls in flight, ends the session, and resolves once the server's processes have ended. */
  close(): Promise<void> {
    const closing = this.connection.close()
    this.cache?.invalidate()
    this.lifetime.cancel(new FerruleError('closed', `The connection to ${this.name} was closed`))
    return closing
  }

  private get link(): Link {
    return this.connection.latest as Link
  }

  private async list<Item>(
    kind: ListKind,
    method: string,
    key: string,
    options: CallOptions | undefined,
  ): Promise<Item[]> {
    const page = (params: Params) =>
      this.send(method, params, options).catch((error) => {
        // A list that the server does not implement is empty.
        if (
          error?.code === ErrorCode.MethodNotFound &&
          params.cursor === undefined &&
          (kind !== 'tools' || !this.capabilities.tools)
        )
          return { [key]: [] }
        throw error
      })
    // Some servers have tools and forget to declare them.
    return this.capabilities[kind] || kind === 'tools' ? allPages(key, page) : []
  }

  private async callChecked(
    outputs: OutputChecks,
    listed: Tool,
    params: Params,
    options: CallOptions | undefined,
  ): Promise<CallToolResult> {
    const { catalogue } = this.connection
    // After a restart or an announced change, the schema that was listed could condemn a good result.
    if (!catalogue.current || !this.connected) await this.relist(outputs, options)
    const tool = catalogue.get(listed.name) ?? listed
    const explained = <T>(work: () => T): T => {
      try {
        return work()
      } catch (error) {
        throw this.connection.explain(error, `failed tools/call "${excerpt(tool.name)}"`)
      }
    }
    const check = explained(() => outputs.prepare(tool))
    const result = (await this.send('tools/call', params, options)) as CallToolResult
    try {
      explained(() => check(result))
    } catch (error) {
      // A modern server announces a change only to those who listen.
      await this.relist(outputs, options).catch(() => Promise.reject(error))
      explained(() => outputs.prepare(catalogue.get(tool.name) ?? tool)(result))
    }
    return result
  }

  private async relist(outputs: OutputChecks, { signal, timeoutMs }: CallOptions = {}): Promise<void> {
    outputs.usable(
      await this.list<Tool>('tools', 'tools/list', 'tools', { signal, timeoutMs, refresh: true }),
      () => {},
    )
  }

  private send(method: string, params: Params, options: CallOptions | undefined, isTask = false): Promise<Result> {
    const exchange = new HostExchange(options, this.hear)
    exchange.ask = this.ask
    exchange.wantsProgress = true
    exchange.timeoutMs = options?.timeoutMs ?? this.options.timeoutMs ?? 60_000
    exchange.maxTimeoutMs =
      options?.maxTimeoutMs ?? this.options.maxTimeoutMs ?? Math.max(3_600_000, exchange.timeoutMs)
    const call = new Call(
      method,
      options?.meta ? { ...params, _meta: { ...params._meta, ...options.meta } } : params,
      this.facts,
      exchange,
    )
    if (!options?.signal) return this.run(call, options, isTask)
    const source = cancellationOf(options.signal)
    if (source.aborted) return Promise.reject(source.reason)
    const cancel = (reason: unknown) => exchange.cancel(reason)
    source.watch(cancel)
    return this.run(call, options, isTask).finally(() => source.unwatch(cancel))
  }

  private run(call: Call, options: CallOptions | undefined, isTask: boolean): Promise<Result> {
    let first: ReturnType<Service>
    try {
      if (options) checkCallOptions(options)
      first =
        this.cache && isCacheable(call.method)
          ? this.cache.serve(call, this.service, options?.refresh)
          : this.service(call)
    } catch (error) {
      return Promise.reject(error)
    }
    return Promise.resolve(first).then((result) => {
      const type = result.resultType
      return !isTask && (type === undefined || type === 'complete')
        ? complete(call, result)
        : this.pursue(call, result, options, isTask)
    })
  }

  /** Takes a call through its questions and its task to a final result. */
  private async pursue(call: Call, first: Result, options: CallOptions | undefined, isTask: boolean): Promise<Result> {
    const cancel = (reason: unknown) => call.exchange.cancel(reason)
    this.lifetime.watch(cancel)
    try {
      let result = await answerRounds(this.service, call, first, this.limits.maxInputRounds)
      if (isTask || (result.resultType === 'task' && call.method === 'tools/call')) {
        result = await followTask(this.service, call, result as Task, options?.onTask)
      }
      if ((result.resultType ?? 'complete') === 'complete') return complete(call, result)
      throw new FerruleError(
        'invalid_response',
        `${this.name} sent the unknown resultType "${excerpt(String(result.resultType))}"`,
      )
    } finally {
      this.lifetime.unwatch(cancel)
    }
  }

  private readonly hear = (method: string, heard: Params = {}, caller?: CallOptions): void => {
    const { options } = this
    const params = withoutSource(heard)
    if (method === PROGRESS) {
      const { progressToken: _, ...progress } = params as Progress & Params
      if (caller?.onProgress) this.safely(() => caller.onProgress?.(progress))
    } else if (method !== LOG) this.safely(() => options.onNotification?.(method, params))
    else if (wantsLog(this.facts.logLevel, params.level)) this.safely(() => options.onLog?.(params as LogMessage))
  }

  private readonly diagnose = (text: string): void => {
    if (this.diagnostics.push(text) > MAX_DIAGNOSTICS) this.diagnostics.shift()
    try {
      this.options.onDiagnostic?.(text)
    } catch {}
  }

  /** A host's listener that fails must not break the connection. */
  private safely(listener: () => unknown): void {
    new Promise((resolve) => resolve(listener())).catch((error) =>
      this.diagnose(`A listener failed: ${messageOf(error)}`),
    )
  }
}

/** Some servers leave `content` out when they have only structured content. */
function complete(call: Call, result: Result): Result {
  return call.method === 'tools/call' && !Array.isArray(result.content) ? { ...result, content: [] } : result
}
