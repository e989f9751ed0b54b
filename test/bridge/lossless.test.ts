import { createBridge } from '@ferrule/bridge'
import type { HubOptions, Target } from '@ferrule/client'
import { routeTo } from '@ferrule/client/node/relay'
import type { Dialer } from '@ferrule/protocol'
import { listen } from '@ferrule/server/node'
import { describe, expect, onTestFinished, test } from 'vitest'
import { start as startHub } from '../hub/support.js'
import {
  addressOf,
  CLI,
  ERAS,
  type Era,
  hold,
  mirror,
  node,
  ODD,
  open,
  PAIRINGS,
  REVISION,
  scratch,
  startBridge,
  stateOf,
  textOf,
  until,
} from './support.js'

const acme = '@ODD'
const MARK = `"acme":${ODD}`
const NOTE = 'mirror://note'

/** Records the text that arrives, and writes ODD into the text that leaves. */
function tapped(target: Target, transport: any, heard: string[]): Dialer {
  const { dial } = routeTo(target, { transport }).ways[0]!
  return (events) => {
    const inner = dial({ ...events, message: (text, via) => heard.push(text) && events.message(text, via) })
    const send = inner.send.bind(inner)
    inner.send = (text, ...rest) => send(text.replaceAll(`"${acme}"`, ODD), ...rest)
    return inner
  }
}

/** Uses every feature of the mirror, and checks the exact text at both ends. */
async function useEverything(target: Target, era: Era, transport?: string): Promise<void> {
  const heard: string[] = []
  const client = await open(tapped(target, transport, heard), era, {
    onElicit: () => ({ action: 'decline', acme }),
    onSample: () => ({ role: 'assistant', model: 'none', content: { type: 'text', text: 'Hi' }, acme }),
    roots: [{ uri: 'file:///mine', acme } as any],
    onLog: () => {},
  })
  const last = (part: string) => heard.findLast((text) => text.includes(part)) ?? `Nothing has ${part}`
  const marks = (text: string) => text.split(MARK).length - 1

  expect(last('"capabilities":')).toContain(`"trial":{${MARK}}`)
  if (!last('"capabilities":').includes('ferrule-bridge')) expect(last('"mirror"')).toContain(`"version":"1",${MARK}`)

  for (const [method, key] of [
    ['tools/list', 'tools'],
    ['prompts/list', 'prompts'],
    ['resources/list', 'resources'],
    ['resources/templates/list', 'resourceTemplates'],
  ] as const) {
    await client.request(method)
    expect(last(`"${key}":[`), method).toContain(`${MARK}}`)
  }

  expect(last('"tools":[')).toContain(`"items":{"const":${ODD}},"default":[${ODD}]`)

  const requests: [string, object, (result: any) => string, number][] = [
    ['tools/call', { name: 'echo', arguments: { n: acme } }, textOf, 2],
    ['prompts/get', { name: 'greet' }, (result) => result.messages[0].content.text, 2],
    ['resources/read', { uri: `${NOTE}/1` }, (result) => result.contents[0].text, 2],
    [
      'completion/complete',
      { ref: { type: 'ref/prompt', name: 'greet' }, argument: { name: 'a', value: '' } },
      (result) => result.completion.values[0],
      2,
    ],
    ['acme/echo', {}, (result) => result.line, 1],
  ]
  for (const [method, params, lineOf, inResult] of requests) {
    const line = lineOf(await client.request(method, { ...params, acme, _meta: { acme } }))
    expect([method, marks(line), marks(last('"result":'))]).toEqual([method, 2, inResult])
    if (method !== 'tools/call') continue
    expect(line).toContain(`"arguments":{"n":${ODD}}`)
    expect(last('"result":')).toContain(`"structuredContent":${ODD}`)
  }

  await expect(client.callTool('fail')).rejects.toMatchObject({ code: 4242, message: 'No' })
  expect(last('4242')).toContain(`"data":${ODD}`)

  await client.callTool('talk', {}, { onProgress: () => {} })
  await until(() => {
    for (const method of ['notifications/progress', 'notifications/message', 'acme/said'])
      expect(last(`"${method}"`)).toContain(MARK)
  })

  for (const method of ['elicitation/create', 'sampling/createMessage', 'roots/list']) {
    expect(textOf(await client.callTool('ask', { method })), method).toContain(MARK)
    expect(last(`"method":"${method}"`)).toContain(MARK)
  }

  const controller = new AbortController()
  const { result } = await hold(client, 'mine', 'hold', controller.signal)
  controller.abort()
  await expect(result).rejects.toThrow()
  await client.notify('acme/told', { acme })
  await until(async () => {
    const { cancelled, notices } = await stateOf(client)
    expect(cancelled).toContain('mine')
    expect(notices.filter((line: string) => line.includes('acme/told')).at(-1)).toContain(MARK)
  })

  await Promise.all([client.watchLists(() => {}), client.subscribe(NOTE, () => {})])
  await client.callTool('change')
  await until(() => {
    for (const method of ['notifications/tools/list_changed', 'notifications/resources/updated'])
      expect(last(method)).toContain(MARK)
  })
}

