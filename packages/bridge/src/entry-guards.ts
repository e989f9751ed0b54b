import type { ServerConfig } from '@ferrule/client/config'
import { allowsTool } from '@ferrule/client/node/relay'
import { andThen, invalidParams } from '@ferrule/jsonrpc'
import { excerpt, type Middleware, type Tool } from '@ferrule/protocol'
import { guard } from '@ferrule/server'

/** What a server's own entry asks for: its tool filters and its time limit. They hold at every address. */
export function entryGuards(config: ServerConfig): Middleware[] {
  const { includeTools, excludeTools, toolTimeoutMs: timeoutMs } = config
  const filter: Middleware = (next) => (call) => {
    const { name } = call.params
    if (call.method === 'tools/call') {
      if (typeof name !== 'string' || !allowsTool(config, name))
        throw invalidParams(`Unknown tool "${excerpt(String(name))}"`)
      // Another parser might take the first of two equal keys, or `Name` for `name`. A copy has each key once.
      if (Object.keys(call.params).some((key) => key !== 'name' && key.toLowerCase() === 'name'))
        throw invalidParams('"name" is given twice')
      return next(call.with({ params: { ...call.params } }))
    }
    if (call.method !== 'tools/list') return next(call)
    return andThen(next(call), (page) =>
      Array.isArray(page.tools)
        ? { ...page, tools: page.tools.filter((tool: Tool) => allowsTool(config, tool.name)) }
        : page,
    )
  }
  return [
    ...(includeTools || excludeTools ? [filter] : []),
    ...(timeoutMs ? [guard({ tools: { '*': { timeoutMs } } })] : []),
  ]
}
