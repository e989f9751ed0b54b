import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type MaybePromise, messageOf, unlessAborted } from '@ferrule/jsonrpc'
import { beginVisit, finishVisit } from '../code-flow.js'
import { failure, shown } from '../errors.js'
import type { Attempt, Flow } from '../flow.js'
import { openBrowser } from './open-browser.js'

export interface LoopbackOptions {
  /**
   * The address that a pre-registered client must use, such as `http://localhost:8976/callback`. Default: the last
   * login's, or `http://127.0.0.1:PORT/callback` on a free port.
   */
  redirectUri?: string
  /** Shows the login page, once. Default: prints its address to stderr and calls `openBrowser`. */
  open?(url: URL): MaybePromise<unknown>
  /** Milliseconds that the person has. Default: 300,000. */
  timeout?: number
}

const isListenable = (address: string): boolean =>
  URL.canParse(address) && /^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?\//.test(new URL(address).href)

async function printAndOpen(url: URL): Promise<void> {
  console.error(`To log in, open this address in a browser:\n${url.href}`)
  await openBrowser(url).catch((error) => console.error(messageOf(error)))
}

async function listenAt(server: Server, address: string): Promise<string> {
  const url = new URL(address)
  await once(server.listen(Number(url.port || 80), url.hostname === '[::1]' ? '::1' : '127.0.0.1'), 'listening')
  if (url.port !== '0') return address
  url.port = String((server.address() as AddressInfo).port)
  return url.href
}

/** Resolves to the redirect address. Only a client that can register again may move to another port. */
async function listen(server: Server, { known }: Attempt, fixed?: string): Promise<string> {
  const preferred = fixed ?? known?.redirectUri
  if (preferred && isListenable(preferred)) {
    try {
      return await listenAt(server, preferred)
    } catch (error) {
      const port = new URL(preferred).port || 80
      if (fixed || known?.source === 'given')
        throw failure(
          `The client's callback needs port ${port}: ${messageOf(error)}. Free it, or set another redirectUri`,
          error,
        )
    }
  }
  return listenAt(server, 'http://127.0.0.1:0/callback')
}

/** Logs in through the system's browser, which hands the code to a listener on this machine (RFC 8252). */
export function loopback({ redirectUri, open = printAndOpen, timeout = 300_000 }: LoopbackOptions = {}): Flow {
  if (redirectUri !== undefined && !isListenable(redirectUri))
    throw failure('The redirectUri of loopback must start with http://127.0.0.1, http://localhost or http://[::1]')
  return {
    interactive: true,
    async run(attempt) {
      const server = createServer()
      server.maxConnections = 64
      let timer: NodeJS.Timeout | undefined
      try {
        const address = await listen(server, attempt, redirectUri)
        const { url, visit } = await beginVisit(attempt, address)
        const answer = new Promise<URLSearchParams>((resolve, reject) => {
          server.on('request', ({ url: path = '' }, response) => {
            const query = new URLSearchParams(path.slice(path.indexOf('?') + 1))
            response.setHeader('content-type', 'text/plain; charset=utf-8').setHeader('cache-control', 'no-store')
            // Any web page can call this port, so only the right state may end the login.
            if (query.get('state') !== visit.state) return response.writeHead(404).end('No such login is under way.\n')
            response.once('close', () => resolve(query))
            response.end(
              `${query.has('code') ? 'Done' : 'The login failed'}. Close this tab and return to the application.\n`,
            )
          })
          const late = `Nobody finished the login at ${shown(url)} within ${timeout / 1000} s. Log in again`
          timer = setTimeout(() => reject(failure(late)), timeout)
          Promise.resolve(open(url)).catch(reject)
        })
        return await finishVisit(attempt, visit, await unlessAborted(answer, attempt.signal))
      } finally {
        clearTimeout(timer)
        server.close().closeAllConnections()
      }
    },
  }
}
