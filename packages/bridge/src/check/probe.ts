// One connection in one revision: it sends what a step asks for, and matches what comes back.
import {
  composed,
  FerruleError,
  isObject,
  type JsonObject,
  messageOf,
  sleep,
  startTimer,
  stringify,
} from '@ferrule/jsonrpc'
import {
  HttpError,
  hasCode,
  isModern,
  Meta,
  REVISION_HEADER,
  type Revision,
  requestHeaders,
  type Tool,
} from '@ferrule/protocol'
import { version } from '../../package.json'
import type { Findings, Verdict } from './findings.js'
import { inspectIncoming, inspectResponse, messagesIn } from './inspect.js'
import type { RuleId } from './rules.js'
import { type Address, Exchange, openWire, SESSION, type Wire } from './wire.js'

export interface ToolCall {
  name: string
  arguments: JsonObject
}

export interface Plan {
  findings: Findings
  timeoutMs: number
  connectTimeoutMs: number
  /** The only tools that may run. */
  calls: readonly ToolCall[]
  cancels: readonly ToolCall[]
  signal: AbortSignal
}

interface Variation {
  id?: string | number
  /** Laid over the usual ones. An undefined value removes one. */
  headers?: Record<string, string | undefined>
  meta?: JsonObject
  tool?: Tool
  timeoutMs?: number
}

/** Ends a step whose request went unanswered, which has been reported. */
export class Unanswered extends Error {}

const CLIENT = { name: 'ferrule-check', version }
const MAX_HELD = 1000
const MAX_RETRIES = 3

export class Probe {
  readonly modern: boolean
  /** Whether each request is an HTTP exchange of its own. */
  readonly http: boolean
  /** Unknown until the server has declared them. */
  capabilities?: JsonObject
  /** The request that costs the server least. */
  trivial: string
  initialized = false
  closed?: unknown
  /** The headers of a legacy HTTP session. */
  readonly session: Record<string, string> = {}
  /** Every request so far, by the JSON of its id. */
  readonly requests = new Map<string, Exchange>()
  /** The latest message that had no usable id. An answer without one is taken for its answer. */
  loose?: Exchange
  readonly wire: Wire
  /** Verdicts wait here until the server has shown that it speaks this revision. */
  #held: Verdict[] | undefined = []
  #wake = (): void => {}
  #nextId = 1
  #asked = 0
  #noise = 0

  constructor(
    readonly address: Address,
    readonly revision: Revision,
    readonly plan: Plan,
  ) {
    this.modern = isModern(revision)
    this.trivial = this.modern ? 'server/discover' : 'ping'
    this.http = address.kind === 'streamable-http'
    this.wire = openWire(address, {
      text: (text, via) => this.#receive(text, via),
      expect: (...verdict) => this.expect(...verdict),
      changed: () => this.#wake(),
      closed: (error) => {
        this.closed ??= error
        this.#wake()
      },
    })
  }

