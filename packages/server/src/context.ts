import { invalidParams, isObject, type JsonObject, type MaybePromise } from '@ferrule/jsonrpc'
import {
  type Call,
  type ClientFacts,
  ELICIT,
  type FormValues,
  InnerExchange,
  isModern,
  LOG,
  type LogLevel,
  lackedCapability,
  mayAskForInput,
  missingCapability,
  needsSessions,
  type Params,
  PROGRESS,
  type Principal,
  type Question,
  ROOTS,
  type Root,
  SAMPLE,
  type SampleParams,
  type SampleResult,
} from '@ferrule/protocol'
import { createChecker, describeIssues, type Infer, type Schema } from '@ferrule/protocol/schema'
import { checkElicitation, type Elicitation, formOf } from './form.js'
import { hasRole, hasScopes, stepUp } from './guards/access.js'
import { checkScopes } from './guards/rule.js'
import { NO_MEMORY, Round } from './round.js'

export type Answer<Content> =
  { action: 'accept'; content: Content } | { action: 'decline' | 'cancel'; content?: undefined }

/** A handler's way to its caller. Call its methods on it: `ctx.progress(1)`. */
export interface Context {
  /** Aborts when the caller cancels. */
  readonly signal: AbortSignal
  /** What the client says of itself. It is not verified. */
  readonly client: Readonly<ClientFacts>
  readonly principal: Principal | undefined
  /** The request's whole params, with its `_meta`. */
  readonly params: Readonly<Params>
  /** Reads a header of the HTTP request, by its lower-case name. */
  header(name: string): string | undefined
  /** For scopes that depend on the arguments. Unless the caller has them all, it throws what tells it to step up. */
  requireScopes(...scopes: string[]): void
  /** Whether the caller would pass the guard `roles: [role]`. A local caller with no principal has every role. */
  hasRole(role: string): boolean

  /** `progress` must rise with each call. Awaiting it holds the handler back while the caller is not reading. */
  progress(progress: number, total?: number, message?: string): Promise<void>
  /** Reaches the caller only if it asked for logs of this level. */
  log(level: LogLevel, data: unknown, logger?: string): Promise<void>
  /** Sends the caller a notification of your own. */
  notify(method: string, params?: JsonObject): Promise<void>
  /** Frees a legacy HTTP connection during a long call. The client comes back for the rest. */
  releaseConnection(): void

  /** Whether the client has declared that it can answer this kind of question. */
  canAsk(kind: 'form' | 'url' | 'sample' | 'roots'): boolean
  /** Asks the user. The handler stops here and runs again with the answer, so put earlier side effects in `step`. */
  elicit<const S extends Schema>(key: string, form: { message: string; schema: S }): Promise<Answer<Infer<S>>>
  elicit(key: string, question: { message: string; url?: string }): Promise<Answer<FormValues>>
  /** Asks the client's model, in the way that `elicit` asks the user. A string is one user message. */
  sample(key: string, request: string | SampleParams): Promise<SampleResult>
  roots(key?: string): Promise<Root[]>
  /** Runs `work` in the first round that reaches it, and gives its result, through JSON, in the later ones. */
  step<T>(key: string, work: () => MaybePromise<T>): Promise<T>
  /** In a tool with `task: { manual: true }`, goes on as a task from here, if the client takes tasks. */
  startTask(): Promise<void>
}

const PROBES: Record<string, Question> = {
  form: { method: ELICIT },
  url: { method: ELICIT, params: { mode: 'url' } },
  sample: { method: SAMPLE },
  roots: { method: ROOTS },
}
const READY = /* @__PURE__ */ Promise.resolve()
const DEFAULT_MAX_TOKENS = 1024
/** How long, and for how many notifications, a handler may keep the event loop. Some runtimes stop the clock meanwhile. */
const TURN_MS = 20
const TURN_NOTIFICATIONS = 4096
const progressSoFar = /* @__PURE__ */ new WeakMap<object, number>()

/** A handler may make several of these before it awaits one, and the rest must not count as unhandled. */
function tolerant<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {})
  return promise
}

const badAnswer = (key: string, fault: string) => invalidParams(`The answer to "${key}" is not valid: ${fault}`)

export class HandlerContext implements Context {
  private turn: { end: number; left: number } | undefined = undefined

  constructor(
    private readonly call: Call,
    /** Made when it is first needed. */
    public round: Round | undefined,
    private readonly mayStartTask: boolean,
  ) {}

  get signal(): AbortSignal {
    return this.call.signal
  }

  get client(): ClientFacts {
    return this.call.client
  }

  get principal(): Principal | undefined {
    return this.call.principal
  }

  get params(): Params {
    return this.call.params
  }

  header(name: string): string | undefined {
    return this.call.exchange.header(name.toLowerCase())
  }

  requireScopes(...scopes: string[]): void {
    checkScopes('Scopes', scopes)
    if (!hasScopes(this.call, { scopes })) throw stepUp(this.call, scopes)
  }

