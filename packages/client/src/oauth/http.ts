import { FerruleError, isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { checkedAddress } from './addresses.js'
import { failure, printable, shown } from './errors.js'

const MAX_BYTES = 1024 * 1024
const MAX_REDIRECTS = 5

export interface HttpOptions {
  /** Replaces the global `fetch`, for a proxy or a private certificate authority. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>
  /** Origins, such as `https://sso.internal`, that may be used although they are private or lack HTTPS. */
  trustedOrigins?: string[]
  /** Milliseconds for each request to an authorization server. Default: 30,000. */
  timeout?: number
}

export interface Outgoing {
  method?: 'GET' | 'POST'
  headers?: Record<string, string>
  body?: string
  signal?: AbortSignal
  /** Leaves the body unread, since it may be an endless stream. */
  headersOnly?: boolean
}

export interface Answer {
  status: number
  ok: boolean
  headers: Headers
  /** The body, if it is a JSON object. */
  json?: JsonObject
}

async function readJson(response: Response): Promise<JsonObject | undefined> {
  let size = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length
      if (size > MAX_BYTES) throw new Error(`the answer is longer than ${MAX_BYTES} bytes`)
      stream.enqueue(chunk)
    },
  })
  const text = await new Response(response.body?.pipeThrough(limit)).text()
  try {
    const value: unknown = JSON.parse(text)
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Every request made on one server's word: each hop is checked, and time and size are bounded. */
export class Http {
  constructor(
    readonly server: URL,
    readonly options: HttpOptions,
  ) {}

  check(address: unknown, what: string): URL {
    return checkedAddress(address, what, this.server, this.options.trustedOrigins)
  }

  async send(address: unknown, what: string, request: Outgoing = {}): Promise<Answer> {
    let url = this.check(address, what)
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const answer = await this.#fetch(url, request)
      const location = answer.headers.get('location')
      if (answer.status < 300 || answer.status > 399 || !location) return answer
      const next = this.check(URL.canParse(location, url) && new URL(location, url).href, `${what}'s redirect`)
      // A POST carries secrets, so it stays within the origin that was checked against the issuer's metadata.
      if (request.method === 'POST' && (next.origin !== url.origin || answer.status < 307)) return answer
      url = next
    }
    throw failure(`${what} redirected more than ${MAX_REDIRECTS} times, last to ${shown(url)}`)
  }

  async #fetch(url: URL, { headersOnly, signal, ...init }: Outgoing): Promise<Answer> {
    const { fetch = globalThis.fetch, timeout = 30_000 } = this.options
    const deadline = AbortSignal.timeout(timeout)
    try {
      const response = await fetch(url.href, {
        ...init,
        headers: { accept: 'application/json', ...init.headers },
        redirect: 'manual',
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      })
      if (response.type === 'opaqueredirect') throw new Error('it redirects, and a browser cannot check where to')
      if (headersOnly) await response.body?.cancel()
      const { status, ok, headers } = response
      return { status, ok, headers, json: headersOnly ? undefined : await readJson(response) }
    } catch (error) {
      signal?.throwIfAborted()
      const reason = deadline.aborted ? `no answer in ${timeout} ms` : messageOf((error as Error)?.cause ?? error)
      throw new Unreachable(`Could not fetch ${shown(url)}: ${printable(reason)}`, error)
    }
  }
}

/** The request may work if it is tried again. */
export class Unreachable extends FerruleError {
  constructor(message: string, cause?: unknown) {
    super('authorization_failed', message, { cause })
  }
}

export const isTransient = ({ status }: Answer): boolean => status >= 500 || status === 429
