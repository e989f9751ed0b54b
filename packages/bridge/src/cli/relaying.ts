// What `serve` and `stdio` have in common.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { BridgeOptions } from '../bridge.js'
import { type Invocation, usageError } from './command.js'
import { type CliTarget, outboundOf, SINGLE, TARGET_FLAGS } from './target.js'
import { report } from './terminal.js'

export const RELAY_FLAGS = {
  ...TARGET_FLAGS,
  root: { value: 'DIRECTORY', many: true, help: 'Give legacy servers this root, and never those of callers' },
  verbose: { short: 'v', env: 'MCP_BRIDGE_VERBOSE', help: 'Log each call, with its outcome and time but no arguments' },
  'log-format': {
    value: 'text|json',
    env: 'MCP_BRIDGE_LOG_FORMAT',
    help: 'With json, each line of the log is an object',
  },
  otel: { env: 'MCP_BRIDGE_OTEL', help: 'Report to the OpenTelemetry SDK that node --import has registered' },
} as const

async function loadTelemetry(): Promise<BridgeOptions['telemetry']> {
  const { propagation } = await import('@opentelemetry/api').catch(() => {
    throw usageError('--otel needs the @opentelemetry/api package. Install it beside @ferrule/bridge')
  })
  if (propagation.fields().length === 0)
    throw usageError('--otel needs an OpenTelemetry SDK. Register one first, with NODE_OPTIONS="--import ./setup.mjs"')
  return (await import('../otel.js')).telemetry()
}

export async function bridgeOptionsOf(
  invocation: Invocation<typeof RELAY_FLAGS>,
  target: CliTarget | undefined,
): Promise<BridgeOptions> {
  const { root, verbose, otel, 'log-format': logFormat = 'text' } = invocation.flags
  if (logFormat !== 'text' && logFormat !== 'json') throw usageError('--log-format must be text or json')
  return {
    ...outboundOf(invocation),
    ...(target?.file === undefined
      ? { target: target?.config.servers[SINGLE] }
      : { config: target.config, watch: true }),
    roots: root?.map((directory) => ({ uri: pathToFileURL(resolve(directory)).href })),
    verbose,
    logFormat,
    telemetry: otel ? await loadTelemetry() : undefined,
    onLog: report,
  }
}

/** Stops gracefully on the first signal, and at once on the second. Exiting ends any process that is left. */
export function onStopSignal(stop: () => Promise<unknown>): void {
  let stopping = false
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (stopping) process.exit(1)
      stopping = true
      stop().then(() => process.exit(0))
    })
  }
}
