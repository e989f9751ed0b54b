import { defineCommand } from './command.js'
import { printJson, printSignatures } from './output.js'
import { parametersOf } from './parameters.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { report } from './terminal.js'

export const command = defineCommand({
  usage: 'tools [OPTIONS] TARGET',
  about: "Lists a server's tools, with their parameters. With --json, prints an array of tool definitions.",
  flags: CLIENT_FLAGS,
  examples: [
    'ferrule tools https://example.com/mcp',
    'ferrule tools --json -- npx -y @modelcontextprotocol/server-filesystem .',
    'ferrule tools --config mcp.json',
  ],
  run: async (invocation) =>
    withServers(invocation, await requireTarget(invocation), async (servers, options) => {
      const tools = await servers.listTools(options)
      if (invocation.flags.json) printJson(tools)
      else if (tools.length === 0) report('There are no tools')
      else printSignatures(tools, parametersOf)
    }),
})
