import { McpServer } from 'tmcp'
import { description, echo, featureFor, info, jsonSchema, mode, serveFetch, zodSchema } from './echo.mjs'

// tmcp cannot validate plain JSON Schema, so without Zod it gets the cheapest Standard Schema that checks the input.
const validate = (value) =>
  typeof value?.text === 'string' ? { value } : { issues: [{ message: 'text is required' }] }
const schema = zodSchema ?? { '~standard': { version: 1, vendor: 'bench', validate } }
const adapter = zodSchema
  ? new (await import('@tmcp/adapter-zod')).ZodJsonSchemaAdapter()
  : { toJsonSchema: async () => jsonSchema }

const extend = await featureFor('tmcp')
const capabilities = { tools: {}, ...(extend && { prompts: {}, resources: { subscribe: true } }) }
const server = new McpServer({ ...info, description }, { adapter, capabilities })
server.tool({ name: 'echo', description, schema }, echo)
extend?.(server)

if (mode === 'http' || mode === 'sse') {
  const transport =
    mode === 'http'
      ? new (await import('@tmcp/transport-http')).HttpTransport(server, { path: '/mcp' })
      : new (await import('@tmcp/transport-sse')).SseTransport(server)
  await serveFetch(async (request) => (await transport.respond(request)) ?? new Response(null, { status: 404 }))
} else {
  const { StdioTransport } = await import('@tmcp/transport-stdio')
  new StdioTransport(server).listen()
}
