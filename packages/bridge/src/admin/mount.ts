// The console's routes. Until a browser asks for one, this is all of the console that is loaded.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { type Principal, RefusalError, type Servable } from '@ferrule/protocol'
import { type HttpExchange, refuseExchange } from '@ferrule/transports'
import { ADMIN } from '../access.js'
import type { Bridge } from '../bridge.js'
import { BRIDGE_INFO } from '../relay/relay.js'
import type { Site } from '../site.js'
import type { Admin } from './admin.js'

export interface ConsoleHost {
  bridge: Bridge
  stateFile: string
  allowedCommands: readonly string[]
  /** The bridge's own tokens, which are masked like a server's secrets. */
  tokens: string[]
  /** Whom the console calls servers as. Nobody, where callers need no credentials, so that it shares their processes. */
  principal(): Principal | undefined
  /** Every server, those that requests have named too. */
  sites(): Site[]
}

interface ConsoleMount {
  /** For `/admin/mcp`. */
  api: Servable
  /** Serves one of `PAGE_PATH`. */
  servePage(http: HttpExchange, path: string): void
  close(): void
}

/** What anyone may fetch. These files are the same for every bridge. */
export const PAGE_PATH = /^(?:\/console(?:\/(app\.js|app\.css|icon\.svg))?)?\/?(?:\?.*)?$/

const TYPES: Record<string, string> = {
  html: 'text/html',
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
}
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src data:; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
    "require-trusted-types-for 'script'; trusted-types 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-cache',
}

function servePage(http: HttpExchange, path: string): void {
  const file = PAGE_PATH.exec(path)?.[1] ?? 'index.html'
  const [address = ''] = http.url.split('?')
  // The page's links are relative, so that it works under any prefix that a proxy adds.
  if (file === 'index.html' && !(path && address.endsWith('/'))) {
    const parent = path || address.endsWith('/') ? '.' : `.${address.slice(address.lastIndexOf('/'))}`
    http.respond(302, undefined, { location: `${parent}/console/` })
    return
  }
  const type = `${TYPES[file.replace(/.*\./, '')]}; charset=utf-8`
  readFile(new URL(`console/${file}`, import.meta.url), 'utf8').then(
    (text) => http.respond(200, text, { ...HEADERS, 'content-type': type }),
    () => refuseExchange(http, new RefusalError(500, "The console's files are missing. Install Ferrule again")),
  )
}

/** Puts the changes that the console has stored in force. */
export async function mountConsole(host: ConsoleHost): Promise<ConsoleMount> {
  if (existsSync(host.stateFile)) await new (await import('./edits.js')).EditsFile(host).load()
  let loading: Promise<Admin> | undefined
  const api: Servable = {
    info: BRIDGE_INFO,
    async service(call) {
      if (call.principal !== ADMIN) throw new RefusalError(403, "This needs the bridge's admin token")
      loading ??= import('./admin.js').then(({ Admin }) => new Admin(host))
      return (await loading).serve(call)
    },
    onError: (error, reference) => host.bridge.onError(error, reference),
  }
  return { api, servePage, close: () => void loading?.then((admin) => admin.close()) }
}
