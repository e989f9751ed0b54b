import { randomBytes } from 'node:crypto'
import { type Principal, RefusalError, type Servable } from '@ferrule/protocol'
import { type HttpExchange, type HttpRequest, refuseExchange } from '@ferrule/transports'
import { bridgeProof } from '@ferrule/transports/client'
import { type Listening, type ListenOptions, listen } from '@ferrule/transports/node'
import { ADMIN, accessControl, TOKEN_HOLDER } from './access.js'
import { mountConsole, PAGE_PATH } from './admin/mount.js'
import { DEFAULT_COMMANDS } from './allowed-commands.js'
import type { Bridge } from './bridge.js'
import type { Exposure } from './exposure.js'
import { METRICS_TYPE } from './observe/metrics.js'
import { RequestedCommands } from './requested-commands.js'

export interface BridgeListenOptions
  extends Pick<ListenOptions, 'host' | 'basePath' | 'tls' | 'http2' | 'allowedOrigins' | 'allowedHosts'> {
  /** Default: 3001. With 0 the system picks one. */
  port?: number
  /** What callers must send. Its holders are one principal. Beyond loopback, this or the config's keys are required. */
  token?: string
  /** What the console needs, and starting a command by request. Default: a random one. */
  adminToken?: string
  /** The commands that a request may name, exactly. Default: npx, node, python and python3; beyond loopback, none. */
  allowedCommands?: readonly string[]
  /** Serve the web console at /console/. `stateFile` keeps the changes that are made in it. */
  console?: { stateFile: string }
  /** The URL of a Redis that joins this bridge to its other instances. */
  redis?: string
}

export interface BridgeListening extends Listening {
  /** Undefined if there is no console, and no command may be named. */
  readonly adminToken: string | undefined
}

const MAX_COMMAND_BYTES = 64 * 1024
/** Anyone on this machine can ask for a proof of the admin token and try guesses against it, so a short one gives none. */
const MIN_PROVABLE_LENGTH = 16

/** Serves a bridge with its own routes: each server alone, their status, and the commands that requests name. */
export async function listenBridge(
  bridge: Bridge,
  options: BridgeListenOptions,
  exposure: Exposure,
): Promise<BridgeListening> {
  const store =
    options.redis === undefined
      ? undefined
      : await (await import('@ferrule/server/redis')).redisStore(options.redis, { onLog: bridge.log })
  try {
    const listening = await serveRoutes(bridge, { ...options, store }, exposure)
    return { ...listening, close: (timeoutMs) => listening.close(timeoutMs).finally(() => store?.close()) }
  } catch (error) {
    await store?.close()
    throw error
  }
}

async function serveRoutes(
  bridge: Bridge,
  options: BridgeListenOptions & Pick<ListenOptions, 'store'>,
  { host, loopback }: Exposure,
): Promise<BridgeListening> {
  const { token, adminToken = randomBytes(24).toString('base64url') } = options
  const { settings, policy } = bridge
  const allowed = options.allowedCommands ?? (loopback ? DEFAULT_COMMANDS : [])
  const trusting = {
    ...settings,
    explains: true,
    callerRoots: 'all' as const,
    get tap() {
      return settings.tap
    },
  }
  const commands = new RequestedCommands(allowed, trusting, (site) => listening.unmount(site, 0))
  const admin =
    options.console &&
    (await mountConsole({
      bridge,
      stateFile: options.console.stateFile,
      allowedCommands: allowed,
      tokens: [adminToken, token ?? ''],
      principal: () => (token !== undefined || policy.authenticate ? ADMIN : undefined),
      sites: () => [...bridge.sites.values(), ...commands.byId.values()],
    }))

  let proves = false
  let basePath = ''

  function audienceOf({ method, url }: HttpRequest): 'anyone' | 'callers' | 'admin' {
    if (url.startsWith('/commands', basePath.length)) return 'admin'
    if (admin && url.startsWith('/admin', basePath.length)) return 'admin'
    if (method !== 'GET' || !url.startsWith(basePath)) return 'callers'
    // A browser cannot send a token when it opens a page.
    if (admin && PAGE_PATH.test(url.slice(basePath.length))) return 'anyone'
    return proves && url.startsWith('/proof?', basePath.length) ? 'anyone' : 'callers'
  }
  const authenticate = accessControl({ policy, token, adminToken, audienceOf })

  function mount(prefix: string): Servable | undefined {
    if (prefix === '/admin') return admin?.api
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

  /** They name every server and tool, also those that a config's rules hide from a caller. */
  function serveMetrics(http: HttpExchange, principal: Principal | undefined): void {
    if (!bridge.metrics) throw new RefusalError(404, 'This bridge keeps no metrics. Start it with --metrics')
    if (principal !== ADMIN && principal !== TOKEN_HOLDER && (policy.authenticate || !loopback))
      throw new RefusalError(403, "Metrics need the bridge's token or its admin token")
    http.respond(200, bridge.metrics.text(bridge.status()), {
      'content-type': METRICS_TYPE,
      'cache-control': 'no-store',
    })
  }

  function onRequest(http: HttpExchange, path: string, principal: Principal | undefined): boolean {
    const reply = (body: object) => http.respond(200, JSON.stringify(body), { 'cache-control': 'no-store' })
    if (path === '/servers' && http.method === 'GET') {
      const explains = settings.explains || principal === ADMIN
      reply({ servers: bridge.status().map((status) => (explains ? status : { ...status, error: undefined })) })
    } else if (path === '/metrics' && http.method === 'GET') serveMetrics(http, principal)
    else if (path === '/commands' && http.method === 'POST' && principal === ADMIN) register(http)
    else if (admin && http.method === 'GET' && PAGE_PATH.test(path)) admin.servePage(http, path)
    else if (path === '/proof' && proves) {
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
    // It starts servers and tells how they are, so it is for callers only.
    async ready(request) {
      await authenticate(request)
      return bridge.ready()
    },
  })
  basePath = new URL(listening.url).pathname.slice(0, -'/mcp'.length)
  // Pages look on 127.0.0.1. Were the bridge on another address, whoever had its port there could pass its proof on.
  const sought = loopback && new URL(listening.url).hostname === '127.0.0.1'
  proves = sought && allowed.length > 0 && adminToken.length >= MIN_PROVABLE_LENGTH
  return {
    ...listening,
    adminToken: admin || allowed.length > 0 ? adminToken : undefined,
    close(timeoutMs) {
      if (admin) admin.close()
      return listening.close(timeoutMs).then(() => commands.close())
    },
  }
}
