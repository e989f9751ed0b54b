import { existsSync } from 'node:fs'
import { messageOf } from '@ferrule/jsonrpc'
import { serveStdio } from '@ferrule/server/node'
import { type Bridge, createBridge } from '../bridge.js'
import { watchConfig } from '../config-watch.js'
import { defineCommand } from './command.js'
import { CONSOLE_FLAGS, type ConsoleFlags, readChanges, stateFileOf } from './console-changes.js'
import { bridgeOptionsOf, onStopSignal, RELAY_FLAGS } from './relaying.js'
import { missingTarget, takeTarget } from './target.js'

/** Puts the console's changes in force, now and whenever they are saved. Returns what stops that. */
async function followConsole(bridge: Bridge, flags: ConsoleFlags): Promise<(() => void) | undefined> {
  const stateFile = stateFileOf(flags, bridge.base)
  if (!stateFile) return undefined
  const apply = async () => bridge.amend(await readChanges(stateFile, flags, bridge.log))
  const unwatch = watchConfig(stateFile, () =>
    apply().catch((error) => bridge.log(`Keeping the last good config. ${messageOf(error)}`)),
  )
  if (existsSync(stateFile)) await apply()
  return unwatch
}

export const command = defineCommand({
  usage: 'stdio [OPTIONS] (URL | -- COMMAND ARGS… | --config FILE)',
  about:
    'Serves any MCP server on stdin and stdout, for hosts that can only start commands.\n' +
    'A server that is lost is redialled or restarted. With --config, all the servers are merged into one.',
  flags: { ...RELAY_FLAGS, ...CONSOLE_FLAGS },
  examples: [
    'ferrule stdio https://example.com/mcp',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the syntax that users type
    "ferrule stdio --header 'Authorization: Bearer ${API_KEY}' https://example.com/sse",
    'ferrule stdio --config mcp.json',
  ],
  async run(invocation) {
    const target = (await takeTarget(invocation)) ?? missingTarget()
    const bridge = await createBridge({ ...(await bridgeOptionsOf(invocation, target)), local: true })
    const unwatch = target.file === undefined ? undefined : await followConsole(bridge, invocation.flags)
    const close = () => {
      unwatch?.()
      return bridge.close()
    }
    const server = serveStdio(bridge, { onClose: close })
    onStopSignal(() => Promise.all([server.close(), close()]))
    return undefined
  },
})
