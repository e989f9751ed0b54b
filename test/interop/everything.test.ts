import { gunzipSync } from 'node:zlib'
import { type Client, type ClientOptions, connect, type Target } from '@ferrule/client'
import { afterAll, describe, test, vi } from 'vitest'
import { textOf, until } from '../stdio/support.js'
import { ANSWERS, onStdio, pathOf, serve } from './support.js'

const program = pathOf('../node_modules/@modelcontextprotocol/server-everything/dist/index.js')
const [sse, streamable] = await Promise.all([serve(program, 'sse'), serve(program, 'streamableHttp')])
const DOCUMENT = 'demo://resource/static/document/features.md'
// It is shown to a handler, and never opened.
const PAGE = 'http://127.0.0.1/consent'

/** Each tool's arguments, and what its result must hold. */
const TOOLS: Record<string, [object, RegExp]> = {
  echo: [{ message: 'hé😀' }, /hé😀/],
  'get-annotated-message': [{ messageType: 'error', includeImage: true }, /"priority":1.*"image"/],
  'get-env': [{}, /"text":"\{/],
  'get-resource-links': [{ count: 2 }, /resource_link.*resource_link/],
  'get-resource-reference': [{ resourceType: 'Blob', resourceId: 2 }, /dynamic\/blob\/2.*"blob"/],
  'get-roots-list': [{}, /file:\/\/\/project/],
  'get-structured-content': [{ location: 'Chicago' }, /"structuredContent":\{"temperature"/],
  'get-sum': [{ a: 20, b: 22 }, /42/],
  'get-tiny-image': [{}, /"data":"iVBOR/],
  // Without `data` this tool would fetch a page from the internet.
  'gzip-file-as-resource': [{ name: 'a.gz', data: 'data:text/plain,squeeze' }, /session\/a\.gz/],
  'simulate-research-query': [{ topic: 'ferrules', ambiguous: true }, /Research Report: ferrules/],
  'toggle-simulated-logging': [{}, /Started/],
  'toggle-subscriber-updates': [{}, /Started/],
  'trigger-elicitation-request': [{}, /Ada/],
  'trigger-elicitation-request-async': [{}, /Ada/],
  'trigger-long-running-operation': [{ duration: 0.03, steps: 3 }, /completed/],
  'trigger-sampling-request': [{ prompt: 'Write' }, /A poem/],
  'trigger-sampling-request-async': [{ prompt: 'Write' }, /A poem/],
  'trigger-url-elicitation': [{ url: PAGE, errorPath: true }, /accept/],
}

const PROMPTS: Record<string, [Record<string, string>, RegExp]> = {
  'simple-prompt': [{}, /simple prompt/],
  'args-prompt': [{ city: 'Oslo' }, /Oslo/],
  'completable-prompt': [{ department: 'Sales', name: 'Eve' }, /Eve.*Sales/],
  'resource-prompt': [{ resourceType: 'Text', resourceId: '3' }, /dynamic\/text\/3/],
}

const clients: Client[] = []
afterAll(() => Promise.all(clients.map((client) => client.close())))

async function open(target: Target, options?: ClientOptions): Promise<Client> {
  const client = await connect(target, options)
  clients.push(client)
  return client
}

// Its research task takes four seconds, so the transports run side by side.
describe.concurrent.each<[string, Target]>([
  ['stdio', onStdio(program)],
  ['sse', `${sse}/sse`],
  ['streamable-http', `${streamable}/mcp`],
])('server-everything over %s', (transport, target) => {
  test('every tool, resource and prompt works', async ({ expect }) => {
    const [onLog, onProgress, updated, changed] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()]
    const onElicitUrl = vi.fn(() => ({ action: 'accept' as const }))
    const client = await open(target, {
      onElicit: () => ANSWERS.elicit,
      onElicitUrl,
      onSample: () => ANSWERS.sample,
      roots: ANSWERS.roots,
      onLog,
      logLevel: 'debug',
      // This makes the server list its two `-async` tools. The client answers their questions directly, not as tasks.
      capabilities: { tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } } } as object,
    })
    expect(client.transport).toBe(transport)
    await client.subscribe(DOCUMENT, updated)
    await client.watchLists(changed)

    expect((await client.listTools()).map(({ name }) => name).sort()).toEqual(Object.keys(TOOLS))
    const calls = Object.entries(TOOLS).map(async ([name, [args, expected]]) => {
      const result = await client.callTool(name, { ...args }, { onProgress })
      expect(result.isError, textOf(result)).toBeFalsy()
      expect(JSON.stringify(result), name).toMatch(expected)
    })
    await Promise.all(calls)
    expect(onProgress.mock.calls.map(([{ progress }]) => progress)).toEqual([1, 2, 3])
    expect(onElicitUrl).toHaveBeenCalledTimes(2)
    await until(() => {
      expect(onLog).toHaveBeenCalledWith(expect.objectContaining({ data: expect.stringMatching(/level.message/) }))
      expect(updated).toHaveBeenCalledWith(DOCUMENT)
      expect(changed).toHaveBeenCalledWith('resources')
    })
    for (const name of ['toggle-simulated-logging', 'toggle-subscriber-updates']) await client.callTool(name)

    const templates = await client.listResourceTemplates()
    const uris = [
      ...(await client.listResources()).map(({ uri }) => uri),
      ...templates.map(({ uriTemplate }) => uriTemplate.replace('{resourceId}', '5')),
    ]
    expect(uris).toHaveLength(10)
    for (const uri of uris) {
      const [content]: any[] = (await client.readResource(uri)).contents
      expect([content.uri, (content.text ?? content.blob).length > 0]).toEqual([uri, true])
      if (uri.endsWith('.gz')) expect(`${gunzipSync(Buffer.from(content.blob, 'base64'))}`).toBe('squeeze')
    }

    expect((await client.listPrompts()).map(({ name }) => name)).toEqual(Object.keys(PROMPTS))
    for (const [name, [args, expected]] of Object.entries(PROMPTS)) {
      expect(JSON.stringify((await client.getPrompt(name, args)).messages)).toMatch(expected)
    }
    const prompt = { type: 'ref/prompt', name: 'completable-prompt' } as const
    const chosen = { arguments: { department: 'Sales' } }
    expect((await client.complete(prompt, { name: 'name', value: 'E' }, chosen)).values).toEqual(['Eve'])
    const template = { type: 'ref/resource', uri: templates[0]!.uriTemplate } as const
    expect((await client.complete(template, { name: 'resourceId', value: '1' })).values).toEqual(['1'])
    expect(client.diagnostics).toEqual([])
  })
})
