import { andThen, FerruleError, type MaybePromise } from '@ferrule/jsonrpc'
import { HEADER_NAME, type TransportEvents } from '@ferrule/protocol'
import type { Authorizer } from './authorizer.js'
import type { HeaderReader } from './http-send.js'

type HeaderMap = Record<string, string>

export interface CredentialOptions {
  /** Sent with every request. A function is called for each. */
  headers?: HeaderMap | (() => MaybePromise<HeaderMap>)
  auth?: Authorizer
}

const MAX_CHALLENGES = 5

/** Checks headers here, because the platform's own errors quote the value, which may be a secret. */
function normalize(headers: HeaderMap | undefined): HeaderMap {
  const entries = Object.entries(headers ?? {}).map(([name, value]) => {
    const text = typeof value === 'string' ? value.trim() : undefined
    if (HEADER_NAME.test(name) && text !== undefined && !/[^\t -~\x80-\xff]/.test(text))
      return [name.toLowerCase(), text]
    throw new FerruleError(
      'invalid_header',
      `The header "${name.replace(/[^\w-].*/s, '…')}" needs a plain name, and a value of one line of Latin-1 text`,
    )
  })
  return Object.fromEntries(entries)
}

/** What one connection sends to prove who it is, over HTTP or a WebSocket's upgrade. */
export class Credentials {
  /** The server's address, without any user name or password. */
  readonly url: URL
  /** Set once the connection is saying goodbye, which is not worth a login. */
  closing = false
  private readonly fixed: HeaderMap
  private readonly lifetime = new AbortController()

  constructor(
    address: URL,
    private readonly options: CredentialOptions,
    private readonly events: TransportEvents,
  ) {
    this.url = new URL(address)
    this.fixed = normalize(typeof options.headers === 'function' ? undefined : options.headers)
    if (address.username || address.password) {
      const bytes = `${address.username}:${address.password}`.replace(/%(\w\w)/g, (_, hex) =>
        String.fromCharCode(Number.parseInt(hex, 16)),
      )
      this.fixed.authorization ??= `Basic ${btoa(bytes)}`
      this.url.username = this.url.password = ''
    }
  }

  /** The headers for one request, and the part of them that the authorizer gave. */
  headers(url: URL, method: string): MaybePromise<{ all: HeaderMap; sent?: HeaderMap }> {
    const { headers, auth } = this.options
    if (typeof headers !== 'function' && !auth) return { all: this.fixed }
    return andThen(typeof headers === 'function' ? headers() : undefined, (computed) =>
      andThen(auth?.headers(this.request(url, method)), (sent) => ({
        all: { ...this.fixed, ...normalize(computed), ...normalize(sent) },
        sent,
      })),
    )
  }

  mayChallenge(status: number, attempt: number): boolean {
    if (this.closing) return false
    return (status === 401 || status === 403) && attempt <= MAX_CHALLENGES && this.options.auth?.challenge !== undefined
  }

  /** Resolves with whether to send the request again. */
  async challenge(
    url: URL,
    method: string,
    status: number,
    header: HeaderReader,
    sent: HeaderMap | undefined,
    attempt: number,
  ): Promise<boolean> {
    const release = this.events.hold()
    try {
      const challenge = { ...this.request(url, method), status: status as 401 | 403, header, sent: sent ?? {}, attempt }
      return (await this.options.auth?.challenge?.(challenge)) ?? false
    } finally {
      release()
    }
  }

  /**
   * Puts a refusal that came as a message to the authorizer. Its author may be a server behind a bridge, which must not
   * choose where to log in, so the challenge is made here and has only the scopes.
   */
  async stepUp(status: 401 | 403, scopes: readonly string[], sent?: HeaderMap): Promise<boolean> {
    const scope = scopes.filter((each) => /^[!#-[\]-~]+$/.test(each)).join(' ')
    if (!scope || !this.mayChallenge(status, 1)) return false
    const challenge = `Bearer ${status === 403 ? 'error="insufficient_scope", ' : ''}scope="${scope}"`
    const header: HeaderReader = (name) => (name === 'www-authenticate' ? challenge : undefined)
    return this.challenge(this.url, 'POST', status, header, sent, 1)
  }

  close(): void {
    this.lifetime.abort()
  }

  private request(url: URL, method: string) {
    const overHttp = ({ href }: URL) => href.replace(/^ws/, 'http')
    return { server: overHttp(this.url), url: overHttp(url), method, signal: this.lifetime.signal }
  }
}
