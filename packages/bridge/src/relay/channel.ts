import { Connection, followTask, type Route } from '@ferrule/client/node/relay'
import { type Cancellation, detach, isObject, methodNotFound, Roster, RpcError } from '@ferrule/jsonrpc'
import {
  allPages,
  answerRounds,
  bindTool,
  Call,
  type ClientFacts,
  changedList,
  Exchange,
  excerpt,
  hasCode,
  isModern,
  isQuestion,
  type Limits,
  LOG,
  McpErrorCode,
  type Middleware,
  mayAskForInput,
  type Params,
  type Question,
  RESOURCE_UPDATED,
  REVISION_HEADER,
  type Result,
  ROOTS,
  type Root,
  type SessionHandle,
  TASKS_EXTENSION,
  type Task,
} from '@ferrule/protocol'
import { type Habits, NEEDS_FRESH, Turns } from './turns.js'

interface ChannelOptions {
  route: Route
  limits: Limits
  connectTimeoutMs: number
  /** What a legacy server is told of its client. */
  client: ClientFacts
  /** The one legacy session that this channel serves, if it is not shared. */
  session: SessionHandle | undefined
  /** The operator's roots, which answer in place of any caller. */
  roots: readonly Root[] | undefined
  habits: Habits
  /** The bridge has only one caller. */
  oneCaller: boolean
  outbound: Middleware | undefined
  log(text: string): void
  /** The process has ended, or the channel failed to open. */
  onLost(error: Error): void
}

const BARRIER_TIMEOUT_MS = 5000
const RELIST_MS = 1000
const RELATED_TASK = 'io.modelcontextprotocol/related-task'
const URL_STEP_DONE = 'notifications/elicitation/complete'

const patient = (timeoutMs: number) => Object.assign(new Exchange(), { timeoutMs })

/** One process, or one connection to a remote server. It works out whom the server's questions and logs are for. */
export class Channel {
  readonly connection: Connection
  readonly isProcess: boolean
  /** Whether the handshake is done. */
  ready = false
  modern = false
  /** Whether callers are asked by this channel, live, and so modern ones need their calls parked. */
  asks = false
  onIdle: (() => void) | undefined = undefined
  /** Takes a call whose questions this channel could not tell from those of a cancelled one. */
  onSpent: ((call: Call) => Promise<Result>) | undefined = undefined
  private readonly calls = new Roster<Call>()
  private turns: Turns | undefined = undefined
  private listing: Promise<unknown> | undefined = undefined
  private listAfter = 0
  private readonly forward: (call: Call) => Promise<Result>

  constructor(private readonly options: ChannelOptions) {
    const { route, limits, client, connectTimeoutMs, log } = options
    const direct = (call: Call) => this.connection.serve(call)
    const wrapped = options.outbound?.(direct)
    this.forward = wrapped ? async (call) => wrapped(call) : direct
    this.isProcess = route.ways[0]?.kind === 'stdio'
    this.connection = new Connection(route, {
      client,
      limits,
      connectTimeoutMs,
      preferred: client.revision,
      verbatim: true,
      // A remote server is redialled unseen. Whether to restart a process is the relay's decision.
      reconnect: !this.isProcess,
      onQuestion: (question, signal, via) => this.ask(question, signal, via),
      onNotification: (method, params, via) => this.pass(method, params, via),
      onLateAnswer: (exchange) => this.turns?.answeredLate(exchange),
      onDiagnostic: log,
      onEvent: (event) => {
        if (event.type === 'connected') this.adapt()
        else if (event.type === 'disconnected' && this.isProcess) options.onLost(event.error)
      },
    })
  }

  get busy(): boolean {
    return this.calls.size > 0
  }

  /** Whether the server is at work on no call, though some may wait for their callers. */
  get parked(): boolean {
    return !!this.turns && !this.turns.working && this.calls.values().every(({ method }) => mayAskForInput(method))
  }

  /** Forwards a call that has an end. */
  serve(call: Call): Promise<Result> {
    this.calls.add(call)
    const done = () => this.calls.delete(call) && this.calls.size === 0 && this.onIdle?.()
    const result = call.method === 'tools/call' ? this.callTool(call) : this.send(call)
    result.then(done, done)
    if (!this.turns) return result
    return result.catch((error) => (error === NEEDS_FRESH && this.onSpent ? this.onSpent(call) : Promise.reject(error)))
  }

  private adapt(): void {
    const { client, session, habits, oneCaller } = this.options
    const { elicitation, sampling, roots } = client.capabilities
    const link = this.connection.latest
    this.ready = true
    this.modern = !!link && isModern(link.server.revision)
    this.asks = !this.modern && !!(elicitation || sampling || (roots && !this.options.roots))
    // Over Streamable HTTP too, since many servers ask on the GET stream and not on the call's own.
    if (!this.asks || session) return
    const barrier = async () => {
      await new Promise(setImmediate)
      await this.connection.latest?.serve(new Call('ping', {}, client, patient(BARRIER_TIMEOUT_MS))).catch(() => {})
    }
    this.turns ??= new Turns(habits, barrier, oneCaller)
  }

  private send(call: Call): Promise<Result> {
    return this.turns && mayAskForInput(call.method) ? this.turns.run(call, this.forward) : this.forward(call)
  }

