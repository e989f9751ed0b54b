import { McpServer } from 'tmcp'
import { description, echo, info, jsonSchema, mode, serveFetch, zodSchema } from './echo.mjs'

// tmcp cannot validate plain JSON Schema, so without Zod it gets the cheapest Standard Schema that checks the input.
const validate = (value) =>
  typeof value?.text === 'string' ? { value } : { issues: [{ message: 'text is required' }] }
const schema = zodSchema ?? { '~standard': { version: 1, vendor: 'bench', validate } }
const adapter = zodSchema
  ? new (await import('@tmcp/adapter-zod')).ZodJsonSchemaAdapter()
  : { toJsonSchema: async () => jsonSchema }

const server = new McpServer({ ...info, description }, { adapter, capabilities: { tools: {} } })
server.tool({ name: 'echo', description, schema }, echo)

if (mode === 'http') {
  const { HttpTransport } = await import('@tmcp/transport-http')
  const transport = new HttpTransport(server, { path: '/mcp' })
  await serveFetch(async (request) => (await transport.respond(request)) ?? new Response(null, { status: 404 }))
} else {
  const { StdioTransport } = await import('@tmcp/transport-stdio')
  new StdioTransport(server).listen()
}
