// The four transports, beneath the layer that forgives: text goes out as it is given, and all that comes back is shown.
import type { Agent } from 'node:http'
import { FerruleError, isObject, type JsonObject, LineDecoder, tooLarge } from '@ferrule/jsonrpc'
import { resolveLimits, type TransportEvents } from '@ferrule/protocol'
import { type Authorizer, HttpClient, websocketDialer } from '@ferrule/transports/client'
import { type ChildOptions, nodeSend, nodeSockets, startChild } from '@ferrule/transports/client/node'
import type { RuleId } from './rules.js'

export interface Remote {
  kind: 'streamable-http' | 'sse' | 'websocket'
  url: URL
  headers: Record<string, string>
  auth?: Authorizer
  agent?: Agent
}
export type Address = Remote | { kind: 'stdio'; child: ChildOptions }

const MAX_LINES = 12
const SHOWN_HEADERS = ['content-type', 'mcp-session-id', 'www-authenticate']
export const SESSION = 'mcp-session-id'

/** One thing that was sent, and what came of it. */
export class Exchange {
  readonly lines: string[] = []
  response?: JsonObject
  /** The last progress that was reported for it. */
  progress = -Infinity
  /** Whether a subscription has begun. */
  acknowledged = false
  status?: number
  header: (name: string) => string | undefined = () => undefined
  /** The body of an HTTP response that is no event stream. */
  body = ''
  streamed = false
  /** Whether an event stream began with an id and no data. */
  primed?: boolean
  /** Where, and after how long, a stream that has ended can be taken up. */
  resume?: { id: string; afterMs: number }
  /** Whether the HTTP response is over. */
  ended = false
  failure?: unknown
  abort = (): void => {}

  constructor(
    readonly method: string,
    readonly id?: unknown,
  ) {}

  get result(): JsonObject | undefined {
    return isObject(this.response?.result) ? this.response.result : undefined
  }

  get error(): JsonObject | undefined {
    return !this.result && isObject(this.response?.error) ? this.response.error : undefined
  }

  get refused(): boolean {
    return this.status !== undefined && this.status >= 300
  }

  /** What came back, in a few words that are the same from run to run. */
  get outcome(): string {
    const body = this.result ? 'a result' : this.error && `the error ${JSON.stringify(this.error.code)}`
    if (!body) return this.status ? `HTTP ${this.status}` : 'no answer'
    return this.refused ? `HTTP ${this.status} and ${body}` : body
  }

  /** Keeps the first lines and the last. */
  log(line: string): void {
    this.lines[Math.min(this.lines.length, MAX_LINES - 1)] = line
  }
}

interface WireEvents {
  /** `via` is the HTTP exchange that brought it. */
  text(text: string, via?: Exchange): void
  expect(rule: RuleId, holds: boolean, message: string, lines: readonly string[]): void
  /** Something has happened that a waiter may care for. */
  changed(): void
  closed(error: unknown): void
}

export interface Wire {
  /** `method` and `headers` apply to Streamable HTTP. */
  send(text: string | undefined, exchange: Exchange, headers: Record<string, string>, method?: string): void
  /** Closes a process's stdin. */
  end?(): void
  close(): Promise<void> | void
}

const limits = resolveLimits()

function transportEvents(events: WireEvents): TransportEvents {
  const ignore = () => {}
  return {
    limits,
    message: (text) => events.text(text),
    closed: events.closed,
    expired: events.closed,
    refused: ignore,
    failed: ignore,
    diagnostic: ignore,
    isPending: () => true,
    hold: () => ignore,
  }
}

function stdioWire(options: ChildOptions, events: WireEvents): Wire {
  const { maxMessageBytes } = limits
  const overflow = () => events.closed(tooLarge(maxMessageBytes))
  const lines = new LineDecoder({ maxMessageBytes, onLine: events.text, onOversize: overflow, onFlood: overflow })
  const child = startChild(options, {
    onExit(error) {
      lines.end()
      events.closed(error)
    },
  })
  const strict = new TextDecoder('utf-8', { fatal: true })
  child.stdout.on('data', (chunk: Buffer) => {
    let valid = true
    try {
      strict.decode(chunk, { stream: true })
    } catch {
      valid = false
    }
    events.expect('utf8', valid, 'stdout holds bytes that are not UTF-8', valid ? [] : [`< ${chunk}`])
    lines.push(chunk)
  })
  return {
    send(text, exchange) {
      exchange.log(`> ${text}`)
      child.stdin.write(`${text}\n`)
    },
    end: () => child.stdin.end(),
    close: child.close,
  }
}

