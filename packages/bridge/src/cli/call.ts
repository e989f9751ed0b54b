import { argumentsOf } from './arguments.js'
import { defineCommand, usageError } from './command.js'
import { failureIn, printContent, printJson } from './output.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { report } from './terminal.js'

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
      const result = await (await servers.tool(name))(args, options)
      const { content, structuredContent, isError } = result
      if (invocation.flags.json) printJson(result)
      else if (isError) report(`ferrule: ${name} failed: ${failureIn(result)}`)
      else if (content.length === 0 && structuredContent !== undefined) printJson(structuredContent)
      else printContent(content)
      return isError ? 1 : 0
    })
  },
})
