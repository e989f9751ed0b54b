import { connect, type RegisteredTool } from '@ferrule/client'
import { anthropicTools } from '@ferrule/client/providers'
import { methodNotFound } from '@ferrule/jsonrpc'
import { LATEST, LISTEN } from '@ferrule/protocol'
import { inMemory } from '@ferrule/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hubOver, names, serverWith, start, text, until } from './support.js'

test('L1: conflicting names are safe and the same in any order of joining, and the wire has the original', async () => {
  const long = `reports.${'quarterly.'.repeat(5)}get`
  const servers = {
    wiki: serverWith('wiki', 'lookup', long),
    'My Docs (EU)': serverWith('docs', 'lookup', long, 'Read'),
  }
  const lists = []
  for (const [first, second] of [Object.keys(servers), Object.keys(servers).reverse()] as [string, string][]) {
    const hub = await hubOver(servers, { builtinTools: ['Read'] }, { [second]: { enabled: false } })
    const early = text(await hub.callTool('lookup'))
    await hub.enableServer(second)
    expect(text(await hub.callTool('lookup'))).toBe(early)
    expect(hub.resolve('lookup')?.server).toBe(first)
    for (const { name, server, tool } of hub.allTools()) {
      expect(name).toMatch(/^[A-Za-z_][A-Za-z0-9_-]{0,63}$/)
      expect(text(await hub.callTool(name))).toBe(`${server === 'wiki' ? 'wiki' : 'docs'} ${tool} {}`)
    }
    lists.push(names(hub.tools()))
    await hub.removeServer(first)
    await expect(hub.callTool('lookup')).rejects.toMatchObject({ code: 'unknown_tool' })
  }
  expect(lists[0]).toEqual(lists[1])
  expect(new Set(lists[0]).size).toBe(5)
  expect(lists[0]).toEqual(
    expect.arrayContaining(['mcp__wiki__lookup', 'mcp__My_Docs_EU__lookup', 'mcp__My_Docs_EU__Read']),
  )
})

test('L2: a server that is down, or lacks a list that it declares, costs the others nothing', async () => {
  const [full, partial] = [serverWith('full', 'one'), serverWith('partial', 'two')]
  const asked: string[] = []
  full.prompt('greet', {}, () => 'Hello')
  full.resource('note://1', { name: 'note' }, () => 'A note')
  partial.prompt('hidden', {}, () => '')
  partial.use((next) => (call) => {
    asked.push(call.method)
    if (call.method === 'prompts/list') throw methodNotFound(call.method)
    return next(call)
  })
  const servers: Record<string, typeof full> = { full, partial }
  const hub = await start(
    {
      retryAttempts: 0,
      servers: { full: { command: 'x' }, down: { command: 'ferrule-no-such-program' }, partial: { command: 'x' } },
    },
    { client: (name) => servers[name] && { target: inMemory(servers[name]) } },
  )
  expect([text(await hub.callTool('one')), text(await hub.callTool('two'))]).toEqual(['full one {}', 'partial two {}'])
  expect(hub.status().map(({ state, error }) => error?.kind ?? state)).toEqual(['ready', 'spawn', 'ready'])
  expect((await hub.getPrompt('greet')).messages).toHaveLength(1)
  expect(await hub.listPrompts()).toMatchObject([{ name: 'greet', server: 'full' }])
  expect(await hub.listResources()).toMatchObject([{ uri: 'note://1', server: 'full' }])
  expect(text(await hub.readResource('full', 'note://1'))).toBe('A note')
  expect(asked).not.toContain('resources/list')
})

test.each([LATEST, '2025-06-18'] as const)(
  'L6: changes during a refresh coalesce, and the newest list wins (%s)',
  async (revision) => {
    const server = serverWith('a', 'first')
    let gate: Promise<void> | undefined
    let listings = 0
    const filters: unknown[] = []
    server.use((next) => (call) => {
      if (call.method === LISTEN) filters.push(call.params.notifications)
      if (call.method !== 'tools/list') return next(call)
      listings++
      const answer = next(call)
      return gate ? gate.then(() => answer) : answer
    })
    const onNotification = vi.fn()
    const hub = await hubOver({ a: server }, { client: () => ({ target: inMemory(server), revision, onNotification }) })
    await until(() => expect(listings).toBe(2))
    expect(filters).toMatchObject([{ toolsListChanged: true }])
    const heard = vi.fn()
    await (await hub.client('a')).watchLists(heard)
    let release!: () => void
    gate = new Promise((resolve) => {
      release = resolve
    })
    for (const [at, name] of ['second', 'third', 'fourth'].entries()) {
      server.tool(name, {}, () => '')
      await until(() => expect([heard.mock.calls.length, listings]).toEqual([at + 1, 3]))
    }
    release()
    await until(() => expect(names(hub.tools())).toEqual(['first', 'second', 'third', 'fourth']))
    expect(listings).toBe(4)
  },
)

