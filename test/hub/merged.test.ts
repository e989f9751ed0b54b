import {
  type Client,
  type ClientOptions,
  connect,
  type MergedMember,
  type MergedOptions,
  MergedService,
} from '@ferrule/client'
import { normalizeServer } from '@ferrule/client/config'
import { stringify, withSource } from '@ferrule/jsonrpc'
import { Call, Exchange, LATEST, RefusalError, type Service } from '@ferrule/protocol'
import { createServer, inMemory } from '@ferrule/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { names, text, until } from './support.js'

const member = (name: string, service: Service, config = {}): MergedMember => ({
  name,
  service,
  config: normalizeServer(name, { command: 'unused', ...config }),
})

function shop(name: string) {
  const server = createServer({ name, version: '1', instructions: `Use ${name}` })
  server.tool('lookup', { description: 'Finds an order' }, () => `${name} looked`)
  server.tool(`link_${name}`, {}, () => [{ type: 'resource_link', name: 'x', uri: `hidden://${name}` }])
  server.prompt('greet', {}, () => `Hello from ${name}`)
  server.resource(`${name}://fixed`, { name: 'fixed' }, () => `${name} fixed`)
  server.resource(`${name}://notes/{id}`, { name: 'note', complete: { id: () => [name] } }, () => `${name} note`)
  server.use(
    (next) => (call) =>
      call.params.uri === `hidden://${name}` ? { contents: [{ uri: call.params.uri, text: name }] } : next(call),
  )
  return server
}

function merge(members: MergedMember[], options?: MergedOptions): MergedService {
  const merged = new MergedService(options)
  merged.setMembers(members)
  return merged
}

async function open(merged: MergedService, options?: ClientOptions): Promise<Client> {
  const client = await connect(inMemory(merged), options)
  onTestFinished(() => client.close())
  return client
}

const ask = async ({ service }: MergedService, method: string, params = {}, id?: string): Promise<any> =>
  service(
    new Call(
      method,
      params,
      { revision: LATEST, info: undefined, capabilities: {}, logLevel: undefined },
      new Exchange(),
      id ? { id } : undefined,
    ),
  )

test.each([LATEST, '2025-06-18'] as const)(
  'routes every kind of call to its owner, listing first (%s)',
  async (revision) => {
    const [a, b] = [shop('a'), shop('b')]
    b.method('acme/where', () => ({ at: 'b' }))
    const merged = merge([member('a', a.service), member('b', b.service, { excludeTools: ['link_b'] })])
    const client = await open(merged, { revision })
    expect(client.instructions).toBe('## a\n\nUse a\n\n## b\n\nUse b')
    expect(text(await client.callTool('mcp__b__lookup'))).toBe('b looked')
    expect(names(await client.listTools())).toEqual(['mcp__a__lookup', 'link_a', 'mcp__b__lookup'])
    await expect(client.callTool('link_b')).rejects.toThrow('Unknown tool')
    await expect(client.callTool('lookup')).rejects.toThrow('Did you mean "mcp__a__lookup"')
    expect((await client.getPrompt('mcp__b__greet')).messages[0]?.content).toMatchObject({ text: 'Hello from b' })
    expect(text(await client.readResource('b://fixed'))).toBe('b fixed')
    expect(text(await client.readResource('b://notes/7'))).toBe('b note')
    await client.callTool('link_a')
    expect(merged.resolve('resource', 'hidden://a')).toEqual({ server: 'a', name: 'hidden://a' })
    expect(text(await client.readResource('hidden://b'))).toBe('b')
    await expect(client.readResource('c://x')).rejects.toThrow('Resource not found')
    expect(
      (await client.complete({ type: 'ref/resource', uri: 'b://notes/{id}' }, { name: 'id', value: '' })).values,
    ).toEqual(['b'])
    expect(await client.request('acme/where')).toMatchObject({ at: 'b' })
    await expect(client.request('acme/none')).rejects.toMatchObject({ code: -32601 })

    const updated = vi.fn()
    await client.subscribe('b://fixed', updated)
    b.resourceUpdated('b://fixed')
    await until(() => expect(updated).toHaveBeenCalledWith('b://fixed'))
  },
)

test('questions, progress, tasks and cancellation pass through, also inside ToolCall', async () => {
  const server = shop('a')
  const cancelled = vi.fn()
  server.tool('confirm', {}, async (_, ctx) => {
    ctx.progress(1)
    return (await ctx.elicit('ok', { message: 'Sure?' })).action
  })
  server.tool('slow', { task: true }, () => 'finished')
  server.tool(
    'wait',
    {},
    (_, ctx) =>
      new Promise<string>(() => {
        ctx.signal.addEventListener('abort', cancelled)
        ctx.progress(1)
      }),
  )
  const merged = merge([member('b', shop('b').service), member('a', server.service, { deferred: true })])
  const client = await open(merged, { onElicit: () => ({ action: 'accept', content: {} }) })
  const [onProgress, onTask] = [vi.fn(), vi.fn()]
  expect(text(await client.callTool('ToolCall', { name: 'confirm' }, { onProgress }))).toBe('accept')
  expect(onProgress).toHaveBeenCalled()
  expect(text(await client.callTool('ToolCall', { name: 'slow' }, { onTask }))).toBe('finished')
  expect(onTask).toHaveBeenCalled()
  const controller = new AbortController()
  await expect(
    client.callTool('ToolCall', { name: 'wait' }, { signal: controller.signal, onProgress: () => controller.abort() }),
  ).rejects.toThrow()
  await until(() => expect(cancelled).toHaveBeenCalled())
})

