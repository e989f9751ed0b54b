// Every feature, on every revision and transport. The tests of one cell share a connection and run in order.

import { type Client, connect, REVISIONS, type Task } from '@ferrule/client'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { BLOCKS, ICONS, sum } from '../fixtures/feature-server.mjs'
import { until } from '../support/raw.js'
import { SCHEMA_DIRECTORY, Wire } from '../support/wire.js'
import { WAYS } from './transports.js'

const CELLS = REVISIONS.flatMap((revision) => WAYS.map((way) => [revision, way.name, way] as const))

describe.each(CELLS)('%s over %s', (revision, _, way) => {
  const modern = revision === '2026-07-28'
  const since = (first: string) => revision >= first
  const wire = new Wire(revision)
  /** What the host's handlers have been given during the current test. */
  let heard: any[] = []
  let formAnswer: any
  let client: Client
  let stop: (() => Promise<void>) | undefined

  const textOf = async (...call: Parameters<Client['callTool']>) =>
    ((await client.callTool(...call)).content[0] as any).text
  const jsonOf = async (...call: Parameters<Client['callTool']>) => JSON.parse(await textOf(...call))
  const read = async (uri: string, options = {}) => ((await client.readResource(uri, options)).contents[0] as any).text
  const toolNamed = async (name: string) => (await client.listTools()).find((tool) => tool.name === name)
  const happened = (event: string) => until(async () => expect(await jsonOf('events')).toContain(event))
  const projected = BLOCKS.map((block: any) => {
    if (block.type === 'audio' && !since('2025-03-26'))
      return { type: 'text', text: expect.stringContaining('audio/wav') }
    if (block.type === 'resource_link' && !since('2025-06-18'))
      return { type: 'text', text: expect.stringContaining('note://text') }
    return block
  })

  beforeAll(async () => {
    const started = await way.start()
    stop = started.stop
    client = await connect(wire.tap(started.dial), {
      revision,
      info: { name: 'host', version: '4.5.6' },
      capabilities: { extensions: { 'acme.example/client': { level: 1 } } },
      middleware: [
        (next) => (call) =>
          next(call.params.name === 'nickname' ? call.with({ params: { ...call.params, name: 'echo' } }) : call),
      ],
      onLog: (message) => heard.push(message),
      onNotification: (method, params) => method.startsWith('acme/') && heard.push({ method, params }),
      onElicit: (question) => heard.push(question) && formAnswer,
      onElicitUrl(question) {
        heard.push(question)
        return { action: 'accept' }
      },
      onSample(question) {
        heard.push(question)
        const text = `re ${([question.messages[0]!.content].flat()[0] as any).text}`
        return { role: 'assistant', model: 'parrot', content: { type: 'text', text } }
      },
      roots: [{ uri: 'file:///project', name: 'project' }],
    })
  })
  beforeEach(() => {
    heard = []
  })
  afterEach(() => expect(wire.faults.splice(0)).toEqual([]))
  afterAll(async () => {
    await client?.close()
    await stop?.()
    expect(wire.faults).toEqual([])
  })

  test('each side learns of the other, with its extensions', async () => {
    expect(client).toMatchObject({ revision, transport: way.kind, instructions: 'Try everything' })
    expect(client.serverInfo).toEqual({ name: 'features', version: '1.2.3', icons: ICONS })
    const tasks = modern && { 'io.modelcontextprotocol/tasks': {} }
    expect(client.capabilities).toEqual({
      tools: { listChanged: true },
      prompts: { listChanged: true },
      resources: { listChanged: true, subscribe: true },
      completions: {},
      logging: {},
      extensions: { 'acme.example/server': { level: 2 }, ...tasks },
    })
    const seen = await jsonOf('client')
    expect(seen).toMatchObject({ revision, info: { name: 'host', version: '4.5.6' } })
    expect(seen.capabilities.extensions).toEqual({ 'acme.example/client': { level: 1 }, ...tasks })
    await client.ping()
    expect(wire.sent(modern ? 'server/discover' : 'ping')).toHaveLength(modern ? 2 : 1)
  })

  test('x-mcp-header, before the tool has been listed and after', async () => {
    const mirrored = modern && way.kind === 'streamable-http'
    expect(await jsonOf('routed', { region: 'eu' })).toEqual({ region: 'eu', header: mirrored ? 'eu' : undefined })
    const header = mirrored ? `=?base64?${Buffer.from('Zürich').toString('base64')}?=` : undefined
    expect(await jsonOf('routed', { region: 'Zürich' })).toEqual({ region: 'Zürich', header })
    expect(await jsonOf('routed')).toEqual({})
  })

  test('tools are listed page by page, with annotations and icons', async () => {
    const before = wire.sent('tools/list').length
    const tools = await client.listTools()
    expect(new Set(tools.map(({ name }) => name)).size).toBe(28)
    expect(wire.sent('tools/list').length - before).toBe(7)
    expect(tools[1]).toMatchObject({
      name: 'echo',
      title: 'Echo',
      description: 'Say it back',
      icons: ICONS,
      annotations: { readOnlyHint: true, openWorldHint: false },
      inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
      _meta: { 'acme/cost': 1 },
    })
    await expect(client.request('tools/list', { cursor: 'nonsense' })).rejects.toMatchObject({ code: -32602 })
  })

  test('every content type arrives, or text in its place', async () => {
    expect((await client.callTool('blocks')).content).toEqual(projected)
    expect((await client.getPrompt('blocks')).messages.map(({ content }) => content)).toEqual(projected)
  })

  test('structured output matches the listed schema, whatever its type', async () => {
    const wrapped = (result: unknown) => (modern ? result : { result })
    expect((await toolNamed('primes'))?.outputSchema?.type).toBe(modern ? 'array' : 'object')
    const point = await client.callTool('point')
    expect(point).toMatchObject({ structuredContent: { x: 1 }, content: [{ type: 'text', text: '{"x":1}' }] })
    const primes = await client.callTool('primes')
    expect(primes).toMatchObject({ structuredContent: wrapped([2, 3]), content: [{ type: 'text', text: '[2,3]' }] })
    expect((await client.callTool('names')).structuredContent).toEqual(wrapped(['a']))
    const nothing = await client.callTool('nothing')
    expect(nothing.structuredContent).toEqual(wrapped(null))
    expect(nothing.content).toEqual(since('2025-06-18') ? [] : [{ type: 'text', text: 'null' }])
  })

  test('a failure tells the model what it may know', async () => {
    const failure = (pattern: RegExp) => ({ isError: true, content: [{ text: expect.stringMatching(pattern) }] })
    expect(await client.callTool('refuse')).toMatchObject(failure(/^Out of stock$/))
    expect(await client.callTool('crash')).toMatchObject(failure(/^Internal error(?!.*hunter2)/))
    expect(await client.callTool('echo', { text: 1 })).toMatchObject(failure(/text.*expected string/))
    const unknown = { code: -32602, message: expect.stringContaining('Did you mean "echo"?') }
    await expect(client.callTool('ecoh')).rejects.toMatchObject(unknown)
  })

  test('resources: text, bytes and templates', async () => {
    const resources = await client.listResources()
    expect(resources.map(({ uri }) => uri).slice(-3)).toEqual(['note://fresh', 'note://asking', 'mail://inbox/1'])
    expect(resources[0]).toMatchObject({ name: 'note', size: 5, icons: ICONS, annotations: { priority: 1 } })
    expect(await client.listResourceTemplates()).toEqual([{ uriTemplate: 'mail://{folder}/{+path}', name: 'mail' }])
    expect((await client.readResource('note://text')).contents).toEqual([
      { uri: 'note://text', mimeType: 'text/plain', text: 'héllo' },
    ])
    expect((await client.readResource('note://bytes')).contents).toMatchObject([{ blob: 'AP+A' }])
    expect(JSON.parse(await read('mail://my%20box/a/b'))).toEqual({ folder: 'my box', path: 'a/b' })
    for (const uri of ['mail://void/a', 'other://a']) {
      await expect(read(uri)).rejects.toMatchObject({ code: -32602, data: { uri } })
      expect(wire.messages.at(-1)?.message.error.code).toBe(modern ? -32602 : -32002)
    }
  })

  test('a subscription brings the updates of its resource alone, until it is closed', async () => {
    const text = await client.subscribe('note://text', (uri) => heard.push(uri))
    const mail = await client.subscribe('mail://inbox/1', (uri) => heard.push(uri))
    for (const uri of ['note://bytes', 'note://text']) await client.callTool('touch', { uri })
    await until(() => expect(heard).toEqual(['note://text']))
    text.close()
    for (const uri of ['note://text', 'mail://inbox/1']) await client.callTool('touch', { uri })
    await until(() => expect(heard).toEqual(['note://text', 'mail://inbox/1']))
    mail.close()
    await expect(client.subscribe('other://a', () => {})).rejects.toMatchObject({ code: 'not_supported' })
  })

  test('the client reuses a result as its hints allow', async () => {
    const isReused = async (uri: string, options = {}) => (await read(uri)) === (await read(uri, options))
    expect(await isReused('note://cached')).toBe(modern)
    expect(await isReused('note://private')).toBe(modern)
    expect(await isReused('note://cached', { refresh: true })).toBe(false)
    expect(await isReused('note://fresh')).toBe(false)
    expect(await isReused('note://asking')).toBe(false)

    const subscription = await client.subscribe('note://cached', (uri) => heard.push(uri))
    const before = await read('note://cached')
    await client.callTool('touch', { uri: 'note://cached' })
    await until(() => expect(heard).toHaveLength(1))
    expect(await read('note://cached')).not.toBe(before)
    subscription.close()
  })

  test('prompts and completion', async () => {
    expect((await client.listPrompts())[0]).toEqual({
      name: 'essay',
      description: 'Write',
      icons: ICONS,
      arguments: [
        { name: 'topic', description: 'What about', required: true },
        { name: 'tone', required: false },
      ],
    })
    const { messages } = await client.getPrompt('essay', { topic: 'tea' })
    expect(messages).toEqual([{ role: 'user', content: { type: 'text', text: 'On tea' } }])
    await expect(client.getPrompt('essay')).rejects.toMatchObject({ code: -32602 })

    const essay = { type: 'ref/prompt', name: 'essay' } as const
    const mail = { type: 'ref/resource', uri: 'mail://{folder}/{+path}' } as const
    expect((await client.complete(essay, { name: 'tone', value: 'W' })).values).toEqual(['warm', 'wry'])
    const many = await client.complete(essay, { name: 'topic', value: '' })
    expect(many).toMatchObject({ total: 150, hasMore: true, values: { length: 100 } })
    expect((await client.complete(mail, { name: 'folder', value: 'in' })).values).toEqual(['inbox', 'invoices'])
    const path = await client.complete(mail, { name: 'path', value: 'a' }, { arguments: { folder: 'sent' } })
    expect(path.values).toEqual(['sent/a'])
  })

  test('what is registered or removed at run time is announced', async () => {
    const watch = await client.watchLists((kind) => heard.push(kind))
    const uses = () => [
      client.callTool('extra'),
      client.getPrompt('extra'),
      read('note://extra'),
      client.request('acme/extra'),
    ]
    const announced = async (tool: string) => {
      heard = []
      await client.callTool(tool)
      await until(() => expect(heard.toSorted()).toEqual(['prompts', 'resources', 'tools']))
    }
    await announced('add')
    expect(await toolNamed('extra')).toBeDefined()
    await Promise.all(uses())
    await announced('remove')
    expect(await toolNamed('extra')).toBeUndefined()
    const codes = await Promise.all(uses().map((use) => use.catch((error: any) => error.code)))
    expect(codes).toEqual([-32602, -32602, -32602, -32601])
    watch.close()
  })

  test('logs follow the level', async () => {
    await client.callTool('log')
    expect(heard).toEqual(['info', 'error'].map((level) => ({ level, logger: 'fixture', data: { level } })))
    for (const [level, count] of [['debug', 3] as const, ['error', 1] as const]) {
      heard = []
      client.setLogLevel(level)
      await client.callTool('log')
      expect(heard).toHaveLength(count)
    }
  })

  test('progress rises, and comes before the result', async () => {
    await client.callTool('progress', {}, { onProgress: (progress) => heard.push(progress) })
    expect(heard).toEqual([1, 2, 3].map((progress) => ({ progress, total: 3, message: `step ${progress}` })))
  })

  test('cancellation reaches the handler', async () => {
    const controller = new AbortController()
    const options = { signal: controller.signal, onProgress: () => controller.abort(new Error('Enough')) }
    await expect(client.callTool('hang', { label: 'call' }, options)).rejects.toThrow('Enough')
    await happened('cancelled call')
  })

  test('_meta passes both ways', async () => {
    const result = await client.callTool('meta', {}, { meta: { 'acme/trace': { span: 7 } } })
    expect(result._meta?.['acme/seen']).toEqual({ span: 7 })
  })

  test('custom methods and notifications', async () => {
    expect(await client.request(sum, { terms: [1, 2] })).toEqual({ total: 3 })
    await expect(client.request('acme/sum', { terms: 'x' })).rejects.toMatchObject({ code: -32602 })
    await client.callTool('shout')
    expect(heard).toEqual([{ method: 'acme/shout', params: { loud: true } }])
    await client.notify('acme/poke', { text: 'hi' })
    await happened('acme/poke hi')
  })

  test('middleware, on both sides', async () => {
    expect(await textOf('nickname', { text: 'a' })).toBe('a')
    const aliased = await client.callTool('alias', { text: 'b' })
    expect(aliased).toMatchObject({ content: [{ text: 'b' }], _meta: { 'acme/via': 'alias' } })
    await expect(client.callTool('forbidden')).rejects.toMatchObject({ code: 4030 })
  })

  test('form elicitation, or a refusal where the revision has none', async () => {
    formAnswer = { action: 'accept', content: { name: 'Ada', size: 'l' } }
    if (!since('2025-06-18')) return expect(client.callTool('form')).rejects.toMatchObject({ code: -32021 })
    expect(await jsonOf('form')).toEqual({ action: 'accept', content: { name: 'Ada', age: 30, size: 'l' } })
    const choice = since('2025-11-25') ? { oneOf: [{ const: 's' }, { const: 'l' }] } : { enum: ['s', 'l'] }
    expect(heard).toMatchObject([{ message: 'Fill it in', requestedSchema: { properties: { size: choice } } }])

    formAnswer = { action: 'decline' }
    expect(await jsonOf('form')).toEqual(formAnswer)
    formAnswer = { action: 'accept', content: { name: 'Ada', size: 'xl' } }
    await expect(client.callTool('form')).rejects.toMatchObject({ code: -32602 })
    formAnswer = { action: 'accept', content: { plain: ['ham'], united: ['salt', 'oil'] } }
    if (since('2025-11-25')) expect(await jsonOf('choices')).toEqual(formAnswer)
    else await expect(client.callTool('choices')).rejects.toThrow('multiple choice')
  })

  test('URL elicitation, or a refusal where the revision has none', async () => {
    if (!since('2025-11-25')) return expect(client.callTool('url')).rejects.toMatchObject({ code: -32021 })
    expect((await jsonOf('url')).action).toBe('accept')
    const elicitationId = modern ? undefined : expect.any(String)
    expect(heard).toEqual([{ mode: 'url', message: 'Pay', url: 'https://pay.example/1', elicitationId }])
  })

  test('sampling and roots, from tools, prompts and resources', async () => {
    expect(await jsonOf('sample')).toMatchObject({ model: 'parrot', content: { text: 're words' } })
    expect(heard[0].messages.flatMap(({ content }: any) => content)).toEqual(projected.slice(0, 3))
    expect(await jsonOf('roots')).toEqual([{ uri: 'file:///project', name: 'project' }])
    expect((await client.getPrompt('asking')).messages).toMatchObject([{ content: { text: 're idea' } }])
    expect(await read('note://asking')).toMatch(/^1 /)
    await client.rootsChanged()
    if (!modern) await happened('notifications/roots/list_changed')
  })

  test.each(['interview', 'task-interview'])('%s: rounds of questions around one step', async (name) => {
    const states = new Set<string>()
    const text = await textOf(name, { label: name }, { onTask: ({ status }) => states.add(status) })
    expect(text).toBe('T1 file:///project re re one two')
    expect(heard).toHaveLength(2)
    expect((await jsonOf('events')).filter((event: string) => event === `step ${name}`)).toHaveLength(1)
    expect([...states]).toEqual(modern && name !== 'interview' ? ['working', 'input_required', 'completed'] : [])
  })

  test('a task fails or is cancelled as a call is', async () => {
    await expect(client.callTool('task-fail')).rejects.toMatchObject({ code: 4090, message: 'Conflict' })
    const controller = new AbortController()
    const abort = () => controller.abort(new Error('Enough'))
    let task: Task | undefined
    const onTask = (state: Task) => {
      task = state
      abort()
    }
    const call = client.callTool(
      'task-hang',
      { label: 'task' },
      { signal: controller.signal, onProgress: abort, onTask },
    )
    await expect(call).rejects.toThrow('Enough')
    await happened('cancelled task')
    if (modern) await expect(client.resumeTask(task!.taskId)).rejects.toMatchObject({ code: 'cancelled' })
  })

  test.skipIf(!SCHEMA_DIRECTORY)('every method of the revision was used, and nothing was odd', () => {
    // Neither side offers the experimental tasks of 2025-11-25, or sends the optional end of a URL elicitation.
    const unoffered = /^tasks\/|^notifications\/(tasks\/status|elicitation\/complete)$/
    const closesStreams = modern && way.kind === 'streamable-http'
    const unused = new Set(wire.unused().filter((method) => !unoffered.test(method)))
    expect([...unused]).toEqual(closesStreams ? ['notifications/cancelled'] : [])
    expect(client.diagnostics).toEqual([])
  })
})
