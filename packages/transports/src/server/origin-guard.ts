import { excerpt, RefusalError } from '@ferrule/protocol'
import type { HeaderMap, HttpExchange } from './http-exchange.js'

export interface OriginOptions {
  /** Origins of web pages that may call, beside the server's own, such as `https://app.example.com`. `*` allows all. */
  allowedOrigins?: readonly string[]
  /** Names by which the server may be reached, beside loopback ones, with or without a port. `*` allows all. */
  allowedHosts?: readonly string[]
}

const LOOPBACK_HOST = /^(?:localhost|[\w.-]+\.localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/i
const ADDRESS_HOST = /^(?:\d+(?:\.\d+){3}|\[[\da-f:.]+\])(?::\d+)?$/i
const EXPOSED = 'Mcp-Session-Id, MCP-Protocol-Version, WWW-Authenticate, Retry-After'

function originOf(entry: string): string {
  if (entry === '*') return entry
  const url = URL.canParse(entry) ? new URL(entry) : undefined
  if (url?.host) return `${url.protocol}//${url.host}`
  throw new TypeError(`"${entry}" in allowedOrigins is not an origin. Write it as https://app.example.com`)
}

function hostOf(entry: string): string {
  if (!entry.includes('/')) return entry.toLowerCase()
  throw new TypeError(`"${entry}" in allowedHosts is not a host. Write it as mcp.example.com`)
}

/** Keeps foreign web pages out, also when they rebind their own name to this server's address. */
export class OriginGuard {
  private readonly origins: Set<string>
  private readonly hosts: Set<string> | undefined
  /** Nearly every request repeats the Host of the one before. */
  private lastGoodHost: string | null = null

  constructor(options: OriginOptions) {
    this.origins = new Set(options.allowedOrigins?.map(originOf))
    this.hosts = options.allowedHosts?.length ? new Set(options.allowedHosts.map(hostOf)) : undefined
  }

  /** Returns the refusal, if there is one. An allowed page gets its CORS headers, on errors too. */
  check(http: HttpExchange): RefusalError | undefined {
    const host = http.header('host') ?? ''
    const origin = http.header('origin')
    if (host !== this.lastGoodHost) {
      if (this.knowsHost(host.toLowerCase())) this.lastGoodHost = host
      else if (this.hosts || (http.loopback ?? this.mayBeRebound(host, origin))) {
        return new RefusalError(
          403,
          `The host "${excerpt(host)}" is not allowed. List it in allowedHosts (--allow-host)`,
        )
      }
    }
    if (origin === undefined || origin === `http://${host}` || origin === `https://${host}`) return undefined
    if (!this.lists(origin)) {
      return new RefusalError(
        403,
        `The origin "${excerpt(origin)}" is not allowed. List it in allowedOrigins (--allow-origin)`,
      )
    }
    http.extraHeaders = {
      'access-control-allow-origin': origin,
      'access-control-expose-headers': EXPOSED,
      vary: 'Origin',
    }
    return undefined
  }

  /**
   * Where the listener's address is unknown. A page that rebinds has a name, comes over plain HTTP because the server
   * has no certificate for that name, and shows both in the Origin of every POST.
   */
  private mayBeRebound(host: string, origin: string | undefined): boolean {
    return origin === `http://${host}` && !ADDRESS_HOST.test(host) && !this.lists(origin)
  }

  private lists(origin: string): boolean {
    return this.origins.has(origin) || this.origins.has('*')
  }

  private knowsHost(host: string): boolean {
    const { hosts } = this
    return (
      LOOPBACK_HOST.test(host) ||
      (!!hosts && (hosts.has('*') || hosts.has(host) || hosts.has(host.replace(/:\d+$/, ''))))
    )
  }
}

/** The headers asked for are echoed, because `Mcp-Param-*` cannot be listed in advance. */
export const preflightHeaders = (http: HttpExchange): HeaderMap => ({
  'access-control-allow-methods': 'GET, POST, DELETE',
  'access-control-allow-headers': http.header('access-control-request-headers') ?? 'Authorization, Content-Type',
  'access-control-allow-private-network': 'true',
  'access-control-max-age': '7200',
})