test("the host's registry follows filters, searches and changed definitions", async () => {
  const [eager, lazy] = [serverWith('eager', 'read', 'write'), serverWith('lazy', 'sendMail', 'draw_chart')]
  const registry = new Map<string, RegisteredTool>()
  const changed = vi.fn()
  const hub = await hubOver(
    { eager, lazy },
    {
      onRegister: (tool) => registry.set(tool.name, tool),
      onUnregister: ({ name }) => registry.delete(name),
      on: { 'mcp.tool.definition.changed': changed },
    },
    { eager: { excludeTools: ['write'] }, lazy: { deferred: true } },
  )
  const [other, adapter] = [hub.conversation(), anthropicTools(hub)]
  const before = hub.tools()
  await hub.refresh()
  expect(hub.tools()).toBe(before)
  expect(names(before)).toEqual(['read', 'ToolSearch'])
  for (const args of [{}, { query: ' ' }, { query: 'mail', limit: 0 }, { query: 'mail', limit: '2' }])
    expect(await hub.callTool('ToolSearch', args)).toMatchObject({ isError: true })
  expect(text(await registry.get('ToolSearch')?.call({ query: 'send an email' }))).toContain(
    '- sendMail: Does sendMail',
  )
  expect(names(adapter.definitions())).toEqual(['read', 'ToolSearch', 'sendMail'])
  expect(names(other.tools())).toEqual(['read', 'ToolSearch'])
  expect(text(await registry.get('sendMail')?.call({ to: 1 }))).toBe('lazy sendMail {"to":1}')

  hub.setToolEnabled('lazy', 'sendMail', false)
  hub.setToolEnabled('eager', 'write', true)
  expect([...registry.keys()].sort()).toEqual(['ToolSearch', 'read', 'write'])
  expect(JSON.stringify(await adapter.run([{ type: 'tool_use', id: '1', name: 'sendMail', input: {} }]))).toContain(
    'disabled',
  )
  expect(text(await hub.callTool('ToolSearch', { query: 'select:sendMail' }))).toMatch(/^No tool/)

  const version = eager.tool('version', { description: 'One' }, () => '')
  await until(() => expect(registry.has('version')).toBe(true))
  expect(changed).not.toHaveBeenCalled()
  version.remove()
  eager.tool('version', { description: 'Two' }, () => '')
  await until(() => expect(registry.get('version')?.definition.description).toBe('Two'))
  expect(changed.mock.calls).toMatchObject([[{ server: 'eager', tool: 'version', previous: { description: 'One' } }]])
  await hub.close()
  expect(registry.size).toBe(0)
})

