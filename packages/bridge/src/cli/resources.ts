import { defineCommand } from './command.js'
import { printJson, printTable } from './output.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { report } from './terminal.js'

export const command = defineCommand({
  usage: 'resources [OPTIONS] TARGET',
  about: "Lists a server's resources and resource templates. With --json, prints { resources, resourceTemplates }.",
  flags: CLIENT_FLAGS,
  examples: ['ferrule resources https://example.com/mcp', 'ferrule resources --json --config mcp.json'],
  run: async (invocation) =>
    withServers(invocation, await requireTarget(invocation), async (servers, options) => {
      const [resources, resourceTemplates] = await Promise.all([
        servers.listResources(options),
        servers.listResourceTemplates(options),
      ])
      const rows = [...resources, ...resourceTemplates].map((each) => [
        invocation.flags.config && 'server' in each ? each.server : '',
        'uri' in each ? each.uri : each.uriTemplate,
        each.mimeType,
        each.description ?? each.title ?? each.name,
      ])
      if (invocation.flags.json) printJson({ resources, resourceTemplates })
      else if (rows.length === 0) report('There are no resources')
      else printTable(rows)
    }),
})
