import { isObject } from '@ferrule/jsonrpc'
import type { Tool } from '@ferrule/protocol'
import { defineCommand } from './command.js'
import { printJson, printSignatures } from './output.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { report } from './terminal.js'

/** A schema in a word or two. Deeper structure is left to `--json`. */
function typeOf(schema: unknown, depth = 0): string {
  if (!isObject(schema) || depth > 2) return 'any'
  if ('const' in schema) return JSON.stringify(schema.const)
  if (Array.isArray(schema.enum) && schema.enum.length <= 6)
    return schema.enum.map((each) => JSON.stringify(each)).join(' | ')
  const branches = schema.anyOf ?? schema.oneOf
  if (Array.isArray(branches)) return [...new Set(branches.map((each) => typeOf(each, depth + 1)))].join(' | ')
  if (schema.type === 'array') return `${typeOf(schema.items, depth + 1).replace(/.* \| .*/, '($&)')}[]`
  return [schema.type ?? 'any'].flat().join(' | ')
}

function parametersOf({ inputSchema }: Tool): string[] {
  const required = new Set(Array.isArray(inputSchema?.required) ? inputSchema.required : [])
  return Object.entries(inputSchema?.properties ?? {}).map(
    ([key, schema]) => `${key}${required.has(key) ? '' : '?'}: ${typeOf(schema)}`,
  )
}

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
