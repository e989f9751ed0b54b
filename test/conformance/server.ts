// The server that the conformance suite's scenarios describe, written with the public API alone.
// Usage: node server.ts (--stdio | PORT) [--revisions a,b] [--redis URL] [--hurry]. On a port it prints its URL.
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import {
  type Context,
  createServer,
  ErrorCode,
  type JsonObject,
  type Registration,
  type Revision,
  RpcError,
  ToolError,
  type ToolHandler,
  type ToolOptions,
} from '@ferrule/server'
import { listen, serveStdio } from '@ferrule/server/node'
import { redisStore } from '@ferrule/server/redis'
import { tlsIn } from '../support/services.mjs'

const { values: flags, positionals } = parseArgs({
  options: {
    stdio: { type: 'boolean' },
    revisions: { type: 'string' },
    hurry: { type: 'boolean' },
    redis: { type: 'string' },
    tls: { type: 'string' },
  },
  allowPositionals: true,
})
const server = createServer({ name: 'ferrule-conformance', version: '1.0.0' })

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=='
const WAV = 'UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA='
const STRING = { type: 'string' } as const

const image = { type: 'image', data: PNG, mimeType: 'image/png' } as const
const text = (text: string) => ({ type: 'text', text }) as const
const embedded = (uri: string, mimeType: string, text: string) =>
  ({ type: 'resource', resource: { uri, mimeType, text } }) as const
const object = (properties: JsonObject, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
})
const described = (name: string) => ({ description: `The conformance fixture ${name}` })

const tool = (name: string, handler: (args: any, ctx: Context) => unknown, options: ToolOptions = {}) =>
  server.tool(name, { ...described(name), ...options }, handler as ToolHandler<any, any>)

/** Asks for one field, and gives its value. */
async function askFor(ctx: Context, key: string, message: string, field: string, type = 'string'): Promise<unknown> {
  const answer = await ctx.elicit(key, { message, schema: object({ [field]: { type } }) })
  return (answer.content as JsonObject | undefined)?.[field] ?? answer.action
}
const askName = (ctx: Context) => askFor(ctx, 'user_name', 'What is your name?', 'name')

async function sample(ctx: Context, key: string, prompt: string, maxTokens = 100): Promise<string> {
  const { content } = await ctx.sample(key, { messages: [{ role: 'user', content: text(prompt) }], maxTokens })
  return [content]
    .flat()
    .map((block) => (block.type === 'text' ? block.text : ''))
    .join('')
}

// Content
tool('test_simple_text', () => 'This is a simple text response for testing.')
tool('test_image_content', () => image)
tool('test_audio_content', () => ({ type: 'audio', data: WAV, mimeType: 'audio/wav' }))
tool('test_embedded_resource', () =>
  embedded('test://embedded-resource', 'text/plain', 'This is an embedded resource content.'),
)
tool('test_multiple_content_types', () => [
  text('Multiple content types test:'),
  image,
  embedded('test://mixed-content-resource', 'application/json', '{"test":"data","value":123}'),
])
tool('test_error_handling', () => {
  throw new ToolError('This tool intentionally returns an error for testing')
})

// Notifications and streams
for (const name of ['test_tool_with_logging', 'test_logging_tool']) {
  tool(name, async (_, ctx) => {
    for (const line of ['Tool execution started', 'Tool processing data', 'Tool execution completed']) {
      await ctx.log('info', line)
      await sleep(50)
    }
    return 'Logged'
  })
}
tool('test_tool_with_progress', async (_, ctx) => {
  for (const progress of [0, 50, 100]) {
    await ctx.progress(progress, 100)
    await sleep(50)
  }
  return 'Done'
})
tool('test_reconnection', async (_, ctx) => {
  ctx.releaseConnection()
  await sleep(100)
  return 'Reconnected'
})

/** A tool that adds something on one call and removes it on the next. */
function toggle(name: string, add: () => Registration): void {
  let registration: Registration | undefined
  tool(name, () => {
    // A registration is one instance's own, and several must list the same, so there it is undone at once.
    if (flags.redis) add().remove()
    else registration = registration ? void registration.remove() : add()
    return 'Changed'
  })
}
toggle('test_trigger_tool_change', () => tool('test_passing_tool', () => 'Here'))
toggle('test_trigger_prompt_change', () => server.prompt('test_passing_prompt', described('prompt'), () => 'Here'))

