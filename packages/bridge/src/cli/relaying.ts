// What `serve` and `stdio` have in common.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { BridgeOptions } from '../bridge.js'
import type { Invocation } from './command.js'
import { type CliTarget, outboundOf, SINGLE, TARGET_FLAGS } from './target.js'
import { report } from './terminal.js'

export const RELAY_FLAGS = {
  ...TARGET_FLAGS,
  root: { value: 'DIRECTORY', many: true, help: 'Give legacy servers this root, and never those of callers' },
  verbose: { short: 'v', env: 'MCP_BRIDGE_VERBOSE', help: 'Log each call, with its outcome and time but no arguments' },
} as const

export function bridgeOptionsOf(
  invocation: Invocation<typeof RELAY_FLAGS>,
  target: CliTarget | undefined,
): BridgeOptions {
  const { root, verbose } = invocation.flags
  return {
    ...outboundOf(invocation),
    ...(target?.file === undefined
      ? { target: target?.config.servers[SINGLE] }
      : { config: target.config, watch: true }),
    roots: root?.map((directory) => ({ uri: pathToFileURL(resolve(directory)).href })),
    verbose,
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