  expect(
    rule: RuleId,
    holds: unknown,
    message: string,
    evidence: Exchange | readonly string[],
    page?: string,
  ): boolean {
    const lines = holds ? [] : [...(evidence instanceof Exchange ? evidence.lines : evidence)]
    const verdict = { rule, revision: this.revision, message: holds ? undefined : message, lines, page }
    if (!this.#held) this.plan.findings.add(verdict)
    else if (this.#held.length < MAX_HELD) this.#held.push(verdict)
    return !!holds
  }

  /** Expects an error with this code and, over HTTP, this status. */
  expectError(rule: RuleId, subject: string, exchange: Exchange, code: number, status?: number): boolean {
    const wanted = this.http ? status : undefined
    const holds = exchange.error?.code === code && (!wanted || exchange.status === wanted)
    return this.expect(
      rule,
      holds,
      `${subject} got ${exchange.outcome}, not ${wanted ? `HTTP ${wanted} and ` : ''}${code}`,
      exchange,
    )
  }

  /** Lets this connection's verdicts into the report. */
  accept(): void {
    for (const verdict of this.#held ?? []) this.plan.findings.add(verdict)
    this.#held = undefined
  }

  declares(capability: string, flag?: string): boolean {
    const declared = this.capabilities?.[capability]
    return flag ? isObject(declared) && declared[flag] === true : !!declared
  }

  /** Resolves with whether the condition came true in time. There is one waiter at a time. */
  async until(condition: () => unknown, ms = this.plan.timeoutMs): Promise<boolean> {
    const { signal } = this.plan
    let late = false
    const wake = () => this.#wake()
    const timer = startTimer(() => {
      late = true
      wake()
    }, ms)
    signal.addEventListener('abort', wake)
    while (!condition() && !late && !this.closed && !signal.aborted) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    }
    clearTimeout(timer)
    signal.removeEventListener('abort', wake)
    signal.throwIfAborted()
    return !!condition()
  }

  /** Sends any text, or with `method` an HTTP request without a body. */
  send(text: string | undefined, exchange: Exchange, headers: Variation['headers'] = {}, method?: string): Exchange {
    const all = Object.entries({ ...this.session, ...headers }).filter(([, value]) => value !== undefined)
    this.wire.send(text, exchange, Object.fromEntries(all) as Record<string, string>, method)
    return exchange
  }

  /** The headers that mirror a message. */
  headersFor(method: string, params: JsonObject = {}, tool?: Tool): Record<string, string> {
    return this.modern && this.http ? requestHeaders(this.revision, method, params, tool) : {}
  }

  /** Makes a request without sending it. */
  compose(method: string, params?: JsonObject, { id = this.#nextId++, meta }: Variation = {}): [JsonObject, Exchange] {
    const facts = this.modern && { [Meta.revision]: this.revision, [Meta.clientInfo]: CLIENT, [Meta.capabilities]: {} }
    const _meta = { ...facts, ...(method === 'tools/call' && { progressToken: id }), ...meta }
    const exchange = new Exchange(method, id)
    this.requests.set(JSON.stringify(id), exchange)
    return [
      { jsonrpc: '2.0', id, method, params: Object.keys(_meta).length > 0 ? { ...params, _meta } : params },
      exchange,
    ]
  }

  start(method: string, params?: JsonObject, variation: Variation = {}): Exchange {
    const [message, exchange] = this.compose(method, params, variation)
    return this.send(stringify(composed(message)), exchange, {
      ...this.headersFor(method, params, variation.tool),
      ...variation.headers,
    })
  }

  /** Whether nothing more can come of an exchange. */
  settled(exchange: Exchange): boolean {
    return !!exchange.response || (exchange.ended && (this.http || exchange.refused || !!exchange.failure))
  }

  /** Sends a request, and waits for whatever comes of it. */
  async attempt(method: string, params?: JsonObject, variation: Variation = {}, retries = 0): Promise<Exchange> {
    const { timeoutMs = this.plan.timeoutMs } = variation
    const exchange = this.start(method, params, variation)
    const deadline = performance.now() + timeoutMs
    const left = () => deadline - performance.now()
    while (await this.until(() => this.settled(exchange), left())) {
      // A legacy server may hang up before the response, and have the client come back for it.
      const { response, resume } = exchange
      if (response || !resume || this.modern || resume.afterMs > left()) break
      await sleep(Math.max(resume.afterMs, 50), this.plan.signal)
      this.send(
        undefined,
        exchange,
        { [SESSION]: this.session[SESSION] ?? exchange.header(SESSION), 'last-event-id': resume.id },
        'GET',
      )
    }
    // An answer to an earlier notification would have come by now.
    if (exchange.response && this.loose?.method !== 'malformed') this.loose = undefined
    if (this.closed instanceof HttpError) exchange.status ??= this.closed.status
    if (exchange.status !== 429) return exchange
    if (retries === MAX_RETRIES)
      throw new FerruleError('rate_limited', 'The server keeps answering 429. Raise its rate limit for the check')
    await sleep(Math.min(Number(exchange.header('retry-after') ?? 1) * 1000 || 100, 60_000), this.plan.signal)
    return this.attempt(method, params, { ...variation, id: undefined }, retries + 1)
  }

  /** As `attempt`, for a request that has to be answered. */
  async ask(method: string, params?: JsonObject, variation?: Variation): Promise<Exchange> {
    const exchange = await this.attempt(method, params, variation)
    const { response, status, refused, ended } = exchange
    const cause = response ? undefined : (exchange.failure ?? this.closed)
    // Want of a login, or a limit of ours, is not the server's fault.
    if (status === 403 || (status === 401 && !cause)) throw new HttpError(status, `${method} got ${exchange.outcome}`)
    if (cause && !hasCode(cause, 'process_exited', 'connection_lost', 'connect_failed')) throw cause
    const silence = ended && this.http ? 'the HTTP response ended' : `nothing in ${this.plan.timeoutMs} ms`
    const lines = [...exchange.lines, `< (${cause ? messageOf(cause) : silence})`]
    if (!this.expect('no-response', response || refused, `${method} got no response`, lines)) throw new Unanswered()
    return exchange
  }

  /** Resolves with whether the server still answers. By then it has read all that was sent before. */
  async alive(): Promise<boolean> {
    return !!(await this.attempt(this.trivial)).response
  }

  /** Sends what has no usable id, and waits until HTTP has delivered it. */
  async tell(message: string | JsonObject, exchange: Exchange): Promise<Exchange> {
    this.loose = exchange
    const method = typeof message === 'string' || typeof message.method !== 'string' ? this.trivial : message.method
    this.send(typeof message === 'string' ? message : JSON.stringify(message), exchange, this.headersFor(method))
    if (this.http || this.address.kind === 'sse') await this.until(() => exchange.ended || exchange.response)
    return exchange
  }

  async notify(method: string, params?: JsonObject): Promise<Exchange> {
    const exchange = await this.tell({ jsonrpc: '2.0', method, params }, new Exchange(method))
    if (this.http && exchange.status && !exchange.refused) {
      const message = `A notification got ${exchange.body ? `a body, with HTTP ${exchange.status}` : exchange.outcome}`
      this.expect('http-accepted', exchange.status === 202 && exchange.body === '', message, exchange)
    }
    return exchange
  }

  /** Sends the first request. A legacy one may ask for any version. */
  async greet(protocolVersion: string = this.revision, timeoutMs = this.plan.connectTimeoutMs): Promise<Exchange> {
    const params = this.modern ? undefined : { protocolVersion, capabilities: {}, clientInfo: CLIENT }
    const exchange = await this.attempt(this.modern ? 'server/discover' : 'initialize', params, { timeoutMs })
    const id = exchange.header(SESSION)
    if (id !== undefined && this.http && !this.modern) {
      this.session[SESSION] = id
      if (id.length >= 16) this.plan.findings.secrets.add(id)
    }
    return exchange
  }

  /** Ends the handshake that `greet` began. */
  async begin(): Promise<void> {
    if (this.modern) return
    if (this.http && this.revision >= '2025-06-18') this.session[REVISION_HEADER] = this.revision
    this.initialized = true
    await this.notify('notifications/initialized')
  }

  async close(): Promise<void> {
    if (this.session[SESSION] && !this.closed) {
      const goodbye = this.send(undefined, new Exchange('DELETE'), {}, 'DELETE')
      await this.until(() => goodbye.ended, 2000).catch(() => {})
    }
    this.closed ??= new FerruleError('closed', 'The connection was closed')
    await this.wire.close()
  }

  #receive(text: string, via?: Exchange): void {
    // More noise shows nothing new, and parsing a flood of it would hold up every deadline.
    if (!via && !text.includes('"jsonrpc"') && ++this.#noise > MAX_HELD) return
    for (const message of messagesIn(this, text, via)) {
      const line = `< ${text}`
      if (!('method' in message)) this.#answer(message, line, via)
      else {
        inspectIncoming(this, message, line, via)
        // A server that asks without end gets no more answers, which would pile up.
        if ('id' in message && !this.modern && this.#asked++ < MAX_HELD) {
          const answer =
            message.method === 'ping' ? { result: {} } : { error: { code: -32601, message: 'Method not found' } }
          this.send(JSON.stringify({ jsonrpc: '2.0', id: message.id, ...answer }), new Exchange('response'))
        }
      }
    }
    this.#wake()
  }

  #answer(response: JsonObject, line: string, via?: Exchange): void {
    const { id = null } = response
    const named = this.requests.get(JSON.stringify(id))
    const retyped = () => this.requests.get(typeof id === 'string' ? id : `"${JSON.stringify(id)}"`)
    const exchange =
      (via?.refused ? via : named) ??
      (via?.method === 'GET' ? undefined : via) ??
      (id === null ? this.loose : retyped())
    if (exchange !== via) exchange?.log(line)
    const lines = exchange?.lines ?? [line]
    if (via?.method === 'GET') this.expect('http-get', via.refused, 'A response came on the GET stream', lines)
    if (exchange?.method.startsWith('notifications/'))
      this.expect('notification-answered', via?.refused, `${exchange.method} was answered`, lines)
    else if (!via?.refused && exchange?.method !== 'malformed') {
      if (exchange?.response) this.expect('response-id', false, `${exchange.method} was answered twice`, lines)
      else
        this.expect(
          'response-id',
          named,
          exchange ? 'A response has another id than its request' : 'A response has the id of no request',
          lines,
        )
    }
    if (!exchange || exchange.response) return
    exchange.response = response
    inspectResponse(this, exchange)
  }
}
