import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js'
import { description, echo, featureFor, info, mode, serveNode, zodSchema } from './echo.mjs'

// This version takes only Zod schemas, and loads Zod in any case.
const inputSchema = zodSchema ?? { text: (await import('zod')).string() }

const extend = await featureFor('sdk1')

function createServer() {
  const server = new McpServer(info)
  server.registerTool('echo', { description, inputSchema }, echo)
  extend?.(server, { ResourceTemplate })
  return server
}

if (mode.startsWith('http-')) {
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js')
  const { warmSessions } = await import('./sdk-session.mjs')
  await serveNode(warmSessions(StreamableHTTPServerTransport, createServer))
} else if (mode === 'sse') {
  const { SSEServerTransport } = await import('@modelcontextprotocol/sdk/server/sse.js')
  const { json } = await import('node:stream/consumers')
  let transport
  await serveNode(async (request, response) => {
    if (request.method === 'POST') return transport.handlePostMessage(request, response, await json(request))
    transport = new SSEServerTransport('/messages', response)
    await createServer().connect(transport)
  })
} else {
  const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js')
  await createServer().connect(new StdioServerTransport(undefined, undefined, { maxBufferSize: 2 ** 25 }))
}
