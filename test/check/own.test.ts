import { createBridge } from '@ferrule/bridge'
import { REVISIONS } from '@ferrule/protocol'
import { listen } from '@ferrule/server/node'
import { expect, onTestFinished, test } from 'vitest'
import { CLI, FEATURES } from '../cli/support.js'
import { createFeatureServer } from '../fixtures/feature-server.mjs'
import { check, found, SCRIPTED, scripted } from './support.js'

const [, command, ...args] = FEATURES
const calls = [
  ...['blocks', 'point', 'primes', 'names', 'progress', 'log'].map((name) => ({ name, arguments: {} })),
  { name: 'routed', arguments: { region: 'é' } },
]
const ADDRESSES = {
  'streamable-http': (url: string) => url,
  sse: (url: string) => url.replace(/mcp$/, 'sse'),
  websocket: (url: string) => url.replace('http', 'ws'),
}
const TRANSPORTS = Object.keys(ADDRESSES)

async function expectClean(entry: object, transport: string, options: object = { calls }) {
  const report = await check(entry, { ...options, ignore: ['tool-description'] })
  expect(report.findings).toEqual([])
  expect(report).toMatchObject({ transport, error: undefined })
  expect(Object.keys(report.tested)).toEqual(REVISIONS.slice(transport === 'sse' ? 1 : 0))
}

async function bridged(entry: object, onLog?: (line: string) => void) {
  const bridge = await createBridge({ target: entry, onLog })
  onTestFinished(() => bridge.close())
  return (await bridge.listen({ port: 0 })).url
}

test('a server passes on stdio', () => expectClean({ command, args }, 'stdio'))

test.for(TRANSPORTS)('a server passes over %s', async (transport) => {
  const listening = await listen(createFeatureServer(), { port: 0 })
  onTestFinished(() => listening.close(0))
  await expectClean({ url: ADDRESSES[transport](listening.url), transport }, transport)
})

test.for(TRANSPORTS)('the bridge passes over %s', async (transport) => {
  await expectClean({ url: ADDRESSES[transport](await bridged({ command, args })), transport }, transport)
})

test('the bridge passes with two servers merged', async () => {
  const entry = async () => ({ url: (await scripted()).http, headers: { authorization: 'none' } })
  const bridge = await createBridge({ config: { mcpServers: { one: await entry(), two: await entry() } }, onLog() {} })
  onTestFinished(() => bridge.close())
  await expectClean({ url: (await bridge.listen({ port: 0 })).url }, 'streamable-http', {})
})

test('the bridge passes on stdio', async () => {
  const listening = await listen(createFeatureServer(), { port: 0 })
  onTestFinished(() => listening.close(0))
  await expectClean({ command, args: [CLI, 'stdio', '-H', 'Authorization: none', listening.url] }, 'stdio')
})

test('the bridge passes in front of a legacy server', async () => {
  const log: string[] = []
  const url = await bridged({ command, args: [SCRIPTED, 'no discovery'] }, (line) => log.push(line))
  await expectClean({ url }, 'streamable-http', { calls: [{ name: 'add', arguments: { region: 'eu' } }] })
  expect(log.join('\n')).not.toContain('failed')
})

test('a server stops a cancelled call', async () => {
  const listening = await listen(createFeatureServer(), { port: 0 })
  onTestFinished(() => listening.close(0))
  const report = await check(
    { url: listening.url },
    { cancels: [{ name: 'hang', arguments: {} }], revisions: ['2025-11-25'] },
  )
  expect(report.tested['2025-11-25']).toContain('cancel-honoured')
  expect(found(report)).toEqual(['advice tool-description'])
})

test("the bridge keeps a legacy server's changes from a modern caller that does not listen", async () => {
  const { ws } = await scripted({
    edit({ out, response, method, id }) {
      if (method === 'server/discover') response.result = {}
      else if (id && method !== 'initialize')
        out.unshift({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' })
    },
  })
  const url = await bridged({ url: ws, headers: { authorization: 'none' } }, () => {})
  expect(await check({ url }, { revisions: ['2026-07-28'] })).toMatchObject({ findings: [], error: undefined })
})