// Schemas and headers
tool('test_custom_header', ({ region }) => `Region: ${region}`, {
  input: object({ region: { ...STRING, 'x-mcp-header': 'Region' } }),
})
tool('json_schema_2020_12_tool', (args) => JSON.stringify(args), {
  input: {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    $defs: { address: { $anchor: 'addressDef', type: 'object', properties: { street: STRING, city: STRING } } },
    properties: {
      name: STRING,
      address: { $ref: '#/$defs/address' },
      contactMethod: { ...STRING, enum: ['phone', 'email'] },
      phone: STRING,
      email: STRING,
    },
    allOf: [{ anyOf: [{ required: ['phone'] }, { required: ['email'] }] }],
    if: { properties: { contactMethod: { const: 'phone' } }, required: ['contactMethod'] },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
    then: { required: ['phone'] },
    else: { required: ['email'] },
    additionalProperties: false,
  },
})

// Questions
async function showForm(ctx: Context, message: string, schema: JsonObject): Promise<string> {
  const { action, content } = await ctx.elicit('form', { message, schema })
  return `Elicitation completed: action=${action}, content=${JSON.stringify(content)}`
}
const options = ['option1', 'option2', 'option3']
const titled = [1, 2, 3].map((number) => ({ const: `value${number}`, title: `Choice ${number}` }))

tool('test_sampling', async ({ prompt }, ctx) => `LLM response: ${await sample(ctx, 'reply', prompt)}`, {
  input: object({ prompt: STRING }),
})
tool('test_elicitation', ({ message }, ctx) => showForm(ctx, message, object({ username: STRING, email: STRING })), {
  input: object({ message: STRING }),
})
tool('test_elicitation_sep1034_defaults', (_, ctx) => {
  const fields = {
    name: { ...STRING, default: 'John Doe' },
    age: { type: 'integer', default: 30 },
    score: { type: 'number', default: 95.5 },
    status: { ...STRING, enum: ['active', 'inactive', 'pending'], default: 'active' },
    verified: { type: 'boolean', default: true },
  }
  return showForm(ctx, 'Check these values', object(fields, []))
})
tool('test_elicitation_sep1330_enums', (_, ctx) => {
  const fields = {
    untitledSingle: { ...STRING, enum: options },
    titledSingle: { ...STRING, oneOf: titled },
    legacyEnum: { ...STRING, enum: ['opt1', 'opt2', 'opt3'], enumNames: ['Option One', 'Option Two', 'Option Three'] },
    untitledMulti: { type: 'array', items: { ...STRING, enum: options } },
    titledMulti: { type: 'array', items: { anyOf: titled } },
  }
  return showForm(ctx, 'Choose', object(fields, []))
})
tool('test_missing_capability', (_, ctx) => sample(ctx, 'reply', 'Say something'))
for (const name of ['test_streaming_elicitation', 'test_input_required_result_elicitation'])
  tool(name, async (_, ctx) => `Hello, ${await askName(ctx)}!`)
tool('test_input_required_result_sampling', (_, ctx) =>
  sample(ctx, 'capital_question', 'What is the capital of France?'),
)
tool('test_input_required_result_list_roots', async (_, ctx) => JSON.stringify(await ctx.roots('client_roots')))
for (const name of ['test_input_required_result_request_state', 'test_input_required_result_tampered_state']) {
  tool(name, async (_, ctx) => {
    const state = await ctx.step('state', () => 'state-ok')
    return `${state}: ${await askFor(ctx, 'confirm', 'Please confirm', 'ok', 'boolean')}`
  })
}
tool('test_input_required_result_multiple_inputs', async (_, ctx) => {
  const answers = [askName(ctx), sample(ctx, 'greeting', 'Generate a greeting', 50), ctx.roots('client_roots')]
  return JSON.stringify(await Promise.all(answers))
})
tool('test_input_required_result_multi_round', async (_, ctx) => {
  const name = await askFor(ctx, 'step1', 'Step 1: What is your name?', 'name')
  return `${name} likes ${await askFor(ctx, 'step2', 'Step 2: What is your favorite color?', 'color')}`
})
tool('test_input_required_result_capabilities', async (_, ctx) => {
  const answers = [ctx.canAsk('form') && askName(ctx), ctx.canAsk('sample') && sample(ctx, 'greeting', 'Greet me')]
  return JSON.stringify(await Promise.all(answers))
})

