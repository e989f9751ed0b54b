// The host that the conformance suite starts for each client scenario, written with the public API alone.
// It is not told which revision the server speaks. Usage: node client.ts URL
import { type Client, connect } from '@ferrule/client'

const scenario = process.env.MCP_CONFORMANCE_SCENARIO ?? ''
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}')

const SAMPLE_VALUES: Record<string, unknown> = { string: 'text', number: 2, integer: 2, boolean: true }

/** A value for each required property of a schema. Optional ones are left to their defaults. */
const fillIn = ({ properties = {}, required = [] }: any) =>
  Object.fromEntries(required.map((name: string) => [name, SAMPLE_VALUES[properties[name]?.type]]))

async function useEverything(client: Client): Promise<void> {
  for (const tool of await client.listTools()) await client.callTool(tool.name, fillIn(tool.inputSchema))
  for (const { uri } of await client.listResources()) await client.readResource(uri)
  for (const { name } of await client.listPrompts()) await client.getPrompt(name)
}

const SCRIPTS: Record<string, (client: Client) => Promise<unknown>> = {
  initialize: (client) => client.listTools(),
  'json-schema-ref-no-deref': (client) => client.listTools(),
  async 'http-custom-headers'(client) {
    await client.listTools()
    for (const call of context.toolCalls) await client.callTool(call.name, call.arguments)
  },
  async 'json-schema-2020-12-preservation'(client) {
    const tool = (await client.listTools()).find(({ name }) => name === 'json_schema_2020_12_tool')
    await client.callTool('json_schema_echo', { schema: tool?.inputSchema })
  },
  // At once, so that the suite sees whether the state of one call leaks into another.
  'sep-2322-client-request-state': async (client) =>
    Promise.all((await client.listTools()).map(({ name }) => client.callTool(name))),
}

const client = await connect(process.argv.at(-1) as string, {
  auth: scenario.startsWith('auth/') ? (await import('./auth.ts')).authorizerFor(scenario, context) : undefined,
  onElicit: ({ requestedSchema }) => ({ action: 'accept', content: fillIn(requestedSchema) }),
  onSample: () => ({ role: 'assistant', model: 'none', content: { type: 'text', text: 'Hello' } }),
  roots: [],
})
try {
  await (SCRIPTS[scenario] ?? useEverything)(client)
} finally {
  await client.close()
}