test('hooks change or refuse a call, also through hub.service, and other listeners cannot break it', async () => {
  const onDiagnostic = vi.fn()
  const hub = await hubOver({ a: serverWith('a', 'echo') }, { onDiagnostic })
  const seen: string[] = []
  for (const name of ['mcp.tool.before.call', 'mcp.tool.after.call', 'mcp.tool.call.failed'] as const) {
    hub.on(name, async ({ callId }) => {
      seen.push(`${callId} ${name}`)
      throw new Error('Oops')
    })
  }
  hub.on('mcp.tool.before.execution', async ({ server, tool, arguments: { how } }) => {
    if (how === 'throw') throw new Error('No user')
    if (how === 'wait') await new Promise(() => {})
    if (how === 'disable') hub.setToolEnabled(server, tool, false)
    return how === 'no' ? { refuse: 'Not today' } : how !== 'false' && { arguments: { server, tool } }
  })
  expect(text(await hub.callTool('echo'))).toBe('a echo {"server":"a","tool":"echo"}')
  await expect(hub.callTool('echo', { how: 'no' })).rejects.toThrow('Not today')
  expect(seen).toEqual(['1 mcp.tool.before.call', '1 mcp.tool.after.call', '2 mcp.tool.call.failed'])
  expect(onDiagnostic.mock.calls[0]?.[0]).toContain('Oops')
  for (const how of ['throw', 'false'])
    await expect(hub.callTool('echo', { how })).rejects.toMatchObject({ code: 'call_refused' })
  await expect(hub.callTool('echo', { how: 'wait' }, { signal: AbortSignal.timeout(10) })).rejects.toMatchObject({
    name: 'TimeoutError',
  })
  expect(() => hub.on('mcp.tool.before.executon' as never, () => {})).toThrow(
    'Did you mean "mcp.tool.before.execution"',
  )

  const client = await connect(inMemory(hub))
  onTestFinished(() => client.close())
  const changed = vi.fn()
  await client.watchLists(changed)
  expect(text(await client.callTool('echo'))).toContain('"server":"a"')
  expect(await client.callTool('echo', { how: 'no' })).toMatchObject({ isError: true })
  await expect(hub.callTool('echo', { how: 'disable' })).rejects.toMatchObject({ code: 'unknown_tool' })
  await until(() => expect(changed).toHaveBeenCalledWith('tools'))
  expect(await client.listTools()).toEqual([])
})

test.each([LATEST, '2025-06-18'] as const)("questions and logs come with the server's name (%s)", async (revision) => {
  const server = serverWith('x')
  server.tool('ask', {}, async (_, ctx) => {
    ctx.log('info', 'Asking')
    return (await ctx.elicit('ok', { message: 'Sure?' })).action
  })
  const [onElicit, onLog] = [vi.fn(() => ({ action: 'decline' as const })), vi.fn()]
  const hub = await hubOver(
    { shop: server },
    { onElicit, onLog, client: () => ({ target: inMemory(server), revision }) },
  )
  expect(text(await hub.callTool('ask'))).toBe('decline')
  expect(onElicit.mock.calls).toMatchObject([
    [{ message: 'Sure?' }, { server: 'shop', signal: expect.any(AbortSignal) }],
  ])
  expect(onLog).toHaveBeenCalledWith(expect.objectContaining({ data: 'Asking' }), { server: 'shop' })
})

test('servers and settings change at run time, and a backup restores them', async () => {
  const servers = { a: serverWith('a', 'one', 'two'), b: serverWith('b', 'three') }
  const onDiagnostic = vi.fn()
  const hub = await hubOver(servers, { onDiagnostic })
  const seen: string[] = []
  for (const name of [
    'mcp.server.added',
    'mcp.server.updated',
    'mcp.server.deleted',
    'mcp.retry.delay.changed',
  ] as const)
    hub.on(name, () => seen.push(name))
  const client = await hub.client('a')
  await hub.updateServer('a', { command: 'a', includeTools: ['two'] })
  expect(await hub.client('a')).toBe(client)
  await hub.removeServer('b')
  expect(await hub.addServer('c', { command: 'b', env: { TOKEN: 'swordfish' }, descripton: '' })).toMatchObject({
    state: 'ready',
    warnings: [{ code: 'unknown_key' }],
  })
  expect(onDiagnostic).toHaveBeenCalledWith(expect.stringContaining('description'), { server: 'c' })
  await expect(hub.addServer('c', {})).rejects.toMatchObject({ code: 'duplicate_server' })
  expect(() => hub.configure({ retryDelayMs: 600, retryAttempts: 11 })).toThrow('retryAttempts')
  hub.configure({ retryDelayMs: 700 })
  expect(seen).toEqual(['mcp.server.updated', 'mcp.server.deleted', 'mcp.server.added', 'mcp.retry.delay.changed'])
  expect(JSON.stringify(hub.exportConfig())).not.toContain('swordfish')

  const other = await hubOver(servers)
  await other.importConfig(JSON.parse(JSON.stringify(hub.exportConfig({ secrets: true }))))
  expect([names(other.tools()), other.config.retryDelayMs]).toEqual([['two', 'mcp__c__three'], 700])
  expect(await other.disableServer('a')).toMatchObject({ state: 'disabled', tools: 0 })
  expect(await other.addServer('bad', { args: [] })).toMatchObject({ state: 'failed', error: { kind: 'config' } })
})
