import type { Agent } from 'node:http'
import type { RemoteServerConfig, ServerConfig } from '@ferrule/client/config'
import type { NodeRouteOptions, Target } from '@ferrule/client/node'
import { FerruleError } from '@ferrule/jsonrpc'
import type { LoginTokens } from './login-tokens.js'
import { isLoopbackName } from './loopback.js'

/** How all servers are started and reached. */
export interface Outbound {
  /** Given to every command, beside the safe base environment. A server's own `env` wins. */
  env?: Record<string, string>
  /** Give commands the whole environment, less the bridge's own tokens and its Redis URL. */
  inheritEnv?: boolean
  /** PEM certificates to trust, beside Node's own and `NODE_EXTRA_CA_CERTS`. */
  ca?: readonly string[]
}

/** A bridge also keeps track of the tokens that it uses. */
export interface Reaching extends Outbound {
  loginTokens?: LoginTokens
}

/** Secrets, and the state file, whose changes a child that is Ferrule too would lay over its own config. */
const OWN_VARIABLES = {
  MCP_BRIDGE_TOKEN: undefined,
  MCP_BRIDGE_ADMIN_TOKEN: undefined,
  MCP_BRIDGE_REDIS: undefined,
  MCP_BRIDGE_STATE: undefined,
}

/** What honours `HTTPS_PROXY`, `HTTP_PROXY`, `NO_PROXY` and extra certificates, if any of them applies. */
export async function agentFor(address: string, { ca }: Outbound): Promise<Agent | undefined> {
  const url = new URL(address.replace(/^ws/i, 'http'))
  const secure = url.protocol === 'https:'
  const { Agent } = secure ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http')
  // Naming any certificate replaces all of Node's, so they are named too.
  const trust =
    secure && ca?.length ? { ca: [...process.getBuiltinModule('node:tls').getCACertificates(), ...ca] } : undefined
  const options = { keepAlive: true, timeout: 4000, ...trust }
  // A proxy's loopback is not ours.
  const local = isLoopbackName(url.hostname)
  const mayProxy = !local && Object.keys(process.env).some((name) => /^(https?|all)_proxy$/i.test(name))
  const proxy = mayProxy && (await import('proxy-from-env')).getProxyForUrl(url.href)
  if (!proxy) return trust && new Agent(options)
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy))
    throw new FerruleError('invalid_option', 'The proxy in the environment must be an http or https URL')
  // Node tunnels only TLS, and many proxies drop an upgrade that is not in a tunnel.
  if (/^ws:/i.test(address)) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options)
  const { href } = new URL(proxy)
  return new Agent({ ...options, proxyEnv: { HTTP_PROXY: href, HTTPS_PROXY: href } })
}

/** How a remote server is reached, with the tokens of `ferrule login`. `name` is its name in a config file. */
async function remoteOptions(server: RemoteServerConfig, outbound: Reaching, name?: string): Promise<NodeRouteOptions> {
  const { url, headers, transport } = server
  const ownCredentials =
    Object.keys(headers).some((name) => name.toLowerCase() === 'authorization') || /^\w+:\/\/[^/?#]*@/.test(url)
  const auth = ownCredentials ? undefined : (await import('./logins.js')).unattendedLogins(server, outbound, name)
  return { headers, transport, auth, agent: await agentFor(url, outbound) }
}

/** The arguments of `connect` for a configured server. */
export async function reach(
  server: ServerConfig,
  outbound: Reaching,
  name?: string,
): Promise<[Target, NodeRouteOptions]> {
  if (server.error) throw new FerruleError('invalid_config', server.error.message)
  if (server.transport !== 'stdio') return [server.url, await remoteOptions(server, outbound, name)]
  const { command, args, cwd } = server
  return [
    { command, args, cwd, env: { ...OWN_VARIABLES, ...outbound.env, ...server.env }, inheritEnv: outbound.inheritEnv },
    {},
  ]
}
