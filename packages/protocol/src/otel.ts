// Spans and metrics by https://github.com/open-telemetry/semantic-conventions-genai/blob/main/docs/gen-ai/mcp.md
import { ErrorCode, FerruleError, isPromise, RpcError, stringify } from '@ferrule/jsonrpc'
import {
  type Attributes,
  type Context,
  context,
  type MeterProvider,
  metrics,
  propagation,
  type Span,
  SpanKind,
  SpanStatusCode,
  type TextMapGetter,
  type TracerProvider,
  trace,
} from '@opentelemetry/api'
import { version } from '../package.json'
import { type Call, InnerExchange, type Middleware, type Service } from './call.js'
import { Answering } from './era/answering.js'
import { isModern } from './era/revisions.js'
import { excerpt, HttpError } from './errors.js'
import { Labels, OTHER } from './labels.js'
import { LISTEN } from './methods.js'
import type { TransportKind } from './transport.js'
import type { Params, Result } from './types.js'

export interface TelemetryOptions {
  /** Default: the global one. */
  tracerProvider?: TracerProvider
  /** Default: the global one, which must be registered first. */
  meterProvider?: MeterProvider
  /** Put the arguments and results of tools on spans. They may hold secrets. */
  captureContent?: boolean
}

const BUCKETS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300]
const MAX_CONTENT_LENGTH = 16_384
const MASKED = new RpcError(ErrorCode.InternalError, 'Internal error')
const METHOD = 'mcp.method.name'
const REVISION = 'mcp.protocol.version'
const URI = 'mcp.resource.uri'
const ERROR = 'error.type'
const NAME_KEYS: Record<string, string> = { 'tools/call': 'gen_ai.tool.name', 'prompts/get': 'gen_ai.prompt.name' }
const HTTP = { 'network.transport': 'tcp', 'network.protocol.name': 'http' }
const NETWORKS: Record<TransportKind, Attributes> = {
  stdio: { 'network.transport': 'pipe' },
  'streamable-http': HTTP,
  sse: HTTP,
  websocket: { ...HTTP, 'network.protocol.name': 'websocket' },
  memory: {},
}

/** A peer can put any JSON in `_meta`. */
const STRINGS: TextMapGetter<Params> = {
  keys: Object.keys,
  get: (meta, key) => (typeof meta[key] === 'string' ? meta[key] : undefined),
}

const parentOf = ({ params }: Call): Context => propagation.extract(context.active(), params._meta ?? {}, STRINGS)

function carrying(params: Params, active: Context): Params {
  const carrier = {}
  propagation.inject(active, carrier)
  return Object.keys(carrier).length === 0 ? params : { ...params, _meta: { ...params._meta, ...carrier } }
}

