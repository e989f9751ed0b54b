// A hub for one command, which starts only the servers that it needs.
import { createHub, type Hub, type ServerStatus } from '@ferrule/client'
import type { ServerConfig } from '@ferrule/client/config'
import { type MaybePromise, unlessAborted } from '@ferrule/jsonrpc'
import { reach } from '../outbound.js'
import { usageError } from './command.js'
import type { Setup } from './servers.js'
import { type CliTarget, serverNamed } from './target.js'
import { report, showStatus } from './terminal.js'

const MIN_GRACE_MS = 250
const MAX_GRACE_MS = 2000

/** A hub in which nothing has started yet. A command is short, so no server is tried twice. */
export async function openHub(target: CliTarget, { outbound, client, questions, signal, only }: Setup): Promise<Hub> {
  const { config, file } = target
  const { connectTimeoutMs, onStderr, onLog, onDiagnostic, ...shared } = client
  const routes = new Map<string, Awaited<ReturnType<typeof reach>>>()
  const servers: [string, ServerConfig][] = []
  for (const name of only ?? Object.keys(config.servers)) {
    const server = serverNamed(target, name)
    if (only && !server.enabled) throw usageError(`The server "${name}" is disabled in ${file}`)
    if (server.enabled && !server.error) routes.set(name, await reach(server, outbound, name))
    const startupTimeoutMs = connectTimeoutMs ?? server.startupTimeoutMs
    // The hub keeps a deferred server's catalogue, from which the next command learns where a tool is.
    servers.push([name, { ...server, startupTimeoutMs, deferred: true, required: false }])
  }
  return createHub(
    { ...config, servers: Object.fromEntries(servers), retryAttempts: 0 },
    {
      ...questions,
      signal,
      lazy: true,
      auth: false,
      cache: file === undefined ? false : undefined,
      client(name) {
        const [target, route] = routes.get(name) ?? []
        return { ...shared, ...route, target, ...(connectTimeoutMs && { connectTimeoutMs }) }
      },
      onStderr: onStderr && ((text, { server }) => onStderr(text.replace(/^(?=.)/gm, () => `[${server}] `))),
      onLog: onLog && ((log, { server }) => onLog({ ...log, logger: server })),
      onDiagnostic: (text, { server }) => onDiagnostic?.(server === undefined ? text : `[${server}] ${text}`),
    },
  )
}

export const inState = (hub: Hub, state: ServerStatus['state']): string[] =>
  hub
    .status()
    .filter((server) => server.state === state)
    .map(({ name }) => name)

/** Starts these servers unless they have been tried. Waits for them all, or until `enough` and a little longer. */
export async function startServers(
  hub: Hub,
  signal: AbortSignal,
  names = inState(hub, 'idle'),
  enough: () => MaybePromise<boolean> = () => false,
): Promise<void> {
  const since = performance.now()
  for (const name of names) if (hub.status(name).state === 'idle') hub.reconnect(name).catch(() => {})
  let wake = () => {}
  const unwatch = hub.on('mcp.server.connection.changed', () => wake())
  let timer: NodeJS.Timeout | undefined
  let late = false
  try {
    for (let starting = inState(hub, 'connecting'); starting.length > 0; starting = inState(hub, 'connecting')) {
      if (late) return report(`ferrule: Not waiting for ${starting.join(', ')} to start`)
      showStatus(`Waiting for ${starting.join(', ')}…`)
      const changed = new Promise<void>((resolve) => (wake = resolve))
      if (!timer && (await enough())) {
        // A twin with the same names, such as a second database, takes about as long to start.
        const graceMs = Math.min(MAX_GRACE_MS, Math.max(MIN_GRACE_MS, performance.now() - since))
        timer = setTimeout(() => {
          late = true
          wake()
        }, graceMs)
      }
      await unlessAborted(changed, signal)
    }
  } finally {
    unwatch()
    clearTimeout(timer)
    showStatus('')
  }
}