describe.each(PAIRINGS)('a $caller caller of a $server server loses nothing', ({ caller, server }) => {
  const config = { mcpServers: { one: mirror(server), other: mirror(server === 'legacy' ? 'modern' : 'legacy', 'x_') } }
  const filtered = { mcpServers: { one: { ...mirror(server), exclude_tools: ['release'] } } }

  test.each([
    ['alone', { target: mirror(server) }, '/mcp'],
    ['at its own address', { config }, '/servers/one/mcp'],
    ['merged', { config }, '/mcp'],
    ['filtered, at its own address', { config: filtered }, '/servers/one/mcp'],
    ['filtered and merged', { config: filtered }, '/mcp'],
  ])('%s', async (_, options, path) => {
    const { base } = await startBridge({ ...options, callerRoots: true })
    await useEverything(base + path, caller)
  })
})

const WAYS = [
  ...['streamable-http', 'websocket'].flatMap((transport) => ERAS.map((era) => ({ transport, era }))),
  { transport: 'sse', era: 'legacy' as Era },
]

describe.each([...WAYS, ...ERAS.map((era) => ({ transport: 'stdio', era }))])(
  'a $era server on $transport',
  (upstream) => {
    /** The mirror, which a second bridge puts on the network where that is wanted. */
    async function start(): Promise<any> {
      if (upstream.transport === 'stdio') return mirror(upstream.era)
      const inner = await createBridge({ target: mirror(upstream.era), callerRoots: true })
      const remote = await listen(inner, { port: 0, revisions: [REVISION[upstream.era]] })
      onTestFinished(() => remote.close(0).then(() => inner.close()))
      return { url: addressOf(remote.url, upstream.transport), transport: upstream.transport }
    }

    test.each(WAYS)('loses nothing for a $era caller on $transport', async ({ transport, era }) => {
      const { url, bridge } = await startBridge({ target: await start(), callerRoots: true })
      await useEverything(addressOf(url, transport), era, transport)
      expect(bridge.status()).toMatchObject([{ transport: upstream.transport, revision: REVISION[upstream.era] }])
    })

    test.each(ERAS)('loses nothing for a %s caller of ferrule stdio', async (era) => {
      const target = await start()
      const words = target.url ? ['--transport', target.transport, target.url] : ['--', target.command, ...target.args]
      await useEverything({ ...node(CLI, 'stdio', ...words), env: { HOME: scratch() } }, era)
    })
  },
)

test('a server of a config is on HTTP+SSE and WebSocket at its own address', async () => {
  const { base } = await startBridge({ config: { mcpServers: { 'my files': mirror('legacy') } } })
  for (const transport of ['sse', 'websocket'])
    await useEverything(addressOf(`${base}/servers/my%20files/mcp`, transport), 'legacy', transport)
})

test('the outcome of a task that is followed for a legacy caller keeps its text', async () => {
  const heard: string[] = []
  const { url } = await startBridge({ target: mirror('modern') })
  const client = await open(tapped(url, undefined, heard), 'legacy')
  await client.callTool('echo', { asTask: 'completed' })
  expect(heard.at(-1)).toContain(`"text":"Done",${MARK}`)
  await expect(client.callTool('echo', { asTask: 'failed' })).rejects.toMatchObject({ code: 4242 })
  expect(heard.at(-1)).toContain(`"data":${ODD}`)
})

describe.each(PAIRINGS)('a $caller caller of a hub with a $server server', ({ caller, server }) => {
  async function serveHub(entry: object, options?: HubOptions) {
    const hub = await startHub({ servers: { one: { ...mirror(server), ...entry } } }, options)
    const listening = await listen(hub, { port: 0 })
    onTestFinished(() => listening.close(0))
    const heard: string[] = []
    const last = (part: string) => heard.findLast((text) => text.includes(part)) ?? `Nothing has ${part}`
    return { hub, last, client: await open(tapped(listening.url, undefined, heard), caller) }
  }

  test('gets lists and notifications as they were written, and the host gets plain data', async () => {
    const { hub, client, last } = await serveHub({ exclude_tools: ['release'] })
    await client.listTools()
    expect(last('"tools":[')).toContain(`"default":[${ODD}]`)
    expect(last('"tools":[')).toContain(`"name":"talk","inputSchema":{"type":"object"},${MARK}`)
    await Promise.all([client.listPrompts(), client.listResources(), client.listResourceTemplates()])
    for (const key of ['prompts', 'resources', 'resourceTemplates']) expect(last(`"${key}":[`)).toContain(MARK)

    await client.subscribe(NOTE, () => {})
    await client.callTool('talk')
    await client.callTool('change')
    await until(() => {
      for (const method of ['notifications/progress', 'notifications/resources/updated'])
        expect(last(method)).toContain(MARK)
    })

    const given: object[] = [...hub.tools(), await (await hub.client('one')).request('tools/list')]
    await hub.callTool('talk', {}, { onProgress: (progress) => given.push(progress) })
    expect(given.flatMap(Object.getOwnPropertySymbols)).toEqual([])
  })

  test('finds exact definitions in a cached catalogue', async () => {
    const cache = new Map<string, string>()
    await (await serveHub({ deferred: true }, { cache })).hub.close()
    const { hub, client } = await serveHub({ deferred: true }, { cache })
    expect(textOf(await client.callTool('ToolSearch', { query: 'talk' }))).toContain(MARK)
    expect(hub.status('one').state).toBe('idle')
  })

  test('sees what the host has changed in a definition', async () => {
    const { hub, client, last } = await serveHub({})
    // The hub lists the tools once more when it has subscribed, which undoes an earlier change.
    await until(async () => {
      hub.tools()[0]!.inputSchema.title = 'Changed'
      await client.listTools()
      expect(last('"tools":[')).toContain(`"title":"Changed"},${MARK}`)
    })
  })
})