/** A URI, or a message that may quote one, without the user name and the query, which often hold keys. */
const withoutSecrets = (text: string): string => excerpt(text.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//'), 1000)

const secondsSince = (start: number): number => (performance.now() - start) / 1000

/** One side's tracer and histograms. */
class Instruments {
  private readonly operations
  private readonly sessions
  private readonly tracer
  private readonly names = new Labels()
  private readonly errors = new Labels()

  constructor(
    private readonly side: 'client' | 'server',
    private readonly options: TelemetryOptions,
  ) {
    const meter = (options.meterProvider ?? metrics).getMeter('ferrule', version)
    const histogram = (what: string) =>
      meter.createHistogram(`mcp.${side}.${what}.duration`, {
        description: `The duration of an MCP ${what}, as the ${side} sees it`,
        unit: 's',
        advice: { explicitBucketBoundaries: BUCKETS },
      })
    this.tracer = (options.tracerProvider ?? trace).getTracer('ferrule', version)
    this.operations = histogram('operation')
    this.sessions = histogram('session')
  }

  /** Returns what to call when the session ends. Made here, it keeps nothing of the session's first call alive. */
  session(facts: Attributes, start = performance.now()): () => void {
    return () => this.sessions.record(secondsSince(start), facts)
  }

  /** Runs a call in a span. `shared` goes on the span and on the metric, and `work` may add to it until the call ends. */
  observe(
    call: Call,
    method: string,
    shared: Attributes,
    work: (span: Span, active: Context) => ReturnType<Service>,
  ): ReturnType<Service> {
    const start = performance.now()
    const { params, exchange } = call
    const nameKey = Object.hasOwn(NAME_KEYS, method) && typeof params.name === 'string' ? NAME_KEYS[method] : undefined
    const name = excerpt(nameKey ? `${method} ${params.name}` : method)
    const naming: Attributes = { [METHOD]: excerpt(method) }
    if (nameKey) naming[nameKey] = excerpt(params.name as string)
    const isTool = method === 'tools/call'
    if (isTool) shared['gen_ai.operation.name'] = 'execute_tool'
    const uri = method.startsWith('resources/') && typeof params.uri === 'string' ? params.uri : undefined

    const parent = parentOf(call)
    const ambient = trace.getSpanContext(context.active())
    const linked = this.side === 'server' && ambient && ambient.spanId !== trace.getSpanContext(parent)?.spanId
    const span = this.tracer.startSpan(
      name,
      {
        kind: this.side === 'server' ? SpanKind.SERVER : SpanKind.CLIENT,
        attributes: { ...naming, ...shared, ...(uri && { [URI]: withoutSecrets(uri) }) },
        links: linked ? [{ context: ambient }] : [],
      },
      parent,
    )
    const capture = (key: string, value: unknown) => {
      if (isTool && this.options.captureContent && value !== undefined && span.isRecording())
        span.setAttribute(`gen_ai.tool.call.${key}`, stringify(value).slice(0, MAX_CONTENT_LENGTH))
    }

    let ended = false
    const end = (failure?: string, error?: RpcError) => {
      if (ended) return
      ended = true
      exchange.unwatch(cancelled)
      const outcome = (type = failure) => type && { [ERROR]: type, ...(error && { 'rpc.response.status_code': type }) }
      span.setAttributes({ ...shared, ...outcome() })
      // Only a message that crossed the wire is quoted. Any other may hold what its caller was not told.
      const message = error && (uri ? withoutSecrets(error.message) : excerpt(error.message))
      if (failure) span.setStatus({ code: SpanStatusCode.ERROR, message })
      span.end()
      const named = this.names.admits(name, !failure)
      this.operations.record(secondsSince(start), {
        ...(named ? naming : nameKey ? { [METHOD]: method, [nameKey]: OTHER } : { [METHOD]: OTHER }),
        ...shared,
        ...outcome(failure && (this.errors.admits(failure, false) ? failure : OTHER)),
      })
    }
    // A handler that ignores its signal may never settle.
    const cancelled = (reason: unknown) => end(reason instanceof FerruleError ? reason.code : 'cancelled')
    const succeed = (result: Result) => {
      if (result?.content && !result.isError) capture('result', result.structuredContent ?? result.content)
      end(isTool && result?.isError ? 'tool_error' : undefined)
      return result
    }
    const fail = (thrown: unknown): never => {
      const error = thrown instanceof HttpError ? (thrown.cause ?? thrown) : thrown
      if (error instanceof RpcError) end(String(error.code), error)
      else if (this.side === 'server') end(String(ErrorCode.InternalError), MASKED)
      else end(error instanceof HttpError ? String(error.status) : error instanceof FerruleError ? error.code : OTHER)
      throw thrown
    }

    const active = trace.setSpan(parent, span)
    exchange.watch(cancelled)
    try {
      capture('arguments', params.arguments)
      const result = context.with(active, work, undefined, span, active)
      return isPromise(result) ? result.then(succeed, fail) : succeed(result)
    } catch (error) {
      return fail(error)
    }
  }
}

/** With `relays`, the call goes on with this span in its `_meta`, so that its parent does not depend on who sends it. */
export function serverTelemetry(options: TelemetryOptions, relays = false): Middleware {
  const instruments = new Instruments('server', options)
  const sessions = new WeakSet<object>()
  return (next) => (call) => {
    // A subscription lasts as long as its client, which says nothing of how long anything takes.
    if (call.method === LISTEN) return next(call)
    let { exchange, session } = call
    while (exchange instanceof InnerExchange) exchange = exchange.outer
    const edge = exchange instanceof Answering ? exchange : undefined
    const facts = { [REVISION]: call.client.revision, ...(edge && NETWORKS[edge.transport]) }
    if (session && !sessions.has(session)) {
      sessions.add(session)
      session.lifetime.watch(instruments.session(facts))
    }
    const method = edge?.call.method === 'initialize' ? edge.call.method : call.method
    return instruments.observe(call, method, { ...facts }, (span, active) => {
      if (edge) span.setAttribute('jsonrpc.request.id', excerpt(String(edge.id)))
      return next(relays ? call.with({ params: carrying(call.params, active) }) : call)
    })
  }
}

export function clientTelemetry(options: TelemetryOptions): Middleware {
  const instruments = new Instruments('client', options)
  const links = new WeakSet<object>()
  return (next) => (call) => {
    if (call.method === LISTEN) return next(call)
    const shared: Attributes = {}
    return instruments.observe(call, call.method, shared, async (span, active) => {
      const exchange = new InnerExchange(call.exchange)
      exchange.onSent = (link, id) => {
        const { server, transport, address, openedAt } = link
        const facts = {
          [REVISION]: server.revision,
          ...NETWORKS[transport.kind],
          ...(address && { 'server.address': address.host, 'server.port': address.port }),
        }
        Object.assign(shared, facts)
        span.setAttribute('jsonrpc.request.id', String(id))
        if (isModern(server.revision) || links.has(link)) return
        links.add(link)
        link.closed.then(instruments.session(facts, openedAt), () => {})
      }
      try {
        return await next(call.with({ params: carrying(call.params, active), exchange }))
      } finally {
        exchange.finish()
      }
    })
  }
}
