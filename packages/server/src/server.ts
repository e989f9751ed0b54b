import {
  andThen,
  invalidParams,
  isObject,
  type JsonObject,
  type MaybePromise,
  methodNotFound,
  RpcError,
} from '@ferrule/jsonrpc'
import {
  type Announcement,
  type CacheHints,
  type Call,
  DISCOVER,
  filterOf,
  type Implementation,
  LISTEN,
  type Limits,
  type ListKind,
  listFilter,
  type Middleware,
  maskError,
  RESOURCE_UPDATED,
  type Result,
  resourceNotFound,
  type Servable,
  type ServerCapabilities,
  type Service,
  type Sharing,
  TASKS_EXTENSION,
} from '@ferrule/protocol'
import {
  describeIssues,
  type Infer,
  type InferInput,
  type MethodDefinition,
  type Schema,
} from '@ferrule/protocol/schema'
import { complete } from './completion.js'
import { type Context, HandlerContext } from './context.js'
import { checkerFor } from './definition.js'
import { Guards, type ServerGuardOptions, wantsGuards } from './guards/guards.js'
import { RegisteredRules } from './guards/registered.js'
import { type GuardOptions, ruleOf } from './guards/rule.js'
import { type PromptEntry, type PromptHandler, type PromptOptions, Prompts } from './prompts.js'
import { type Entry, type Registration, Registry } from './registry.js'
import { type ResourceHandler, type ResourceOptions, Resources } from './resources.js'
import { resourceTopic, Subscriptions, taskTopic } from './subscriptions.js'
import { requireTasks, Tasks } from './tasks.js'
import { type KeepLiterals, type ToolEntry, type ToolHandler, type ToolOptions, Tools } from './tools.js'

export interface ServerOptions extends Implementation, ServerGuardOptions {
  /** Tells the model how to use the server. */
  instructions?: string
  /** Declared beside those that follow from what is registered, as for extensions, or a list that starts empty. */
  capabilities?: ServerCapabilities
  /** How long, and for whom, clients may reuse the lists. Default: not at all. */
  cache?: CacheHints
  /** Entries in one page of a list. Default: 1,000, because some hosts read only the first page. */
  pageSize?: number
  limits?: Partial<Limits>
  /** Gets each error that was hidden from a caller, who was given only `reference`. Default: the console. */
  onError?(error: unknown, reference: string): void
}

export type MethodHandler<P extends Schema | undefined, R extends Schema | undefined> = (
  params: Infer<P>,
  context: Context,
) => MaybePromise<InferInput<R> | (R extends Schema ? never : undefined) | KeepLiterals<R>>

/** Tools, resources and prompts, for any number of clients on any transport. `createServer` makes one. */
export class Server implements Servable {
  readonly info: Implementation
  readonly limits: Partial<Limits> | undefined
  readonly onError: Servable['onError']
  /** The server behind its middleware. */
  service: Service
  private readonly middleware: Middleware[] = []
  /** A capability stays once it is declared, because clients remember it. */
  private readonly capabilities: ServerCapabilities
  private readonly methods = new Map<string, Service>()
  private readonly notifications = new Map<string, (params: JsonObject, context: Context) => unknown>()
  private readonly subscriptions = new Subscriptions()
  private readonly tasks: Tasks
  private readonly tools: Tools
  private readonly prompts: Prompts
  private readonly resources: Resources
  private readonly rules: RegisteredRules
  /** Made with the first guard, so that a server without any pays nothing. */
  private guards: Guards | undefined = undefined

  constructor(private readonly options: ServerOptions) {
    const {
      instructions,
      capabilities,
      cache,
      pageSize = 1000,
      limits,
      onError,
      name,
      version,
      title,
      description,
      icons,
      websiteUrl,
    } = options ?? {}
    if (typeof name !== 'string' || typeof version !== 'string')
      throw new TypeError('createServer needs a name and a version')
    if (!(Number.isInteger(pageSize) && pageSize > 0)) throw new TypeError('pageSize must be a positive integer')
    this.info = { name, version, title, description, icons, websiteUrl }
    this.limits = limits
    this.onError = onError
    this.capabilities = { logging: {}, ...capabilities }
    const registry = <E extends Entry>(kind: ListKind, noun: string, key: string = kind) =>
      new Registry<E>({ noun, key, pageSize, cache, onChange: () => this.subscriptions.listChanged(kind) })
    this.tasks = new Tasks({
      name,
      onError,
      run: (call, round, interrupted) => {
        const work: Service = (inner) => this.tools.runInTask(inner, round, interrupted)
        return this.guards ? this.guards.serveTask(call, work) : work(call)
      },
      authorize: (call, tool) => this.guards?.authorizeTask(call, tool),
      publish: (task) => this.subscriptions.publish(taskTopic(task.taskId), 'notifications/tasks', task),
    })
    this.tools = new Tools(registry('tools', 'tool'), this.tasks, this)
    this.prompts = new Prompts(name, registry('prompts', 'prompt'))
    this.resources = new Resources(
      name,
      registry('resources', 'resource'),
      registry('resources', 'resource template', 'resourceTemplates'),
    )
    this.rules = new RegisteredRules({ tools: this.tools.registry, prompts: this.prompts.registry }, this.resources)
    if (wantsGuards(options)) this.guards = new Guards(name, options, this.rules)
    this.methods.set(DISCOVER, () => ({ capabilities: { ...this.capabilities }, instructions, ...cache }))
    this.methods.set(LISTEN, (call) => this.listen(call))
    if (capabilities?.tools) this.offerTools()
    if (capabilities?.prompts) this.offerPrompts()
    if (capabilities?.resources) this.offerResources()
    this.service = this.dispatch
  }

