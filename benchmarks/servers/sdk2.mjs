import { createMcpHandler, fromJsonSchema, McpServer, ResourceTemplate } from '@modelcontextprotocol/server'
import { description, echo, featureFor, info, jsonSchema, mode, serveFetch, serveNode, zodSchema } from './echo.mjs'

const inputSchema = zodSchema ?? fromJsonSchema(jsonSchema)

const extend = await featureFor('sdk2')
let handler

function createServer() {
  const server = new McpServer(info, extend && { capabilities: { resources: { subscribe: true } } })
  server.registerTool('echo', { description, inputSchema }, echo)
  extend?.(server, { ResourceTemplate, updated: (uri) => handler.notify.resourceUpdated(uri) })
  return server
}

if (mode === 'http') {
  handler = createMcpHandler(createServer)
  await serveFetch((request) => handler.fetch(request))
} else if (mode.startsWith('http-')) {
  const { NodeStreamableHTTPServerTransport } = await import('@modelcontextprotocol/node')
  const { warmSessions } = await import('./sdk-session.mjs')
  await serveNode(warmSessions(NodeStreamableHTTPServerTransport, createServer))
} else {
  const { serveStdio, StdioServerTransport } = await import('@modelcontextprotocol/server/stdio')
  serveStdio(createServer, { transport: new StdioServerTransport(undefined, undefined, { maxBufferSize: 2 ** 25 }) })
}
