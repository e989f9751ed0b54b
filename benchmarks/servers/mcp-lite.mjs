import { McpServer, StreamableHttpTransport } from 'mcp-lite'
import { description, echo, info, serveFetch, z, zodSchema } from './echo.mjs'

const server = new McpServer({ ...info, schemaAdapter: (schema) => z.toJSONSchema(schema) })
server.tool('echo', { description, inputSchema: zodSchema, handler: echo })

const handler = new StreamableHttpTransport().bind(server)
await serveFetch((request) => handler(request))
