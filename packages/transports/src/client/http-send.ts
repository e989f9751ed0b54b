import { FerruleError, messageOf } from '@ferrule/jsonrpc'

export type HeaderReader = (name: string) => string | undefined

export interface OutgoingRequest {
  url: URL
  method: string
  headers: Record<string, string>
  body: string | undefined
}

/** Takes one response as it arrives. After an abort nothing more is called. */
export interface ResponseSink {
  head(status: number, header: HeaderReader): void
  /** `buffered` says that the platform held the body back until it was whole. */
  data(chunk: Uint8Array, buffered?: boolean): void
  /** Called once: at the end of the body, or with the failure that cut the exchange short. */
  end(error?: unknown): void
}

/** Sends one request, follows no redirect, and returns what aborts it. Node and fetch each have one. */
export type HttpSend = (request: OutgoingRequest, sink: ResponseSink) => () => void

const NEVER_CONNECTED =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|SELF_SIGNED|UNABLE_TO_|EPROTO|ERR_SSL|ERR_PROXY/

function whyNotConnected(code: string, reason: string | undefined): string {
  if (/wrong.version.number|packet.length.too.long/i.test(`${reason}`))
    return 'The server does not speak TLS at this port. Check the scheme and the port of the URL'
  const remedy = /SELF_SIGNED|UNABLE_TO_/.test(code)
    ? 'To trust a private certificate, name its file in NODE_EXTRA_CA_CERTS (--ca)'
    : code.includes('CERT')
      ? "Check the address, and the server's certificate"
      : 'Check the address, and that the server is running'
  return `Cannot connect (${reason}). ${remedy}`
}

/** Tells a request that never left from one that may have been carried out. */
export function networkError(thrown: unknown): FerruleError {
  const cause = ((thrown as Error | undefined)?.cause ?? thrown) as { code?: string } | undefined
  const reason = messageOf(cause) || cause?.code
  // A browser reports a refused origin as it does a server that is down.
  const hint = 'document' in globalThis ? '. Check that the server is running, and that it allows this origin' : ''
  const code = `${cause?.code}`
  return NEVER_CONNECTED.test(code)
    ? new FerruleError('connect_failed', whyNotConnected(code, reason), { cause })
    : new FerruleError('connection_lost', `The connection failed (${reason})${hint}`, { cause })
}

export const fetchSend =
  (fetcher: typeof fetch = (input, init) => fetch(input, init)): HttpSend =>
  ({ url, method, headers, body }, sink) => {
    const controller = new AbortController()
    const { signal } = controller
    async function exchange(): Promise<void> {
      const response = await fetcher(url.href, { method, headers, body, signal, redirect: 'manual' })
      if (signal.aborted) return
      // A browser hides where a redirect leads. The one that can be guessed adds or removes a trailing slash.
      if (response.type === 'opaqueredirect') {
        const path = url.pathname.endsWith('/') ? url.pathname.slice(0, -1) : `${url.pathname}/`
        sink.head(307, (name) => (name === 'location' ? url.origin + path + url.search : undefined))
        return
      }
      sink.head(response.status, (name) => response.headers.get(name) ?? undefined)
      // Some mobile runtimes give a body only once it is whole.
      const reader = response.body?.getReader?.()
      if (!reader) {
        const text = await response.text()
        if (!signal.aborted) sink.data(new TextEncoder().encode(text), text !== '')
        return
      }
      while (!signal.aborted) {
        const { done, value } = await reader.read()
        if (done) return
        if (!signal.aborted) sink.data(value)
      }
      await reader.cancel()
    }
    exchange().then(
      () => signal.aborted || sink.end(),
      (error) => signal.aborted || sink.end(networkError(error)),
    )
    return () => controller.abort()
  }
