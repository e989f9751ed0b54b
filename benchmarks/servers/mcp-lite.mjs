import { McpServer, StreamableHttpTransport } from 'mcp-lite'
import { description, echo, featureFor, info, serveFetch, z, zodSchema } from './echo.mjs'

const server = new McpServer({ ...info, schemaAdapter: (schema) => z.toJSONSchema(schema) })
server.tool('echo', { description, inputSchema: zodSchema, handler: echo })
const extend = await featureFor('mcp-lite')
extend?.(server)

const handler = new StreamableHttpTransport().bind(server)
await serveFetch((request) => handler(request))