  tool<const Input extends Schema | undefined = undefined, const Output extends Schema | undefined = undefined>(
    name: string,
    options: ToolOptions<Input, Output>,
    handler: NoInfer<ToolHandler<Input, Output>>,
  ): Registration {
    const registration = this.guarded('tool', name, options, () =>
      this.tools.add(name, options, handler as ToolEntry['handler']),
    )
    this.offerTools()
    if (options.task) this.offerTasks()
    return registration
  }

  /** `uri` is one resource's URI, or an RFC 6570 template such as `notes://{folder}/{+path}`. */
  resource<const Uri extends string>(uri: Uri, options: ResourceOptions, handler: ResourceHandler<Uri>): Registration {
    const registration = this.guarded('resource', uri, options, () => this.resources.add(uri, options, handler))
    this.offerResources()
    return registration
  }

  prompt<const Input extends Schema | undefined = undefined>(
    name: string,
    options: PromptOptions<Input>,
    handler: NoInfer<PromptHandler<Input>>,
  ): Registration {
    const registration = this.guarded('prompt', name, options, () =>
      this.prompts.add(name, options, handler as PromptEntry['handler']),
    )
    this.offerPrompts()
    return registration
  }

  /** Answers a method beyond the specification. Give it a prefix of your own, as in `acme/search`. */
  method<const P extends Schema | undefined = undefined, const R extends Schema | undefined = undefined>(
    definition: string | MethodDefinition<P, R>,
    handler: NoInfer<MethodHandler<P, R>>,
  ): Registration {
    const { name, params, result }: MethodDefinition =
      typeof definition === 'string' ? { name: definition } : definition
    if (this.methods.has(name)) throw new TypeError(`The method "${name}" is answered already`)
    const input = checkerFor(`Method "${name}", params`, params, 'input')
    const output = checkerFor(`Method "${name}", result`, result, 'output')
    const service: Service = async (call) => {
      const { _meta, ...own } = call.params
      const checked = input ? await input.check(own) : { value: own }
      if (checked.issues) throw invalidParams(`Invalid params for ${name}: ${describeIssues(checked.issues)}`)
      const value = (await handler(checked.value as never, new HandlerContext(call, undefined, false))) ?? {}
      const sent = output ? await output.check(value) : { value }
      if (sent.issues)
        throw new TypeError(`Method "${name}" returned what its schema forbids: ${describeIssues(sent.issues)}`)
      return sent.value as Result
    }
    this.methods.set(name, service)
    return { remove: () => void (this.methods.get(name) === service && this.methods.delete(name)) }
  }

  /** Handles a notification from clients, such as `notifications/roots/list_changed` or one of your own. */
  notification(method: string, handler: (params: JsonObject, context: Context) => unknown): Registration {
    if (this.notifications.has(method)) throw new TypeError(`The notification "${method}" is handled already`)
    this.notifications.set(method, handler)
    return { remove: () => void (this.notifications.get(method) === handler && this.notifications.delete(method)) }
  }

  /** Wraps every call. Middleware added first is outermost. A call that asks passes through once per round. */
  use(middleware: Middleware): this {
    this.middleware.push(middleware)
    this.service = this.middleware.reduceRight<Service>((next, wrap) => wrap(next), this.dispatch)
    return this
  }

  /** Tells the clients that watch this resource to read it again: all of them, or those of the principal with one id. */
  resourceUpdated(uri: string, only?: { principalId?: string }): void {
    this.subscriptions.publish(resourceTopic(uri), RESOURCE_UPDATED, { uri }, only?.principalId)
  }

