import { createBridge } from '@ferrule/bridge'
import { routeTo, type Target } from '@ferrule/client'
import type { Dialer } from '@ferrule/protocol'
import { listen } from '@ferrule/server/node'
import { describe, expect, onTestFinished, test } from 'vitest'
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

  for (const [method, key] of [
    ['tools/list', 'tools'],
    ['prompts/list', 'prompts'],
    ['resources/list', 'resources'],
    ['resources/templates/list', 'resourceTemplates'],
  ] as const) {
    await client.request(method)
    expect(last(`"${key}":[`), method).toContain(`${MARK}}`)
  }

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

  test.each([
    ['alone', { target: mirror(server) }, '/mcp'],
    ['at its own address', { config }, '/servers/one/mcp'],
    ['merged', { config }, '/mcp'],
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