test('with a deferred member the list is fixed, and search finds only what this caller may see', async () => {
  const { service } = shop('a')
  const guarded: Service = (call) => {
    if (call.principal?.id !== 'ann') throw new RefusalError(403, 'Forbidden')
    return service(call)
  }
  const merged = merge([member('a', guarded, { deferred: true }), member('b', shop('b').service)])
  const search = (id: string, query: unknown = 'find order') =>
    ask(merged, 'tools/call', { name: 'ToolSearch', arguments: { query } }, id)
  const before = await ask(merged, 'tools/list', {}, 'ann')
  expect(names(before.tools)).toEqual(['mcp__b__lookup', 'link_b', 'ToolSearch', 'ToolCall'])
  expect(text(await search('bob'))).toMatch(/^No tool matches/)
  expect(JSON.parse(text(await search('ann'))).tools).toMatchObject([
    { name: 'mcp__a__lookup', inputSchema: { type: 'object' } },
  ])
  expect(await search('ann', 7)).toMatchObject({ isError: true })
  expect(await ask(merged, 'tools/list', {}, 'ann')).toEqual(before)
  expect(JSON.stringify(await ask(merged, 'tools/list', {}, 'bob'))).not.toContain('link_a')
  const call = (name: string, id: string) => ask(merged, 'tools/call', { name: 'ToolCall', arguments: { name } }, id)
  expect(text(await call('mcp__a__lookup', 'ann'))).toBe('a looked')
  await expect(call('mcp__a__lookup', 'bob')).rejects.toThrow('Forbidden')
  expect(await call('link_b', 'ann')).toMatchObject({ isError: true })
})

test('a failing or late member holds back nobody, and is announced when it joins', async () => {
  let release!: () => void
  const gate = new Promise<void>((resolve) => {
    release = resolve
  })
  const [a, late] = [shop('a'), shop('late')]
  const down = vi.fn<Service>(() => Promise.reject(new Error('No such program')))
  const onDiagnostic = vi.fn()
  const members = [
    member('late', (call) => gate.then(() => late.service(call))),
    member('down', down),
    member('a', a.service),
  ]
  const merged = merge(members, { timeoutMs: 50, onDiagnostic })
  const client = await open(merged)
  const changed = vi.fn()
  await client.watchLists(changed)
  expect(names(await client.listTools())).toEqual(['lookup', 'link_a'])
  await client.listTools()
  expect(down.mock.calls.filter(([call]) => call.method === 'tools/list')).toHaveLength(1)
  expect(onDiagnostic).toHaveBeenCalledWith('down is left out of tools/list: No such program')
  release()
  await until(() => expect(changed).toHaveBeenCalledWith('tools'))
  expect(names(await client.listTools())).toEqual(['mcp__late__lookup', 'link_late', 'mcp__a__lookup', 'link_a'])
  expect(text(await client.callTool('lookup'))).toBe('a looked')

  changed.mockClear()
  merged.setMembers(members.slice(0, 1))
  await until(() => expect(changed).toHaveBeenCalledWith('prompts'))
  await expect(client.callTool('lookup')).rejects.toThrow('Unknown tool')
  changed.mockClear()
  late.tool('new', {}, () => '')
  await until(() => expect(changed).toHaveBeenCalledWith('tools'))
})

test('unknown fields and big numbers survive renaming, search and ToolCall', async () => {
  const parse = (json: string) => withSource(JSON.parse(json), json)
  const big = '12345678901234567890'
  const service: Service = (call) =>
    parse(
      call.method === 'tools/list'
        ? `{"tools":[{"name":"t","x":${big},"inputSchema":{"type":"object"}}]}`
        : `{"content":[],"got":${stringify(call.params)}}`,
    )
  const merged = merge([member('a', service), member('b', service, { deferred: true })])
  expect(stringify(await ask(merged, 'tools/list'))).toContain(`{"name":"mcp__a__t","x":${big},`)
  expect(text(await ask(merged, 'tools/call', { name: 'ToolSearch', arguments: { query: 't' } }))).toContain(big)
  for (const params of [
    `"name":"mcp__a__t","arguments":{"n":${big}}`,
    `"name":"ToolCall","arguments":{"name":"mcp__b__t","arguments":{"n":${big}}}`,
  ]) {
    expect(stringify(await ask(merged, 'tools/call', parse(`{${params},"y":${big}}`)))).toContain(
      `{"name":"t","arguments":{"n":${big}},"y":${big}}`,
    )
  }
})

test('says once that URIs are hidden, whoever lists them and however often', async () => {
  const onDiagnostic = vi.fn()
  const merged = merge([member('a', shop('same').service), member('b', shop('same').service)], { onDiagnostic })
  for (const id of ['ada', 'ada', 'bob'])
    for (const method of ['resources/list', 'resources/templates/list']) await ask(merged, method, {}, id)
  expect(onDiagnostic.mock.calls).toEqual([[expect.stringContaining('URIs of b are hidden')]])
})
