import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server'
import { description, echo, info, jsonSchema, mode, serveFetch, serveNode, zodSchema } from './echo.mjs'

const inputSchema = zodSchema ?? fromJsonSchema(jsonSchema)

function createServer() {
  const server = new McpServer(info)
  server.registerTool('echo', { description, inputSchema }, echo)
  return server
}

if (mode === 'http') {
  const handler = createMcpHandler(createServer)
  await serveFetch((request) => handler.fetch(request))
} else if (mode === 'http-session') {
  const { NodeStreamableHTTPServerTransport } = await import('@modelcontextprotocol/node')
  const { warmSessions } = await import('./sdk-session.mjs')
  await serveNode(warmSessions(NodeStreamableHTTPServerTransport, createServer))
} else {
  const { serveStdio } = await import('@modelcontextprotocol/server/stdio')
  serveStdio(createServer)
}
