import { startTimer, type Timer } from '@ferrule/jsonrpc'
import type { Limits, Reply } from '@ferrule/protocol'
import { EventStream } from './event-stream.js'
import type { HeaderMap, HttpExchange } from './http-exchange.js'
import type { HttpSession } from './sessions.js'

export interface Accepted {
  json: boolean
  events: boolean
}

let lastAccept: string | undefined
let lastAccepted: Accepted = { json: true, events: true }

/** Which of the two reply formats an Accept header allows. The most specific range decides. */
export function accepted(header: string | undefined): Accepted {
  if (header === lastAccept) return lastAccepted
  const ranges = new Map<string, boolean>()
  for (const range of (header || '*/*').toLowerCase().split(',')) {
    ranges.set(range.replace(/;.*/, '').trim(), !/;\s*q=0(\.0*)?\s*(;|$)/.test(range))
  }
  const allows = (type: string, subtype: string) =>
    ranges.get(`${type}/${subtype}`) ?? ranges.get(`${type}/*`) ?? ranges.get('*/*') ?? false
  lastAccept = header
  lastAccepted = { json: allows('application', 'json'), events: allows('text', 'event-stream') }
  return lastAccepted
}

/** After this long a legacy call's reply becomes a stream, so that its client can resume it. */
const RESUMABLE_AFTER_MS = 250

/** The reply to one POST. `end` first gives JSON; `send` first opens SSE. Until then the status can still change. */
export class PostReply implements Reply {
  private stream: Reply | undefined = undefined
  private timer: Timer | undefined = undefined
  private ended = false

  constructor(
    private readonly http: HttpExchange,
    private readonly limits: Limits,
    private readonly accepts: Accepted,
    private readonly hasRequest: boolean,
    private readonly session?: HttpSession,
  ) {}

  get backlog(): number {
    return this.target()?.backlog ?? 0
  }

  header(name: string): string | undefined {
    return this.http.header(name)
  }

  send(text: string): boolean {
    if (this.accepts.events && !this.ended) this.open()
    return this.target()?.send(text) ?? true
  }

  drained(): Promise<void> {
    return this.target()?.drained() ?? Promise.resolve()
  }

  release(): void {
    if (this.session && this.accepts.events) this.open().release?.()
  }

  end(text?: string, status?: number, headers?: HeaderMap): void {
    this.ended = true
    if (this.timer) clearTimeout(this.timer)
    if (this.stream) this.stream.end(text)
    else if (text !== undefined && (this.accepts.json || status !== undefined))
      this.http.respond(status ?? 200, text, headers)
    else if (this.hasRequest && this.accepts.events) new EventStream(this.http, this.limits.keepAliveMs).end(text)
    else this.http.respond(202)
  }

  /** If the call has not finished yet, sees that a long wait becomes a stream, which proxies leave open. */
  watch(): void {
    if (this.ended || this.stream) return
    if (this.accepts.events)
      this.timer = startTimer(() => this.open(), this.session ? RESUMABLE_AFTER_MS : this.limits.keepAliveMs)
    else if (this.session) this.session.hold(this.http)
  }

  /** A client that takes only JSON gets the rest on its session's own stream. */
  private target(): Reply | undefined {
    return this.stream ?? (this.accepts.events ? undefined : this.session?.outlet)
  }

  private open(): Reply {
    clearTimeout(this.timer)
    this.stream ??= this.session?.open(this.http) ?? new EventStream(this.http, this.limits.keepAliveMs)
    return this.stream
  }
}
