import { serveStdio } from '@ferrule/server/node'
import { createBridge } from '../bridge.js'
import { defineCommand } from './command.js'
import { bridgeOptionsOf, onStopSignal, RELAY_FLAGS } from './relaying.js'
import { requireTarget } from './target.js'

export const command = defineCommand({
  usage: 'stdio [OPTIONS] (URL | -- COMMAND ARGS… | --config FILE)',
  about:
    'Serves any MCP server on stdin and stdout, for hosts that can only start commands.\n' +
    'A server that is lost is redialled or restarted. With --config, all the servers are merged into one.',
  flags: RELAY_FLAGS,
  examples: [
    'ferrule stdio https://example.com/mcp',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the syntax that users type
    "ferrule stdio --header 'Authorization: Bearer ${API_KEY}' https://example.com/sse",
    'ferrule stdio --config mcp.json',
  ],
  async run(invocation) {
    const bridge = await createBridge({
      ...(await bridgeOptionsOf(invocation, await requireTarget(invocation))),
      local: true,
    })
    const server = serveStdio(bridge, { onClose: () => bridge.close() })
    onStopSignal(() => Promise.all([server.close(), bridge.close()]))
    return undefined
  },
})