// Tasks
const task = { pollIntervalMs: 100 }
tool('greet', ({ name }) => `Hello, ${name}!`, { input: object({ name: STRING }) })
// Where the call cannot become a task, the suite would wait out every minute that it asks for.
const second = flags.hurry ? 1 : 1000
tool('slow_compute', ({ seconds, label }, { signal }) => sleep(seconds * second, `Computed ${label}`, { signal }), {
  input: object({ seconds: { type: 'number' }, label: STRING }, ['seconds']),
  task,
})
tool('failing_job', () => Promise.reject(new ToolError('The job failed')), { task: { ...task, required: true } })
tool('protocol_error_job', () => Promise.reject(new RpcError(ErrorCode.InternalError, 'The job broke')), { task })
tool(
  'confirm_delete',
  async ({ filename }, ctx) => `Delete: ${await askFor(ctx, 'confirm', `Delete ${filename}?`, 'confirm', 'boolean')}`,
  { input: object({ filename: STRING }), task },
)
tool(
  'multi_input',
  async (_, ctx) => String(await Promise.all([askName(ctx), askFor(ctx, 'confirm', 'Sure?', 'confirm', 'boolean')])),
  { task },
)
tool(
  'test_tool_with_task',
  async (_, ctx) => {
    const name = await askName(ctx)
    await ctx.startTask()
    return `Hello, ${name}!`
  },
  { task: { ...task, required: true, manual: true } },
)

// Resources
const resource = (name: string, mimeType: string) => ({ name, mimeType, ...described(name) })
server.resource('test://static-text', resource('text', 'text/plain'), () => {
  return 'This is the content of the static text resource.'
})
server.resource('test://static-binary', resource('binary', 'image/png'), () => Buffer.from(PNG, 'base64'))
server.resource('test://watched-resource', resource('watched', 'text/plain'), () => 'Watched')
server.resource('test://template/{id}/data', resource('template', 'application/json'), ({ id }) =>
  JSON.stringify({ id, templateTest: true, data: `Data for ID: ${id}` }),
)

// Prompts
const fromUser = <Content>(...blocks: Content[]) => blocks.map((content) => ({ role: 'user' as const, content }))
const prompt = (name: string, fields: JsonObject, handler: (args: any, ctx: Context) => any) =>
  server.prompt(name, { ...described(name), input: object(fields), complete: { arg1: ['paris', 'park'] } }, handler)

prompt('test_simple_prompt', {}, () => 'This is a simple prompt for testing.')
prompt('test_prompt_with_arguments', { arg1: STRING, arg2: STRING }, ({ arg1, arg2 }) => {
  return `Prompt with arguments: arg1='${arg1}', arg2='${arg2}'`
})
prompt('test_prompt_with_embedded_resource', { resourceUri: STRING }, ({ resourceUri }) =>
  fromUser<object>(
    embedded(resourceUri, 'text/plain', 'Embedded resource content for testing.'),
    text('Please process the embedded resource above.'),
  ),
)
prompt('test_prompt_with_image', {}, () => fromUser<object>(image, text('Please analyze the image above.')))
prompt('test_input_required_result_prompt', {}, async (_, ctx) => {
  return `Context: ${await askFor(ctx, 'user_context', 'What context should the prompt use?', 'context')}`
})

const revisions = flags.revisions?.split(',') as Revision[] | undefined
const store = flags.redis ? await redisStore(flags.redis) : undefined
const tls = flags.tls ? tlsIn(flags.tls) : undefined
if (flags.stdio) serveStdio(server, { revisions })
else console.log((await listen(server, { port: Number(positionals[0] ?? 0), revisions, store, tls })).url)