  private callTool(call: Call, listed = false): Promise<Result> {
    const { catalogue } = this.connection
    const modernCaller = isModern(call.client.revision)
    // A tool's schemas say which headers a modern caller owes, and whether a legacy one needs the output wrapped.
    const needsSchema = modernCaller ? call.exchange.header(REVISION_HEADER) !== undefined : this.modern
    if (needsSchema && !catalogue.current && !listed && performance.now() >= this.listAfter)
      return this.list(call).then(() => this.callTool(call, true))
    try {
      const tool = needsSchema && catalogue.get(call.params.name)
      if (tool) bindTool(call, tool)
    } catch (error) {
      // A server's misuse of x-mcp-header is not its caller's fault.
      if (error instanceof RpcError) return Promise.reject(error)
    }
    return this.modern && !modernCaller
      ? this.send(call).catch((error) => this.runAsTask(call, error))
      : this.send(call)
  }

  private list(origin: Call): Promise<unknown> {
    const page = (params: Params) =>
      this.forward(origin.with({ method: 'tools/list', params, exchange: patient(10_000) }))
    const began = performance.now()
    this.listing ??= allPages('tools', page)
      .catch(() => {
        // Calls go on unchecked meanwhile, so a server that is slow to fail holds them up for a tenth of the time at most.
        this.listAfter = performance.now() + Math.max(RELIST_MS, 9 * (performance.now() - began))
      })
      .finally(() => {
        this.listing = undefined
      })
    return this.listing
  }

  /** A legacy caller cannot take a task, so where a tool runs only as one, the bridge follows it for the caller. */
  private async runAsTask(origin: Call, error: unknown): Promise<Result> {
    const data = hasCode(error, McpErrorCode.MissingCapability) ? (error as RpcError).data : undefined
    const required = isObject(data) ? (data.requiredCapabilities as ClientFacts['capabilities']) : undefined
    if (!required?.extensions?.[TASKS_EXTENSION]) throw error
    const { client } = origin
    const extensions = { ...client.capabilities.extensions, [TASKS_EXTENSION]: {} }
    const call = origin.with({ client: { ...client, capabilities: { ...client.capabilities, extensions } } })
    const result = await answerRounds(this.forward, call, await this.forward(call), this.options.limits.maxInputRounds)
    if (result.resultType !== 'task') return result
    let failure: Task['error']
    const note = (task: Task) => {
      failure = task.status === 'failed' ? detach(task, 'error') : undefined
    }
    return followTask(this.forward, call, result as Task, note).catch((error) => {
      // The task's own error still has its text.
      const own = error instanceof RpcError && error.code === failure?.code && error.message === failure.message
      throw own ? Object.assign(error, { toJSON: () => failure }) : error
    })
  }

  private async ask(question: Question, signal: Cancellation, via: Call | undefined): Promise<Result> {
    const { session, roots, client } = this.options
    if (question.method === ROOTS && (roots || !client.capabilities.roots)) {
      if (roots) return { roots }
      throw methodNotFound(ROOTS)
    }
    if (session) {
      // Every call is the session's, so any stream will do. The call's own is best, and is there without a GET.
      const carrier = via ?? (this.calls.size === 1 || !session.connected ? this.calls.values().at(-1) : undefined)
      const parent =
        carrier && (via || question.method !== ROOTS || !session.connected) ? carrier.exchange.ask : undefined
      return (parent ?? session.ask.bind(session))(question, signal)
    }
    if (!isQuestion(question.method)) throw methodNotFound(question.method)
    // A task asks after its call has ended, so the question is for whoever awaits that task's result.
    const task = question.params?._meta?.[RELATED_TASK]
    if (isObject(task) && !via) {
      const awaits = ({ method, params }: Call) => method === 'tasks/result' && params.taskId === task.taskId
      via = this.calls.values().find(awaits)
    }
    if (this.turns && (via ? mayAskForInput(via.method) : !isObject(task))) return this.turns.ask(question, signal, via)
    if (via?.exchange.ask) return via.exchange.ask(question, signal)
    throw new RpcError(-32603, 'The bridge has no caller that this question could be for')
  }

  private pass(method: string, params: Params | undefined, via: Call | undefined): void {
    const { session, oneCaller, log } = this.options
    // This comes long after its question, so a running call does not show whose it is. Modern callers have no use for it.
    if (method === URL_STEP_DONE && !session && !via?.session) return
    // A modern server logs only for calls that asked it to.
    const running = via
      ? [via]
      : this.calls.values().filter((call) => !this.modern || method !== LOG || call.client.logLevel)
    const last = running.at(-1)
    const sameCaller = last?.session && running.every((call) => call.session === last.session)
    // A modern caller hears of changes only through a subscription.
    const change = changedList(method) || method === RESOURCE_UPDATED
    const unasked = change && last && isModern(last.client.revision)
    const mayBeStray = !via && !session && !oneCaller && this.connection.latest?.hasStrays
    if (last && !unasked && !mayBeStray && (running.length === 1 || sameCaller)) last.notify(method, params)
    else if (session) session.notify(method, params)
    else if (!change)
      log(
        method === LOG
          ? `${excerpt(String(params?.level), 20)}: ${excerpt(JSON.stringify(params?.data ?? null), 1000)}`
          : `Dropped ${excerpt(method)}, which names no call`,
      )
  }
}
