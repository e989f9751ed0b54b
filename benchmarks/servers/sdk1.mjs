import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { description, echo, info, mode, serveNode, zodSchema } from './echo.mjs'

// This version takes only Zod schemas, and loads Zod in any case.
const inputSchema = zodSchema ?? { text: (await import('zod')).string() }

function createServer() {
  const server = new McpServer(info)
  server.registerTool('echo', { description, inputSchema }, echo)
  return server
}

if (mode === 'http-session') {
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js')
  const { warmSessions } = await import('./sdk-session.mjs')
  await serveNode(warmSessions(StreamableHTTPServerTransport, createServer))
} else {
  const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js')
  await createServer().connect(new StdioServerTransport())
}
