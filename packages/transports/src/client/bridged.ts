// A page cannot start a process, so it has a bridge on its own machine do that.
import { FerruleError, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { bytesOf, type Dialer, type Transport, toBase64 } from '@ferrule/protocol'
import { statusError } from './http-client.js'

export interface BridgeAccess {
  /** The bridge's admin token. */
  token: string
  /** Where the bridge is, as in `http://127.0.0.1:3001`. */
  url?: string
  /** Or else its host and port. Default: 127.0.0.1 and 3001. */
  host?: string
  port?: number
  /** Or else the ports of this machine on which to look for it. Default: 3001, 8080, 3000 and 8000. */
  ports?: readonly number[]
}

const DEFAULT_PORTS = [3001, 8080, 3000, 8000]
const PROOF_TIMEOUT_MS = 3000

/** What only a holder of the token can say. It names the port, so that another listener cannot pass it on as its own. */
export async function bridgeProof(token: string, port: number, nonce: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', bytesOf(token), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign'])
  const proof = await crypto.subtle.sign('HMAC', key, bytesOf(`ferrule bridge proof v1 ${port} ${nonce}`))
  return toBase64(new Uint8Array(proof))
}

async function locate(
  { token, url, host, port, ports = DEFAULT_PORTS }: BridgeAccess,
  fetcher: typeof fetch,
): Promise<string> {
  if (url) return url.replace(/^ws/, 'http').replace(/(\/mcp)?\/?$/, '')
  if (host || port) return `http://${host?.replace(/^[^[]*:.*:.*/, '[$&]') ?? '127.0.0.1'}:${port ?? DEFAULT_PORTS[0]}`
  const proven = ports.map(async (candidate) => {
    const base = `http://127.0.0.1:${candidate}`
    const nonce = crypto.randomUUID()
    const response = await fetcher(`${base}/proof?nonce=${nonce}`, {
      redirect: 'error',
      signal: AbortSignal.timeout(PROOF_TIMEOUT_MS),
    })
    if ((await response.json()).proof === (await bridgeProof(token, candidate, nonce))) return base
    throw new Error('The proof is wrong')
  })
  return Promise.any(proven).catch(() => {
    const remedy =
      'Run "ferrule serve --allow-origin ORIGIN" with the origin of this page, and use the token that it prints'
    throw new FerruleError(
      'connect_failed',
      `No bridge on port ${ports.join(', ')} proved that it has the admin token. ${remedy}`,
    )
  })
}

/** Asks a bridge to serve `command`, and connects to it there. Each connection finds the bridge afresh. */
export const bridgedDialer =
  (
    command: JsonObject,
    access: BridgeAccess,
    fetcher: typeof fetch,
    dial: (url: URL, headers: Record<string, string>) => Dialer,
  ): Dialer =>
  (events) => {
    const headers = { authorization: `Bearer ${access.token}` }
    let inner: Transport | undefined
    let closed = false
    async function open(): Promise<void> {
      const base = await locate(access, fetcher)
      const request = {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(command),
      }
      const response = await fetcher(`${base}/commands`, { ...request, redirect: 'error' }).catch((cause) => {
        throw new FerruleError(
          'connect_failed',
          `Cannot reach the bridge (${messageOf(cause)}). Check that it runs, and allows this origin`,
          { cause },
        )
      })
      if (!response.ok) throw statusError(response.status, await response.text(), () => undefined)
      const { id } = await response.json()
      if (!closed) inner = dial(new URL(`${base}/commands/${encodeURIComponent(id)}/mcp`), headers)(events)
    }
    const ready = open().catch(events.closed)
    return {
      kind: 'streamable-http',
      send: (...message) => (inner ? inner.send(...message) : ready.then(() => inner?.send(...message))),
      streams: {
        abandon: (id) => inner?.streams?.abandon(id),
        establish: (session) => inner?.streams?.establish(session),
        listen: async () => inner?.streams?.listen(),
      },
      async close() {
        closed = true
        await inner?.close()
      },
    }
  }
