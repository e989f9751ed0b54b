import { fileURLToPath } from 'node:url'
import { connect, createHub } from '@ferrule/client'
import { telemetry } from '@ferrule/client/otel'
import { inMemory } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { context, propagation, SpanStatusCode, trace } from '@opentelemetry/api'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { bundle } from '../support/bundle.js'
import { collect, spans } from './sdk.mjs'
import { shop } from './shop.mjs'

const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25'] as const
const TCP = { 'network.transport': 'tcp', 'network.protocol.name': 'http' }
const find = (kind: string, name: string) => spans.find((span) => span.kind === kind && span.name === name)

beforeEach(async () => {
  spans.length = 0
  await collect()
})

async function open(options = {}, settings = {}) {
  const listening = await listen(shop(settings), { port: 0 })
  const client = await connect(listening.url, { middleware: [telemetry(settings)], ...options })
  onTestFinished(() => client.close().then(() => listening.close(0)))
  return { client, port: listening.port }
}

test.each([
  [{ revision: MODERN }, TCP],
  [{ revision: LEGACY }, TCP],
  [{ revision: LEGACY, transport: 'sse' }, TCP],
  [
    { revision: MODERN, transport: 'websocket' },
    { ...TCP, 'network.protocol.name': 'websocket' },
  ],
])('a call with %j is one trace, from the host to the handler', async (options, network) => {
  const { client, port } = await open(options)
  const baggage = propagation.setBaggage(context.active(), propagation.createBaggage({ tenant: { value: 'acme' } }))
  const result = await trace
    .getTracer('host')
    .startActiveSpan('turn', {}, baggage, (span) => client.callTool('price', { key: 1 }).finally(() => span.end()))
  expect(result.content).toEqual([{ type: 'text', text: 'acme' }])

  const [sent, served] = [find('client', 'tools/call price'), find('server', 'tools/call price')]
  expect(sent.parent).toBe(find('internal', 'turn').id)
  expect(served).toMatchObject({ parent: sent.id, trace: sent.trace, status: { code: SpanStatusCode.UNSET } })
  expect(find('internal', 'query').parent).toBe(served.id)
  const common = {
    'mcp.method.name': 'tools/call',
    'gen_ai.tool.name': 'price',
    'gen_ai.operation.name': 'execute_tool',
    'mcp.protocol.version': options.revision,
    ...network,
  }
  const address = { 'server.address': '127.0.0.1', 'server.port': port }
  expect(served.attributes).toEqual({ ...common, 'jsonrpc.request.id': expect.stringMatching(/^\d+$/) })
  expect(sent.attributes).toEqual({ ...served.attributes, ...address })

  const found = await collect()
  for (const [side, attributes] of Object.entries({ server: common, client: { ...common, ...address } })) {
    const { unit, dataPoints } = found[`mcp.${side}.operation.duration`]
    const point = dataPoints.find((each) => each.attributes['gen_ai.tool.name'])
    expect([unit, point.attributes, point.value.count]).toEqual(['s', attributes, 1])
    expect(point.value.buckets.boundaries).toEqual([0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300])
  }
})

