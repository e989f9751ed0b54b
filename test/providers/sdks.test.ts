import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { ToolIndex, type ToolSource, toolSearchDefinition } from '@ferrule/client/providers'
import type { Tool } from '@ferrule/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { TSC } from '../support/project.js'
import * as loops from './loops.js'

const png = 'iVBORw0KGgoAAAAA'
const pdf = 'JVBERi0x'
const [pngUrl, pdfUrl] = [`data:image/png;base64,${png}`, `data:application/pdf;base64,${pdf}`]
const properties = { city: { type: 'string' }, unit: { enum: ['C', 'F'] } }
const forecast: Tool = {
  name: 'forecast',
  description: 'The weather',
  inputSchema: { type: 'object', properties, required: ['city'] },
}

type Call = { id: string; name: string; args: object }
const dialects = {
  chat: (calls: Call[]) => {
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }))
    return { choices: [{ message: { role: 'assistant', content: null, tool_calls } }] }
  },
  responses: (calls: Call[]) => ({
    id: 'response',
    created_at: 0,
    usage: { input_tokens: 1, output_tokens: 1 },
    output: calls.map(({ id, name, args }) => ({
      type: 'function_call',
      id,
      call_id: id,
      name,
      arguments: JSON.stringify(args),
    })),
  }),
  anthropic: (calls: Call[]) => ({
    content: calls.map(({ id, name, args }) => ({ type: 'tool_use', id, name, input: args })),
  }),
  gemini: (calls: Call[]) => ({
    candidates: [{ content: { role: 'model', parts: calls.map((functionCall) => ({ functionCall })) } }],
  }),
}

/** The model loads a deferred tool, then makes a good call, one that fails and one to no tool. Returns its last request. */
async function converse(run: typeof loops.chat, dialect: keyof typeof dialects, omitted = {}): Promise<any> {
  const turns = [
    [{ id: 'a', name: 'ToolSearch', args: { query: 'weather' } }],
    [
      { id: 'b', name: 'forecast', args: { city: 'Oslo', ...omitted } },
      { id: 'c', name: 'forecast', args: { city: 'Mu', unit: 'C' } },
      { id: 'd', name: 'teleport', args: {} },
    ],
  ]
  const requests: any[] = []
  const server = createServer(async (request, response) => {
    const calls = turns[requests.push(await json(request)) - 1] ?? []
    response.setHeader('content-type', 'application/json').end(JSON.stringify(dialects[dialect](calls)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())

  const index = new ToolIndex([{ name: 'forecast', server: 'sky', tool: forecast }])
  let tools = [toolSearchDefinition([{ name: 'sky', tools: [forecast] }])]
  const received: unknown[] = []
  const source: ToolSource = {
    tools: () => tools,
    async callTool(name, args) {
      if (name === 'ToolSearch') {
        tools = [...tools, ...index.search(String(args.query)).map(({ tool }) => tool)]
        return { content: [{ type: 'text', text: 'Loaded' }] }
      }
      received.push(args)
      if (args.city === 'Mu') throw new Error('sunk')
      return {
        content: [
          { type: 'image', mimeType: 'image/png', data: png },
          { type: 'resource', resource: { uri: 'x:1', mimeType: 'application/pdf', blob: pdf } },
        ],
      }
    },
  }
  await run(source, `http://127.0.0.1:${(server.address() as AddressInfo).port}`)
  const offered = requests.map((request) => JSON.stringify(request.tools).includes('"name":"forecast"'))
  expect(offered).toEqual([false, true, true])
  expect(received).toEqual([{ city: 'Oslo' }, { city: 'Mu', unit: 'C' }])
  return requests[2]
}

const caption = 'Resource x:1:'
const failed = expect.stringContaining('forecast failed: sunk')
const unknown = expect.stringContaining('teleport')

test('OpenAI Chat Completions', async () => {
  const { messages, tools } = await converse(loops.chat, 'chat', { unit: null })
  expect(tools[1].function).toMatchObject({ strict: true, parameters: { required: ['city', 'unit'] } })
  expect(messages.slice(-4)).toEqual([
    { role: 'tool', tool_call_id: 'b', content: expect.stringContaining(caption) },
    { role: 'tool', tool_call_id: 'c', content: failed },
    { role: 'tool', tool_call_id: 'd', content: unknown },
    {
      role: 'user',
      content: [
        { type: 'text', text: expect.stringContaining('tool call b') },
        { type: 'image_url', image_url: { url: pngUrl } },
        { type: 'file', file: { filename: 'result.pdf', file_data: pdfUrl } },
      ],
    },
  ])
})

test.each([
  ['OpenAI Responses', loops.responses],
  ['AI SDK, within one generateText', loops.aiSdk],
])('%s', async (_, loop) => {
  const { input, tools } = await converse(loop, 'responses', { unit: null })
  expect(tools.at(-1)).toMatchObject({ strict: true, parameters: { required: ['city', 'unit'] } })
  const output = [
    { type: 'input_image', image_url: pngUrl },
    { type: 'input_text', text: caption },
    { type: 'input_file', file_data: pdfUrl },
  ]
  expect(input.slice(-3).sort((a: any, b: any) => a.call_id.localeCompare(b.call_id))).toMatchObject([
    { type: 'function_call_output', call_id: 'b', output },
    { type: 'function_call_output', call_id: 'c', output: failed },
    { type: 'function_call_output', call_id: 'd', output: unknown },
  ])
})

test('Anthropic', async () => {
  const { messages, tools } = await converse(loops.anthropic, 'anthropic')
  expect(tools[1]).toEqual({ name: 'forecast', description: 'The weather', input_schema: forecast.inputSchema })
  const content = [
    { type: 'image', source: { type: 'base64', media_type: 'image/png', data: png } },
    { type: 'text', text: caption },
    { type: 'document', source: { type: 'base64', media_type: 'application/pdf', data: pdf } },
  ]
  expect(messages.at(-1).content).toEqual([
    { type: 'tool_result', tool_use_id: 'b', is_error: false, content },
    { type: 'tool_result', tool_use_id: 'c', is_error: true, content: [{ type: 'text', text: failed }] },
    { type: 'tool_result', tool_use_id: 'd', is_error: true, content: [{ type: 'text', text: unknown }] },
  ])
})

test('Gemini', async () => {
  const { contents, tools } = await converse(loops.gemini, 'gemini')
  expect(tools[0].functionDeclarations[1].parametersJsonSchema.properties.unit).toEqual({
    type: 'string',
    enum: ['C', 'F'],
  })
  const parts = [
    { inlineData: { mimeType: 'image/png', data: png } },
    { inlineData: { mimeType: 'application/pdf', data: pdf } },
  ]
  expect(contents.at(-1).parts).toEqual([
    { functionResponse: { id: 'b', name: 'forecast', response: { output: caption }, parts } },
    { functionResponse: { id: 'c', name: 'forecast', response: { error: failed } } },
    { functionResponse: { id: 'd', name: 'teleport', response: { error: unknown } } },
  ])
})

test("the adapters' types fit each SDK's own", { timeout: 120_000 }, async () => {
  const project = fileURLToPath(new URL('.', import.meta.url))
  const errors = await new Promise((resolve) => {
    execFile(process.execPath, [TSC, '-p', project], (error, stdout) => resolve(stdout || error))
  })
  expect(errors).toBeNull()
})
