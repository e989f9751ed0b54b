import { defineCommand } from './command.js'
import { printJson, printSignatures } from './output.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { report } from './terminal.js'

export const command = defineCommand({
  usage: 'prompts [OPTIONS] TARGET',
  about: "Lists a server's prompts, with their arguments. With --json, prints an array of prompt definitions.",
  flags: CLIENT_FLAGS,
  examples: ['ferrule prompts https://example.com/mcp', 'ferrule prompts --json --config mcp.json'],
  run: async (invocation) =>
    withServers(invocation, await requireTarget(invocation), async (servers, options) => {
      const prompts = await servers.listPrompts(options)
      if (invocation.flags.json) printJson(prompts)
      else if (prompts.length === 0) report('There are no prompts')
      else
        printSignatures(prompts, (prompt) =>
          [prompt.arguments ?? []].flat().map((each) => `${each?.name}${each?.required ? '' : '?'}`),
        )
    }),
})