test('each kind of failure has its error.type, and no span holds a secret', async () => {
  const { client } = await open()
  await client.callTool('broken', { key: 'hunter2' })
  await expect(client.getPrompt('leaky')).rejects.toThrow('Internal error')
  await expect(client.readResource('db://ada:hunter2@host/table?key=hunter2')).rejects.toThrow()
  await expect(client.request('acme/none')).rejects.toThrow('Method not found')
  const stop = new AbortController()
  await expect(client.callTool('hang', {}, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow()
  await vi.waitFor(() => expect(find('server', 'tools/call hang')).toBeDefined(), 10_000)

  for (const kind of ['client', 'server']) {
    const failed = spans.filter((span) => span.kind === kind && span.status.code === SpanStatusCode.ERROR)
    expect(
      failed.map(({ name, attributes: all }) => [name, all['error.type'], all['rpc.response.status_code']]),
    ).toEqual([
      ['tools/call broken', 'tool_error', undefined],
      ['prompts/get leaky', '-32603', '-32603'],
      ['resources/read', '-32602', '-32602'],
      ['acme/none', '-32601', '-32601'],
      ['tools/call hang', 'cancelled', undefined],
    ])
    expect(find(kind, 'resources/read').attributes['mcp.resource.uri']).toBe('db://host/table')
    expect(find(kind, 'acme/none').status.message).toBe('Method not found: acme/none')
  }
  expect(JSON.stringify(spans)).not.toContain('hunter2')

  await expect(client.callTool('hang', {}, { timeoutMs: 20 })).rejects.toThrow('timeoutMs')
  expect(spans.findLast(({ kind }) => kind === 'client').attributes['error.type']).toBe('timeout')
})

test('captureContent records arguments and results', async () => {
  const { client } = await open({}, { captureContent: true })
  await client.callTool('price', { item: 'tea' })
  for (const kind of ['client', 'server'])
    expect(find(kind, 'tools/call price').attributes).toMatchObject({
      'gen_ai.tool.call.arguments': '{"item":"tea"}',
      'gen_ai.tool.call.result': '[{"type":"text","text":"nobody"}]',
    })
})

test.each([MODERN, LEGACY])('on %s, both rounds of a question stay in the trace', async (revision) => {
  const { client } = await open({ revision, onElicit: () => ({ action: 'decline' }) })
  const turn = await trace.getTracer('host').startActiveSpan('turn', async (span) => {
    expect((await client.callTool('ask')).content).toEqual([{ type: 'text', text: 'decline' }])
    return span.spanContext().traceId
  })
  const rounds = spans.filter(({ kind, name }) => kind === 'server' && name === 'tools/call ask')
  expect(rounds.map((span) => span.trace)).toEqual([turn, turn])
})

test('a legacy session has a span for initialize, and a duration on both sides', async () => {
  const { client } = await open({ revision: LEGACY })
  await client.listTools()
  await client.close()
  expect(spans.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'server initialize',
    'server tools/list',
    'client tools/list',
  ])
  const found = await collect()
  for (const side of ['client', 'server'])
    expect(found[`mcp.${side}.session.duration`].dataPoints).toMatchObject([
      { attributes: { 'mcp.protocol.version': LEGACY, ...TCP }, value: { count: 1 } },
    ])
})

test('a server links to the ambient span, and ignores trace context that is malformed', async () => {
  const client = await connect(inMemory(shop()))
  const traceparent = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01'
  const ambient = await trace.getTracer('http').startActiveSpan('POST', async (span) => {
    for (const value of [traceparent, 'junk', 7, [{}], null])
      await client.callTool('price', {}, { meta: { traceparent: value, tracestate: {}, baggage: [1] } })
    return span.spanContext().spanId
  })
  await client.close()
  expect(spans.filter(({ name }) => name === 'tools/call price').map(({ parent, links }) => [parent, links])).toEqual([
    ['00f067aa0ba902b7', [ambient]],
    ...Array(4).fill([ambient, []]),
  ])
})

test('names that callers invent fill a bounded number of series, and crowd out no real tool', async () => {
  const client = await connect(inMemory(shop()))
  for (let index = 0; index < 300; index++) {
    await client.callTool(`guess${index}`).catch(() => {})
    await client.request(`guess/${index}`).catch(() => {})
  }
  await client.callTool('price')
  await client.close()
  const { dataPoints } = (await collect())['mcp.server.operation.duration']
  expect(dataPoints).toHaveLength(100 + 4)
  const count = (name: string) =>
    dataPoints.find(({ attributes }) => attributes['gen_ai.tool.name'] === name).value.count
  expect([count('price'), count('_OTHER')]).toEqual([1, 250])
})

test('a hub traces through the options of its clients', async () => {
  const middleware = [telemetry()]
  const client = () => ({ target: inMemory(shop()), middleware })
  const hub = await createHub({ mcpServers: { shop: { command: 'unused' } } }, { client, cache: false })
  await hub.callTool('price', {})
  await hub.close()
  const sent = find('client', 'tools/call price')
  expect(sent.attributes['mcp.protocol.version']).toBe(MODERN)
  expect(find('server', 'tools/call price').parent).toBe(sent.id)
})

test.each(['client', 'server'])('only the otel entry point of the %s brings telemetry into a bundle', async (name) => {
  const built = (entry: string) =>
    bundle(fileURLToPath(new URL(`../../packages/${name}/dist/${entry}.js`, import.meta.url)))
  for (const mark of ['opentelemetry', 'gen_ai', '_OTHER']) {
    expect(await built('otel')).toContain(mark)
    expect(await built('index')).not.toContain(mark)
  }
})
