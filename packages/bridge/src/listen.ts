import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { lookup } from 'node:dns/promises'
import { FerruleError } from '@ferrule/jsonrpc'
import { type Principal, RefusalError, type Servable } from '@ferrule/protocol'
import { bridgeProof, type HttpExchange, type HttpRequest, refuseExchange } from '@ferrule/transports'
import { isLoopbackAddress, type Listening, type ListenOptions, listen } from '@ferrule/transports/node'
import type { Bridge } from './bridge.js'
import { RequestedCommands } from './requested-commands.js'

export interface BridgeListenOptions
  extends Pick<ListenOptions, 'host' | 'basePath' | 'tls' | 'http2' | 'allowedOrigins' | 'allowedHosts'> {
  /** Default: 3001. With 0 the system picks one. */
  port?: number
  /** What callers must send. Its holders are one principal. Beyond loopback, this or the config's keys are required. */
  token?: string
  /** What starting a command by request needs. Default: a random one. */
  adminToken?: string
  /** The commands that a request may name, exactly. Default: npx, node, python and python3; beyond loopback, none. */
  allowedCommands?: readonly string[]
}

export interface BridgeListening extends Listening {
  /** Undefined if no command may be named. */
  readonly adminToken: string | undefined
}

const DEFAULT_COMMANDS = ['npx', 'node', 'python', 'python3']
const MAX_COMMAND_BYTES = 64 * 1024
/** Anyone on this machine can ask for a proof of the admin token, and try guesses against it at leisure. */
const MIN_ADMIN_TOKEN_LENGTH = 16
const ADMIN: Principal = { id: 'admin' }

const digest = (text: string) => createHash('sha256').update(text).digest()
const holds = (request: HttpRequest, token: string) =>
  timingSafeEqual(digest(request.header('authorization') ?? ''), digest(`Bearer ${token}`))

async function bindsLoopback(host: string): Promise<boolean> {
  try {
    return (await lookup(host, { all: true })).every(({ address }) => isLoopbackAddress(address))
  } catch (cause) {
    throw new FerruleError('listen_failed', `Cannot listen on "${host}": it is no address of this machine`, { cause })
  }
}

/** Serves a bridge with its own routes: each server alone, their status, and the commands that requests name. */
export async function listenBridge(bridge: Bridge, options: BridgeListenOptions): Promise<BridgeListening> {
  const { token, host = '127.0.0.1', adminToken = randomBytes(24).toString('base64url') } = options
  if (token === '' || host === '')
    throw new TypeError(`The ${token === '' ? 'token' : 'host'} is empty. Is its variable set?`)
  const loopback = await bindsLoopback(host)
  if (adminToken.length < MIN_ADMIN_TOKEN_LENGTH)
    throw new TypeError(`The admin token needs ${MIN_ADMIN_TOKEN_LENGTH} characters or more`)
  if (token === adminToken)
    throw new TypeError("The callers' token must differ from the admin token, which can run commands")
  if (!loopback && token === undefined) {
    throw new TypeError(
      `Other machines can reach ${host}, so callers need credentials. Set --token or MCP_BRIDGE_TOKEN, or give keys in the config`,
    )
  }
  const { settings } = bridge
  // Without credentials, every caller of a loopback port is taken for the operator.
  if (loopback && token === undefined && !options.allowedHosts?.length) {
    settings.explains = true
    if (settings.callerRoots === 'none') settings.callerRoots = 'own'
  }
  const allowed = options.allowedCommands ?? (loopback ? DEFAULT_COMMANDS : [])
  const commands = new RequestedCommands(allowed, { ...settings, explains: true, callerRoots: 'all' }, (site) =>
    listening.unmount(site, 0),
  )

  function authenticate(request: HttpRequest): Principal | undefined {
    const path = request.url.slice(basePath.length)
    if (loopback && path.startsWith('/proof?')) return undefined
    const forAdmin = path.startsWith('/commands')
    if (!forAdmin && token === undefined) return undefined
    if (holds(request, adminToken)) return ADMIN
    if (!forAdmin && holds(request, token as string)) return { id: 'token' }
    throw new RefusalError(401, forAdmin ? 'Starting a command needs the admin token' : 'Send the token', {
      headers: { 'www-authenticate': 'Bearer' },
    })
  }

  function mount(prefix: string): Servable | undefined {
    const [, kind, name = ''] = /^\/(servers|commands)\/([^/]+)$/.exec(prefix) ?? []
    try {
      return kind === 'commands' ? commands.get(name) : kind ? bridge.server(decodeURIComponent(name)) : undefined
    } catch {
      return undefined
    }
  }

  function register(http: HttpExchange): void {
    http.readBody(MAX_COMMAND_BYTES, (body) => {
      try {
        if (typeof body !== 'string') throw body
        http.respond(200, JSON.stringify({ id: commands.register(JSON.parse(body)) }))
      } catch (error) {
        refuseExchange(http, error instanceof RefusalError ? error : new RefusalError(400, 'The body is not JSON'))
      }
    })
  }

  function onRequest(http: HttpExchange, path: string, principal: Principal | undefined): boolean {
    const reply = (body: object) => http.respond(200, JSON.stringify(body), { 'cache-control': 'no-store' })
    if (path === '/servers' && http.method === 'GET') {
      const explains = settings.explains || principal === ADMIN
      reply({ servers: bridge.status().map((status) => (explains ? status : { ...status, error: undefined })) })
    } else if (path === '/commands' && http.method === 'POST' && principal === ADMIN) register(http)
    else if (path === '/proof' && loopback && allowed.length > 0) {
      const nonce = /[?&]nonce=([\w-]{16,128})$/.exec(http.url)?.[1]
      if (!nonce) return false
      bridgeProof(adminToken, listening.port, nonce).then((proof) => reply({ proof }))
    } else return false
    return true
  }

  const listening = await listen(bridge, {
    ...options,
    host,
    port: options.port ?? 3001,
    authenticate,
    mount,
    onRequest,
  })
  const basePath = new URL(listening.url).pathname.slice(0, -'/mcp'.length)
  return {
    ...listening,
    adminToken: allowed.length > 0 ? adminToken : undefined,
    close: (timeoutMs) => listening.close(timeoutMs).then(() => commands.close()),
  }
}