  hasRole(role: string): boolean {
    return hasRole(this.call, { roles: [role] })
  }

  progress(progress: number, total?: number, message?: string): Promise<void> {
    let { exchange } = this.call
    while (exchange instanceof InnerExchange) exchange = exchange.outer
    // Over a legacy session all the rounds share one token, and its progress must rise across them too.
    if (!exchange.wantsProgress || !(progress > (progressSoFar.get(exchange) ?? -Infinity))) return this.paced(READY)
    progressSoFar.set(exchange, progress)
    return this.notify(PROGRESS, { progress, total, message })
  }

  log(level: LogLevel, data: unknown, logger?: string): Promise<void> {
    return this.notify(LOG, { level, logger, data: data ?? null })
  }

  notify(method: string, params?: JsonObject): Promise<void> {
    const { exchange } = this.call
    return this.paced(exchange.notify(method, params) ? READY : exchange.drained())
  }

  releaseConnection(): void {
    this.call.exchange.release()
  }

  canAsk(kind: 'form' | 'url' | 'sample' | 'roots'): boolean {
    const probe = PROBES[kind]
    if (!probe) throw new TypeError(`ctx.canAsk takes one of ${Object.keys(PROBES).join(', ')}`)
    return lackedCapability(probe, this.client.capabilities) === undefined
  }

  elicit(key: string, question: Elicitation): Promise<Answer<never>> {
    const ask = async () => {
      const { message, schema, url } = checkElicitation(question)
      const checker = schema && createChecker(schema, 'input')
      const params =
        url === undefined
          ? { mode: 'form', message, requestedSchema: formOf(checker?.jsonSchema) }
          : { mode: 'url', message, url }
      const { action, content } = this.ask(key, { method: ELICIT, params })
      if (action === 'decline' || action === 'cancel') return { action }
      if (action !== 'accept') throw badAnswer(key, '"action" must be accept, decline or cancel')
      const checked = (await checker?.check(content ?? {})) ?? { value: {} }
      if (checked.issues) throw badAnswer(key, describeIssues(checked.issues))
      return { action, content: checked.value }
    }
    return tolerant(ask() as Promise<Answer<never>>)
  }

  sample(key: string, request: string | SampleParams): Promise<SampleResult> {
    const ask = async () => {
      const params =
        typeof request === 'string'
          ? { messages: [{ role: 'user', content: { type: 'text', text: request } }], maxTokens: DEFAULT_MAX_TOKENS }
          : request
      if (!Array.isArray(params?.messages) || typeof params.maxTokens !== 'number')
        throw new TypeError('ctx.sample takes a key, and then a string or { messages, maxTokens }')
      const answer = this.ask(key, { method: SAMPLE, params })
      if (![answer.content].flat().every((block) => isObject(block) && typeof block.type === 'string')) {
        throw badAnswer(key, '"content" must be a content block, or an array of them')
      }
      return answer as SampleResult
    }
    return tolerant(ask())
  }

  roots(key = 'roots'): Promise<Root[]> {
    const ask = async () => {
      const { roots } = this.ask(key, { method: ROOTS, params: {} })
      if (Array.isArray(roots) && roots.every((root) => typeof root?.uri === 'string')) return roots as Root[]
      throw badAnswer(key, '"roots" must be an array of objects with a "uri"')
    }
    return tolerant(ask())
  }

  step<T>(key: string, work: () => MaybePromise<T>): Promise<T> {
    return tolerant(this.currentRound().step(key, work))
  }

  startTask(): Promise<void> {
    return this.mayStartTask ? tolerant((async () => this.currentRound().startTask())()) : READY
  }

  /** A loop that awaits only settled promises would starve timers and I/O, and so never learn that it was cancelled. */
  private paced(room: Promise<void>): Promise<void> {
    const now = performance.now()
    this.turn ??= { end: now + TURN_MS, left: TURN_NOTIFICATIONS }
    if (now < this.turn.end && this.turn.left-- > 0) return room
    this.turn = undefined
    return new Promise((resolve) => setTimeout(resolve))
  }

  private currentRound(): Round {
    this.round ??= new Round(NO_MEMORY, this.params.inputResponses ?? undefined)
    return this.round
  }

  private ask(key: string, question: Question): JsonObject {
    const { method, client, session, exchange } = this.call
    if (!mayAskForInput(method))
      throw new TypeError(`Only tools, prompts and resources can ask the client, and this is ${method}`)
    if (exchange.aborted) throw exchange.reason
    if (!isModern(client.revision) && !session) throw needsSessions('Asking the client')
    const lacked = lackedCapability(question, client.capabilities)
    if (lacked) throw missingCapability(lacked)
    const answer = this.currentRound().ask(key, question)
    if (isObject(answer)) return answer
    throw badAnswer(key, 'it must be an object')
  }
}
