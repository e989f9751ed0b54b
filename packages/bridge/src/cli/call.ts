import { type JsonObject, RpcError } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'
import { argumentsOf } from './arguments.js'
import { defineCommand, usageError } from './command.js'
import { failureIn, printContent, printJson } from './output.js'
import { parametersOf } from './parameters.js'
import { CLIENT_FLAGS, type Servers, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { report } from './terminal.js'

/** After a failure: what the server's list says about a mistake in the name or the arguments, if it shows one. */
async function hintFor(servers: Servers, name: string, args: JsonObject, signal?: AbortSignal): Promise<string> {
  const tools = await servers.listTools({ signal, timeoutMs: 2000 }).catch(() => [])
  const tool = tools.find((each) => each.name === name)
  if (!tool) {
    const meant = nearest(
      name,
      tools.map((each) => each.name),
    )
    return meant ? `\nDid you mean "${meant}"?` : ''
  }
  const { required, properties } = tool.inputSchema ?? {}
  const lacking = Array.isArray(required) && required.some((key) => !Object.hasOwn(args, key))
  const unknown = properties && Object.keys(args).some((key) => !Object.hasOwn(properties, key))
  return lacking || unknown ? `\nIt takes: ${name}(${parametersOf(tool).join(', ')})` : ''
}

export const command = defineCommand({
  usage: 'call TOOL [ARGS_JSON | -] [OPTIONS] TARGET',
  about:
    'Calls a tool and prints its result. With - the arguments come from stdin. With --json, prints the whole result.\n' +
    "Exits with 1 on any error, the tool's own included.",
  flags: CLIENT_FLAGS,
  examples: [
    `ferrule call echo '{"text":"hi"}' https://example.com/mcp`,
    `ferrule call read_text_file '{"path":"notes.txt"}' -- npx -y @modelcontextprotocol/server-filesystem .`,
    'ferrule call create_entities - --config mcp.json < entities.json',
  ],
  async run(invocation) {
    const target = await requireTarget(invocation, 2)
    const [name, text] = invocation.words
    if (!name) throw usageError('Name the tool to call. "ferrule tools TARGET" lists them')
    const args = await argumentsOf(text)
    return withServers(invocation, target, async (servers, options) => {
      // Listing a config's tools would start all its servers.
      const hint = async () => (target.file ? '' : hintFor(servers, name, args, options.signal))
      const result = await (await servers.tool(name))(args, options).catch(async (error) => {
        if (error instanceof RpcError && !/did you mean/i.test(error.message)) error.message += await hint()
        throw error
      })
      const { content, structuredContent, isError } = result
      if (invocation.flags.json) printJson(result)
      else if (isError) report(`ferrule: ${name} failed: ${failureIn(result).trimEnd()}${await hint()}`)
      else if (content.length === 0 && structuredContent !== undefined) printJson(structuredContent)
      else printContent(content)
      return isError ? 1 : 0
    })
  },
})
