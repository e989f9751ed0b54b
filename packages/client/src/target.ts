import { FerruleError } from '@ferrule/jsonrpc'
import { type Dialer, excerpt, type TransportKind } from '@ferrule/protocol'
import type { LinkHost } from '@ferrule/protocol/link'
import {
  type BridgeAccess,
  bridgedDialer,
  type CredentialOptions,
  fetchSend,
  type HttpClientOptions,
  legacySseDialer,
  type SocketLoader,
  standardSockets,
  streamableDialer,
  websocketDialer,
} from '@ferrule/transports/client'
import { parseStdioUrl } from './stdio-url.js'

export interface CommandTarget {
  /** The program alone: a name on PATH, or a path. No shell reads it. */
  command: string
  args?: readonly string[]
  /** Added to a safe base environment. */
  env?: Record<string, string | undefined>
  cwd?: string
  /** Give the child the host's whole environment, secrets included. */
  inheritEnv?: boolean
}

/** An `http`, `https`, `ws`, `wss` or `stdio` URL, a command, or a transport such as `inMemory(server)`. */
export type Target = string | URL | CommandTarget | Dialer

export interface RouteOptions extends CredentialOptions {
  /** What errors call the server. Default: its address or command. */
  name?: string
  /** Default: Streamable HTTP, then HTTP+SSE, for an HTTP URL. */
  transport?: 'streamable-http' | 'sse' | 'websocket'
  /** Send HTTP through this function, and not through the platform's fastest way. */
  fetch?: typeof fetch
  /** Have this bridge start the command, as a page must. */
  bridge?: BridgeAccess
  /** Gets what a child writes to stderr, without terminal controls. */
  onStderr?(text: string): void
}

/** What differs between Node and the web. */
export interface Platform<Options extends RouteOptions = RouteOptions> {
  http(url: URL, options: Options): HttpClientOptions['createSend']
  sockets(url: URL, options: Options): SocketLoader
  command(target: CommandTarget, options: Options): Dialer
}

export const webPlatform: Platform = {
  http: (_, options) => () => ({ send: fetchSend(options.fetch) }),
  sockets: () => standardSockets,
  command() {
    throw new FerruleError(
      'invalid_target',
      'Only Node can start a command. Run "ferrule serve", and pass bridge: { token }',
    )
  },
}

/** The ways to reach one server, and what has been learnt of it. Connections to the same server share one. */
export interface Route {
  readonly label: string
  readonly address?: LinkHost['address']
  /** In the order to try them. */
  readonly ways: readonly { kind?: TransportKind; dial: Dialer }[]
  /** Whether a connection may wait for a person to log in. */
  readonly interactive: boolean
  known?: { way: number; legacy: boolean }
}

/** Queries, user names and long path segments often hold keys. */
const labelOfUrl = (url: URL): string => `${url.protocol}//${url.host}${url.pathname.replace(/[^/]{24,}/g, '…')}`

/** Of the arguments, which may hold keys, only the script or package that a launcher runs is named. */
function labelOfCommand({ command, args = [] }: CommandTarget): string {
  const launcher = /(^|[\\/])(node|npx|bunx?|deno|uvx|python3?)(\.\w+)?$/.test(command)
  const program = args[args[0] === '-y' || args[0] === '--yes' || args[0] === '-m' ? 1 : 0]
  const name = command
    .trim()
    .split(/\s+-/)[0]
    ?.replace(/.*[\\/]/, '')
  return excerpt(launcher && program && /^[@\w./][\w@./\\:-]*$/.test(program) ? `${name} ${program}` : `${name}`)
}

function bridgedWay<Options extends RouteOptions>(
  target: CommandTarget,
  bridge: BridgeAccess,
  options: Options,
  platform: Platform<Options>,
): Route['ways'][number] {
  const { command, args, cwd, env = {} } = target
  if (typeof bridge.token !== 'string' || Object.keys(env).length > 0) {
    throw new FerruleError(
      'invalid_target',
      'A command behind a bridge needs bridge: { token }, and takes no env. The bridge has --env for that',
    )
  }
  const dial = (url: URL, headers: Record<string, string>) =>
    streamableDialer(url, { headers, createSend: platform.http(url, options) })
  return { kind: 'streamable-http', dial: bridgedDialer({ command, args, cwd }, bridge, options.fetch ?? fetch, dial) }
}

export function resolveRoute<Options extends RouteOptions>(
  target: Target,
  options: Options,
  platform: Platform<Options>,
): Route {
  const route = (label: string, ...ways: Route['ways']): Route => ({
    label: options.name ?? label,
    ways,
    interactive: !!options.auth && options.auth.interactive !== false,
  })
  if (typeof target === 'function') return route('The server', { dial: target })
  const address = typeof target === 'string' || target instanceof URL ? String(target).trim() : undefined
  if (address === undefined || /^stdio:/i.test(address)) {
    const command = address === undefined ? (target as CommandTarget) : parseStdioUrl(address)
    if (typeof command?.command === 'string') {
      const way = options.bridge
        ? bridgedWay(command, options.bridge, options, platform)
        : { kind: 'stdio' as const, dial: platform.command(command, options) }
      return route(labelOfCommand(command), way)
    }
  }
  const base = address?.startsWith('/') ? globalThis.location?.href : undefined
  const url = address !== undefined && URL.canParse(address, base) ? new URL(address, base) : undefined
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) {
    throw new FerruleError(
      'invalid_target',
      'The target must be a URL that starts with http://, https://, ws://, wss:// or stdio://, or { command, args }',
    )
  }
  const port = Number(url.port || (/^(https|wss):/.test(url.protocol) ? 443 : 80))
  const remote = (...ways: Route['ways']): Route => ({
    ...route(labelOfUrl(url), ...ways),
    address: { host: url.hostname.replace(/^\[|\]$/g, ''), port },
  })
  const { transport } = options
  if (url.protocol.startsWith('ws') || transport === 'websocket') {
    const socketUrl = new URL(url.href.replace(/^http/, 'ws').replace(/#.*/, ''))
    return remote({
      kind: 'websocket',
      dial: websocketDialer(socketUrl, options, platform.sockets(url, options)),
    })
  }
  const http = { headers: options.headers, auth: options.auth, createSend: platform.http(url, options) }
  const ways = [
    { kind: 'streamable-http', dial: streamableDialer(url, http) },
    { kind: 'sse', dial: legacySseDialer(url, http) },
  ] as const
  const chosen = ways.filter(({ kind }) => kind === (transport ?? kind))
  if (chosen.length > 0) return remote(...chosen)
  throw new FerruleError('invalid_target', `Unknown transport "${transport}". Use streamable-http, sse or websocket`)
}