function socketWire({ url, headers, auth, agent }: Remote, events: WireEvents): Wire {
  const address = new URL(url.href.replace(/^http/, 'ws').replace(/#.*/, ''))
  const socket = websocketDialer(address, { headers, auth }, nodeSockets(agent))(transportEvents(events))
  return {
    send(text = '', exchange) {
      exchange.log(`> ${text}`)
      socket.send(text)
    },
    close: () => socket.close(),
  }
}

type OnEvent = (event: { type: string; data: string; id: string }, base: URL) => void

function httpOf({ url, headers, auth, agent }: Remote, events: WireEvents) {
  const createSend = () => nodeSend(url.protocol === 'https:', agent)
  const client = new HttpClient(url, { headers, auth, createSend }, transportEvents(events))
  function request(
    method: string,
    text: string | undefined,
    exchange: Exchange,
    given: Record<string, string>,
    onEvent: OnEvent,
    to?: URL,
  ): void {
    const own = Object.entries(given).map(([name, value]) => `, ${name}: ${name === SESSION ? '***' : value}`)
    exchange.log(`> ${method}${own.join('')}`)
    if (text !== undefined) exchange.log(`> ${text}`)
    Object.assign(exchange, { status: undefined, ended: false, resume: undefined })
    const head = ({ status, header, parser }: typeof call) => {
      if (exchange.status !== undefined || status === 0) return
      Object.assign(exchange, { status, header, streamed: !!parser })
      const shown = SHOWN_HEADERS.filter(header).map((name) => `, ${name}: ${name === SESSION ? '***' : header(name)}`)
      exchange.log(`< HTTP ${status}${shown.join('')}`)
      events.changed()
    }
    const standard: Record<string, string> =
      method === 'POST'
        ? { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
        : { accept: 'text/event-stream' }
    const call: ReturnType<HttpClient['request']> = client.request(
      method,
      { ...standard, ...given },
      text,
      {
        head,
        event: (event) => onEvent(event, call.url),
        done(_, failure) {
          head(call)
          const { parser, text: body } = call
          Object.assign(exchange, { body, failure, ended: true })
          if (parser?.lastEventId) exchange.resume = { id: parser.lastEventId, afterMs: parser.retry ?? 1000 }
          if (body.trim() && !failure) events.text(body, exchange)
          events.changed()
        },
      },
      to,
    )
    exchange.abort = () => call.abort()
  }
  return { request, close: () => client.close() }
}

const MAX_EVENT_IDS = 10_000

function streamableWire(remote: Remote, events: WireEvents): Wire {
  const { request, close } = httpOf(remote, events)
  const eventIds = new Set<string>()
  return {
    send(text, exchange, headers, method = 'POST') {
      // An event without an id carries the one before it.
      let last = headers['last-event-id'] ?? ''
      request(method, text, exchange, headers, ({ type, data, id }) => {
        exchange.primed ??= id !== '' && data === ''
        if (id !== last && id !== '') {
          events.expect('http-event-id', !eventIds.has(id), 'Two events have the same id', [
            ...exchange.lines,
            `< id: ${id}`,
          ])
          if (eventIds.size < MAX_EVENT_IDS) eventIds.add(id)
        }
        last = id
        if (type === 'message' && data !== '') events.text(data, exchange)
      })
    },
    close,
  }
}

function sseWire(remote: Remote, events: WireEvents): Wire {
  const stream = new Exchange('GET')
  let endpoint: URL | undefined
  const waiting: [string | undefined, Exchange][] = []
  const { request, close } = httpOf(remote, {
    ...events,
    // Messages come on the stream alone. The body of a POST's response is only a receipt, or a refusal.
    text: (text, via) => (via?.refused ? events.text(text, via) : undefined),
    changed() {
      if (stream.ended) {
        for (const [, exchange] of waiting) Object.assign(exchange, { status: stream.status, header: stream.header })
        events.closed(
          stream.failure ??
            new FerruleError(
              'connection_lost',
              stream.streamed ? 'The event stream ended' : `GET got ${stream.outcome}, and no event stream`,
            ),
        )
      }
      events.changed()
    },
  })
  const post = (text: string | undefined, exchange: Exchange) => request('POST', text, exchange, {}, () => {}, endpoint)
  request('GET', undefined, stream, {}, ({ type, data }, base) => {
    if (endpoint) return type === 'message' && data !== '' ? events.text(data) : undefined
    const named = type === 'endpoint' && URL.canParse(data, base) ? new URL(data, base) : undefined
    events.expect('sse-endpoint', !!named, 'The first event is not an endpoint', [
      ...stream.lines,
      `< event: ${type}, data: ${data}`,
    ])
    if (!named) return
    if (named.origin !== base.origin)
      return events.closed(
        new FerruleError(
          'redirect_refused',
          `The server asks for messages at another origin, ${named.origin}, which gets none`,
        ),
      )
    endpoint = named
    for (const held of waiting.splice(0)) post(...held)
  })
  return { send: (text, exchange) => (endpoint ? post(text, exchange) : waiting.push([text, exchange])), close }
}

export function openWire(address: Address, events: WireEvents): Wire {
  if (address.kind === 'stdio') return stdioWire(address.child, events)
  return { 'streamable-http': streamableWire, sse: sseWire, websocket: socketWire }[address.kind](address, events)
}
