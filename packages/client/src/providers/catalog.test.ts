import type { Tool } from '@ferrule/protocol'
import { expect, test, vi } from 'vitest'
import { aiSdkTools, anthropicTools, geminiTools, openAIChatTools, openAIResponsesTools } from '../providers.js'

const tool = (name: string, properties = {}): Tool => ({ name, inputSchema: { type: 'object', properties } })

function setUp(...tools: Tool[]) {
  const source = { list: tools, tools: () => source.list, callTool: vi.fn(async (): Promise<any> => ({ content: [] })) }
  const adapter = openAIResponsesTools(source)
  const call = async (name: string, input: string, signal?: AbortSignal) => {
    const item = { type: 'function_call', call_id: '1', name, arguments: input }
    return (await adapter.run([item], { signal }))[0]!.output
  }
  return { source, adapter, call }
}

test.each([
  ['read_file', '{"a":', 'not valid JSON'],
  ['read_file', '[1]', 'must be a JSON object, not array'],
  ['raed_file', '{}', 'Did you mean read_file?'],
  ['lookup', '{}', 'Did you mean mcp__docs__lookup?'],
  ['constructor', '{}', 'The tools are: read_file, mcp__docs__lookup, ToolSearch. ToolSearch finds'],
])('%s(%s) tells the model what to fix, and does not reach the source', async (name, input, message) => {
  const { source, call } = setUp(tool('read_file'), tool('mcp__docs__lookup'), tool('ToolSearch'))
  expect(await call(name, input)).toContain(message)
  expect(source.callTool).not.toHaveBeenCalled()
})

test('empty arguments are an empty object', async () => {
  const { source, call } = setUp(tool('a'))
  await call('a', '')
  expect(source.callTool).toHaveBeenCalledWith('a', {}, { signal: undefined })
})

test('an abort rejects, and is not told to the model as a failure', async () => {
  const { source, call } = setUp(tool('a'))
  const controller = new AbortController()
  source.callTool.mockImplementation(async () => {
    controller.abort(new Error('stop'))
    throw new Error('cancelled')
  })
  await expect(call('a', '{}', controller.signal)).rejects.toThrow('stop')
  await expect(call('a', '{}', controller.signal)).rejects.toThrow('stop')
  expect(source.callTool.mock.calls).toEqual([['a', {}, { signal: controller.signal }]])
})

test('converts a tool once, and a name that has left the list still reaches the source', async () => {
  const { source, adapter, call } = setUp(tool('a'), tool('b'))
  const [first] = adapter.definitions()
  source.list = [source.list[0]!, tool('mcp__s__b')]
  expect(adapter.definitions()[0]).toBe(first)
  expect(adapter.definitions().map(({ name }) => name)).toEqual(['a', 'mcp__s__b'])
  expect(await call('b', '{}')).toBe('[The tool returned no content.]')
})

test('L5: an unconvertible tool is left out and named once, and the others are offered', () => {
  const { source } = setUp(tool('remote', { a: { $ref: 'urn:elsewhere' } }), tool('fine'))
  const onIssue = vi.fn()
  const adapter = geminiTools(source, { onIssue })
  adapter.definitions()
  source.list = [...source.list]
  expect(adapter.definitions()[0]!.functionDeclarations.map(({ name }) => name)).toEqual(['fine'])
  expect(onIssue.mock.calls).toEqual([[{ tool: 'remote', excluded: true, message: expect.stringContaining('urn:') }]])
})

test('a turn without calls adds nothing', async () => {
  const { source, adapter } = setUp()
  expect(await adapter.run([{ type: 'message' }])).toEqual([])
  expect(await openAIChatTools(source).run({ tool_calls: null })).toEqual([])
  expect(await anthropicTools(source).run([{ type: 'server_tool_use' }])).toEqual([])
  expect(await geminiTools(source).run(undefined)).toEqual([])
  expect(geminiTools(source).definitions()).toEqual([])
})

test('audio goes to the models that take it', async () => {
  const { source } = setUp(tool('a'))
  const audio = { mimeType: 'audio/wav', data: 'UklGRgAA' }
  const image = { mimeType: 'image/png', data: 'iVBORw0KGgoA' }
  source.callTool.mockResolvedValue({
    content: [
      { type: 'audio', ...audio },
      { type: 'image', ...image },
    ],
  })
  const turn = { tool_calls: [{ id: '1', function: { name: 'a', arguments: '{}' } }] }
  expect(JSON.stringify(await openAIChatTools(source).run(turn))).not.toContain(audio.data)
  const [, attached] = await openAIChatTools(source, { mediaTypes: ['audio/wav'] }).run(turn)
  expect(attached!.content[1]).toEqual({ type: 'input_audio', input_audio: { data: audio.data, format: 'wav' } })
  const beside = async (nestedMedia: boolean) =>
    (await geminiTools(source, { nestedMedia }).run({ parts: [{ functionCall: { name: 'a' } }] }))[0]!.parts.slice(1)
  expect(await beside(true)).toEqual([{ inlineData: audio }])
  expect(await beside(false)).toEqual([{ inlineData: audio }, { inlineData: image }])
})

test("the AI SDK's set follows the source, and the host's own tools win", () => {
  const { source } = setUp(tool('a'))
  const tools = aiSdkTools(source, { tools: { a: 'mine' } })
  source.list = [...source.list, tool('b')]
  expect({ ...tools }).toEqual({ a: 'mine', b: expect.objectContaining({ type: 'dynamic' }) })
  expect(['b' in tools, 'toString' in tools]).toEqual([true, false])
})
