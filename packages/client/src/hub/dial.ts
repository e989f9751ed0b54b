import { type Cancellation, FerruleError, startTimer, unlessAborted } from '@ferrule/jsonrpc'
import { hasCode, type Tool } from '@ferrule/protocol'
import { Client } from '../client.js'
import type { RemoteServerConfig, StdioServerConfig } from '../config/types.js'
import type { ClientOptions } from '../options.js'
import type { Route } from '../target.js'
import { handshakeMs } from './handshake.js'
import { type HubOptions, type HubPlatform, handlersFor } from './options.js'

export interface Dial {
  name: string
  config: StdioServerConfig | RemoteServerConfig
  options: HubOptions
  platform: HubPlatform
  connectionTimeoutMs: number
  /** Whether the headers that a helper printed may have expired. */
  stale: boolean
  /** The last connection's route, whose knowledge of transport and era spares a probe. */
  previous: Route | undefined
  /** The hub's own listeners and middleware. The host's are kept beside them. */
  hooks: Required<Pick<ClientOptions, 'onConnection' | 'onNotification' | 'onDiagnostic' | 'middleware'>>
  attempt: Cancellation
}

/** Starts or reaches one server and lists its tools, under one deadline. If it fails, nothing is left running. */
export async function dial(plan: Dial): Promise<{ client: Client; route: Route; tools: Tool[] }> {
  const { name, options, platform, hooks, attempt } = plan
  let { config } = plan
  const { startupTimeoutMs } = config
  const { target, ...own } = options.client?.(name, config) ?? {}
  const connectTimeoutMs = handshakeMs(config, plan.connectionTimeoutMs)
  const hurried = connectTimeoutMs < startupTimeoutMs
  let remote: ClientOptions = {}
  if (config.url !== undefined) {
    if (plan.stale && platform.refreshHeaders)
      config = await unlessAborted(platform.refreshHeaders(name, config, options), attempt)
    const authorize = options.auth ?? platform.auth
    const auth = authorize ? await unlessAborted(Promise.resolve(authorize(name, config)), attempt) : undefined
    remote = { headers: config.headers, transport: config.transport, auth }
  }
  const both =
    <Args extends unknown[]>(first: (...args: Args) => void, second?: (...args: Args) => void) =>
    (...args: Args) => {
      first(...args)
      return second?.(...args)
    }
  const clientOptions: ClientOptions = {
    name,
    connectTimeoutMs,
    ...handlersFor(name, options),
    ...remote,
    ...own,
    signal: attempt.signal,
    onConnection: both(hooks.onConnection, own.onConnection),
    onNotification: both(hooks.onNotification, own.onNotification),
    onDiagnostic: both(hooks.onDiagnostic, own.onDiagnostic),
    middleware: [...(own.middleware ?? []), ...hooks.middleware],
  }
  const route = platform.route(target ?? (config.url === undefined ? config : config.url), clientOptions)
  route.known = plan.previous?.known
  const since = performance.now()
  const client = await Client.open(route, clientOptions).catch((error) => {
    if (!hasCode(error, 'timeout') || own.connectTimeoutMs) throw error
    throw new FerruleError(
      'timeout',
      error.message.replace('connectTimeoutMs', hurried ? 'connection_timeout_ms' : 'startup_timeout_ms'),
    )
  })
  // Only a login can outlast the handshake's deadline, and a person's time does not count.
  const spent = performance.now() - since
  const late = () =>
    attempt.cancel(
      new FerruleError('timeout', `${name} did not list its tools within ${startupTimeoutMs} ms (startup_timeout_ms)`),
    )
  const timer = startTimer(late, spent > connectTimeoutMs ? startupTimeoutMs : startupTimeoutMs - spent)
  try {
    return { client, route, tools: await client.listTools({ signal: attempt.signal, timeoutMs: 2 * startupTimeoutMs }) }
  } catch (error) {
    await client.close()
    throw error
  } finally {
    clearTimeout(timer)
  }
}
