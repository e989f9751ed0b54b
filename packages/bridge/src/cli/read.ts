import { defineCommand, usageError } from './command.js'
import { listIn, printContent, printJson } from './output.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'

export const command = defineCommand({
  usage: 'read URI [OPTIONS] TARGET',
  about: 'Prints a resource. A pipe or a file gets its exact text or bytes. With --json, prints the whole result.',
  flags: CLIENT_FLAGS,
  examples: [
    'ferrule read note://today https://example.com/mcp',
    'ferrule read file:///logo.png --config mcp.json > logo.png',
  ],
  async run(invocation) {
    const target = await requireTarget(invocation, 1)
    const [uri] = invocation.words
    if (!uri) throw usageError('Name the URI to read. "ferrule resources TARGET" lists them')
    return withServers(invocation, target, async (servers, options) => {
      const result = await servers.readResource(uri, options)
      if (invocation.flags.json) printJson(result)
      else printContent(listIn(result, 'contents'))
    })
  },
})