  /** Announces a change that no registration made, as in what a template's `list` returns. */
  listChanged(kind: ListKind): void {
    this.subscriptions.listChanged(kind)
  }

  share(announce: (announcement: Announcement) => void): Sharing {
    const { subscriptions, tasks } = this
    subscriptions.relays.add(announce)
    return {
      hear: (announcement) => subscriptions.deliver(announcement),
      task: (call, taskId) => tasks.view(call, taskId),
      busy: () => tasks.running.size > 0,
      stop: () => subscriptions.relays.delete(announce),
    }
  }

  /** A handler does work as a call does, so it is behind the same guards. Nobody can be told of a refusal. */
  onNotification(call: Call): void {
    const handler = this.notifications.get(call.method)
    if (!handler) return
    const run: Service = async (inner) => {
      await handler(inner.params, new HandlerContext(inner, undefined, false))
      return {}
    }
    const guarded = this.middleware
      .filter((each) => 'authorize' in each)
      .reduceRight<Service>(
        (next, wrap) => wrap(next),
        (inner) => (this.guards ? this.guards.serve(inner, run) : run(inner)),
      )
    const handle = async () => guarded(call)
    handle().catch((error) => error instanceof RpcError || maskError(error, this))
  }

  private guarded(noun: 'tool' | 'prompt' | 'resource', name: string, options: GuardOptions, add: () => Registration) {
    const rule = ruleOf(`${noun} ${JSON.stringify(name)}`, options)
    const registration = add()
    if (!rule) return registration
    this.guards ??= new Guards(this.info.name, this.options, this.rules)
    this.rules.add(noun === 'resource' ? 'templates' : `${noun}s`, name, rule)
    return registration
  }

  /** Guards come after middleware, so they judge the call that will really run. */
  private readonly dispatch: Service = (call) => (this.guards ? this.guards.serve(call, this.route) : this.route(call))

  private readonly route: Service = (call) => {
    const service = this.methods.get(call.method)
    if (!service) throw methodNotFound(call.method)
    return service(call)
  }

  private offerTools(): void {
    this.capabilities.tools = { listChanged: true }
    this.methods.set('tools/list', (call) => this.tools.registry.list(call))
    this.methods.set('tools/call', (call) => this.tools.call(call))
  }

  private offerTasks(): void {
    this.capabilities.extensions = { ...this.capabilities.extensions, [TASKS_EXTENSION]: {} }
    for (const verb of ['get', 'update', 'cancel'] as const)
      this.methods.set(`tasks/${verb}`, (call) => this.tasks[verb](call))
  }

  private offerPrompts(): void {
    this.capabilities.prompts = { listChanged: true }
    this.methods.set('prompts/list', (call) => this.prompts.registry.list(call))
    this.methods.set('prompts/get', (call) => this.prompts.get(call))
    this.offerCompletions()
  }

  private offerResources(): void {
    this.capabilities.resources = { listChanged: true, subscribe: true }
    this.methods.set('resources/list', (call) =>
      this.resources.list(call, (template) => this.guards?.allows(call, 'templates', template) ?? true),
    )
    this.methods.set('resources/templates/list', (call) => this.resources.templates.list(call))
    this.methods.set('resources/read', (call) => this.resources.read(call))
    this.offerCompletions()
  }

  private offerCompletions(): void {
    this.capabilities.completions = {}
    this.methods.set('completion/complete', (call) => {
      const { ref } = call.params
      if (isObject(ref) && ref.type === 'ref/prompt') return complete(call, this.prompts.find(ref.name).complete)
      if (!isObject(ref) || ref.type !== 'ref/resource')
        throw invalidParams('"ref" must have the type ref/prompt or ref/resource')
      const entry = this.resources.templates.get(ref.uri) ?? this.resources.fixed.get(ref.uri)
      if (!entry) throw resourceNotFound(String(ref.uri))
      return complete(call, entry.options.complete)
    })
  }

  private listen(call: Call): MaybePromise<Result> {
    const wanted = filterOf(call)
    const granted = listFilter((kind) => wanted[`${kind}ListChanged`] && this.capabilities[kind])
    const uris = wanted.resourceSubscriptions?.filter((uri) => this.resources.match(uri))
    if (uris?.length) granted.resourceSubscriptions = uris
    if (wanted.taskIds?.length) requireTasks(call)
    const owned = wanted.taskIds?.map((taskId) =>
      this.tasks.view(call, taskId).then(
        () => [taskId],
        () => [],
      ),
    )
    return andThen(owned && Promise.all(owned), (taskIds) =>
      this.subscriptions.hold(call, { ...granted, taskIds: taskIds?.flat() }),
    )
  }
}

export const createServer = (options: ServerOptions): Server => new Server(options)
