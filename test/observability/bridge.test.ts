import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { telemetry } from '@ferrule/client/otel'
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { trace } from '@opentelemetry/api'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  bearer,
  CLI,
  ERAS,
  node,
  open,
  pathOf,
  REVISION,
  runNode,
  scratch,
  serveCli,
  served,
  startBridge,
  until,
} from '../bridge/support.js'
import { request, textOf } from '../limits/support.mjs'
import { spans } from './sdk.mjs'

const SDK = pathToFileURL(pathOf('../observability/sdk.mjs')).href
const SHOP = pathOf('../observability/shop.mjs')
const shop = node(SHOP, 'stdio')
const linesOf = (text: string) => text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []))
const statusOf = async (url: string, headers = {}) => (await fetch(url, { headers })).status

describe('traces', () => {
  /** A config with a traced server of each era, and the spans of every process so far. */
  function traced() {
    const [file, config] = ['spans.jsonl', 'mcp.json'].map((name) => join(scratch(), name))
    const env = { SPANS_FILE: file }
    const servers = ERAS.map((era) => [era, { ...node('--import', SDK, SHOP, 'stdio', REVISION[era]), env }])
    writeFileSync(config, JSON.stringify({ mcpServers: Object.fromEntries(servers) }))
    writeFileSync(file, '')
    return { config, env, all: () => [...spans, ...linesOf(readFileSync(file, 'utf8'))] }
  }

  /** Calls a tool, and returns the spans from the handler's own up to the root. */
  async function lineage(client, name: string, all: () => any[]) {
    const id = await trace.getTracer('host').startActiveSpan('turn', async (span) => {
      await client.callTool(name).finally(() => span.end())
      return span.spanContext().traceId
    })
    const own = all().filter((span) => span.trace === id)
    const chain = [own.find((span) => span.name === 'query')]
    while (chain[0].parent) chain.unshift(own.find((span) => span.id === chain[0].parent))
    return chain
  }

  test('one runs from client through bridge to server, in every pairing of eras and at both addresses', async () => {
    const { config, env, all } = traced()
    const args = ['--import', SDK, CLI, 'serve', '--otel', '--port', '0', '--config', config]
    const { base, child } = await served(runNode(args, env))
    for (const caller of ERAS) {
      const merged = await open(`${base}/mcp`, caller, { middleware: [telemetry()] })
      const names = (await merged.listTools()).map(({ name }) => name).filter((name) => name.endsWith('price'))
      for (const server of ERAS) {
        const alone = await open(`${base}/servers/${server}/mcp`, caller, { middleware: [telemetry()] })
        for (const [client, name] of [
          [alone, 'price'],
          [merged, names.find((each) => each.includes(server)) ?? 'price'],
        ] as const) {
          const chain = await lineage(client, name, all)
          const where = (pid: number) => (pid === process.pid ? 'host' : pid === child.pid ? 'bridge' : 'child')
          expect(
            chain.map(({ pid, kind, name, attributes: has }) =>
              [where(pid), kind, name, has['mcp.protocol.version'], has['network.transport']].join(' ').trim(),
            ),
          ).toEqual([
            'host internal turn',
            `host client tools/call ${name} ${REVISION[caller]} tcp`,
            `bridge server tools/call ${name} ${REVISION[caller]} tcp`,
            `bridge client tools/call price ${REVISION[server]} pipe`,
            `child server tools/call price ${REVISION[server]} pipe`,
            'child internal query',
          ])
        }
      }
    }
  })

  test('a bridge without telemetry passes the trace on', async () => {
    const { config, all } = traced()
    const { base } = await startBridge({ config })
    const client = await open(`${base}/servers/legacy/mcp`, 'modern', { middleware: [telemetry()] })
    const chain = await lineage(client, 'price', all)
    expect(chain.map(({ kind }) => kind)).toEqual(['internal', 'client', 'server', 'internal'])
  })

  test('--otel without an SDK says what is missing', async () => {
    const run = runNode([CLI, 'serve', '--otel'])
    expect(await run.exit).not.toBe(0)
    expect(run.stderr).toContain('--otel needs an OpenTelemetry SDK')
  })
})

describe('/metrics', () => {
  async function scrape(base: string) {
    const response = await fetch(`${base}/metrics`)
    expect(response.headers.get('content-type')).toBe('text/plain; version=0.0.4; charset=utf-8')
    const lines = (await response.text()).split('\n').filter((line) => line && line[0] !== '#')
    for (const line of lines) expect(line).toMatch(/^\w+(\{(\w+="([^"\\]|\\["\\n])*",?)+\})? [\d.e+-]+$/)
    return Object.fromEntries(lines.map((line) => [line.replace(/ \S+$/, ''), Number(line.replace(/.* /s, ''))]))
  }
  const calls = (name: string, outcome: string) =>
    `ferrule_calls_total{server="server",method="tools/call",name="${name}",outcome="${outcome}"}`

  test('counts calls, sessions and processes', async () => {
    const { base, url } = await startBridge({ target: shop, metrics: true })
    const client = await open(url, 'legacy')
    for (const name of ['price', 'price', 'broken', 'odd"\\\n\ud800']) await client.callTool(name).catch(() => {})
    const stop = new AbortController()
    await new Promise((onProgress) => client.callTool('hang', {}, { onProgress, signal: stop.signal }).catch(() => {}))
    expect(await scrape(base)).toMatchObject({
      [calls('price', 'ok')]: 2,
      [calls('broken', 'tool_error')]: 1,
      [calls('odd\\"\\\\ \ufffd', 'error')]: 1,
      'ferrule_call_duration_seconds_bucket{server="server",method="tools/call",le="300"}': 4,
      'ferrule_call_duration_seconds_bucket{server="server",method="tools/call",le="+Inf"}': 4,
      'ferrule_call_duration_seconds_count{server="server",method="tools/call"}': 4,
      'ferrule_server_state{server="server",state="running"}': 1,
      'ferrule_server_state{server="server",state="failed"}': 0,
      'ferrule_server_processes{server="server"}': 1,
      ferrule_calls_running: 1,
      ferrule_sessions: 1,
    })
    stop.abort()
    await client.close()
    const after = { [calls('hang', 'cancelled')]: 1, ferrule_calls_running: 0, ferrule_sessions: 0 }
    await until(async () => expect(await scrape(base)).toMatchObject(after))
  })

  test('names that callers invent stop adding series, and crowd out no real tool', async () => {
    const { base, url } = await startBridge({ target: shop, metrics: true })
    const client = await open(url, 'modern', { transport: 'websocket' })
    const guess = async (from: number) => {
      const names = Array.from({ length: 150 }, (_, index) => `guess${from + index}`)
      await Promise.allSettled(names.flatMap((name) => [client.callTool(name), client.request(name)]))
      return Object.keys(await scrape(base))
    }
    await client.callTool('price')
    expect(await guess(0)).toEqual(await guess(1000))
    await client.callTool('ask').catch(() => {})
    await client.callTool('price')
    expect(await scrape(base)).toMatchObject({
      [calls('price', 'ok')]: 2,
      [calls('_OTHER', 'error')]: expect.any(Number),
    })
  })

  test('is off unless asked for, and needs the token where there is one', async () => {
    const off = await startBridge({ target: shop })
    expect(await (await fetch(`${off.base}/metrics`)).text()).toContain('--metrics')
    const { base } = await startBridge({ target: shop, metrics: true }, { token: 'secret' })
    const statuses = [{}, bearer('wrong'), bearer('secret')].map((headers) => statusOf(`${base}/metrics`, headers))
    expect(await Promise.all(statuses)).toEqual([401, 401, 200])
  })

  test("is not for the holders of a config's keys", async () => {
    const key = 'k'.repeat(32)
    const config = { mcpServers: { shop }, bridge: { auth: { apiKeys: [{ name: 'ada', key }] } } }
    const { base, adminToken } = await startBridge({ config, metrics: true })
    const statuses = [{}, bearer(key), bearer(adminToken)].map((headers) => statusOf(`${base}/metrics`, headers))
    expect(await Promise.all(statuses)).toEqual([401, 403, 200])
  })
})

describe('/ready', () => {
  const becomes = (base: string, status: number) =>
    until(async () => expect(await statusOf(`${base}/ready`, bearer('secret'))).toBe(status))

  test('starts the one target, for any Host but only with the token, and fails while draining', async () => {
    const { base, url, bridge, processes } = await startBridge({ target: shop }, { token: 'secret' })
    expect([await statusOf(`${base}/ready`), processes()]).toEqual([401, [0]])
    await becomes(base, 200)
    expect(processes()).toEqual([1])
    expect(await textOf(await request(`${base}/ready`, { headers: { host: 'pod:3001', ...bearer('secret') } }))).toBe(
      '{"status":"ok"}',
    )
    const client = await open(url, 'modern', { headers: bearer('secret') })
    await new Promise((onProgress) => client.callTool('hang', {}, { onProgress }).catch(() => {}))
    bridge.close(20_000)
    expect(await (await fetch(`${base}/ready`)).json()).toEqual({ status: 'draining' })
    await client.close()
  })

  test('heeds only required servers, and recovers with no call from anyone', async () => {
    const script = join(scratch(), 'late.mjs')
    const mcpServers = { spare: node('-e', 'process.exit(1)'), late: { ...node(script, 'stdio'), required: true } }
    const { base, bridge } = await startBridge({ config: { mcpServers } })
    await until(async () =>
      expect([await statusOf(`${base}/ready`), bridge.status()[1].state]).toEqual([503, 'failed']),
    )
    expect(await statusOf(`${base}/health`)).toBe(200)
    writeFileSync(script, `import ${JSON.stringify(pathToFileURL(SHOP))}`)
    await becomes(base, 200)
    expect(bridge.status().map(({ state }) => state)).toEqual(['idle', 'running'])
  })

  test('notices that a remote server has gone, and asks it once for many probes', async () => {
    let asked = 0
    const server = createServer({ name: 'remote', version: '1' }).use((next) => (call) => ++asked && next(call))
    const remote = await listen(server, { port: 0 })
    const { base } = await startBridge({ target: remote.url })
    await becomes(base, 200)
    await Promise.all(Array.from({ length: 50 }, () => statusOf(`${base}/ready`)))
    expect(asked).toBeLessThan(25)
    await remote.close(0)
    await becomes(base, 503)
  })

  test("of a plain server follows its author's check", async () => {
    let check = () => true
    const errors: unknown[] = []
    const server = createServer({ name: 'plain', version: '1', onError: (error) => errors.push(error) })
    const { url, close } = await listen(server, { port: 0, ready: async () => check() })
    onTestFinished(() => close(0))
    const answer = async () => (await fetch(new URL('/ready', url))).text()
    expect(await answer()).toBe('{"status":"ok"}')
    check = () => JSON.parse('secret')
    expect([await answer(), errors.length]).toEqual(['{"status":"unavailable"}', 1])
  })
})

test('with --log-format json every line of the log is one object, whatever a server writes', async () => {
  const config = join(scratch(), 'mcp.json')
  const noise = `console.error('"quoted" \\x1b[31m\\u202e'); await import(${JSON.stringify(pathToFileURL(SHOP))})`
  const noisy = node('--input-type=module', '-e', noise, 'x', 'stdio')
  writeFileSync(config, JSON.stringify({ mcpServers: { noisy }, bridge: { audit: true } }))
  const run = runNode([CLI, 'serve', '--log-format', 'json', '-v', '--port', '0', '--config', config])
  const url = await until(() => /serving at (\S+)/.exec(linesOf(run.stderr)[0].message)![1])
  const traceId = '4bf92f3577b34da6a3ce929d0e0e4736'
  const meta = { traceparent: `00-${traceId}-00f067aa0ba902b7-01` }
  await (await open(url, 'modern')).callTool('broken', { key: 'hunter2' }, { meta })
  const time = expect.stringMatching(/^\d{4}-.*Z$/)
  const call = { method: 'tools/call', name: 'broken', revision: REVISION.modern, outcome: 'tool_error', traceId }
  await until(() =>
    expect(linesOf(run.stderr)).toEqual(
      expect.arrayContaining([
        { time, server: 'noisy', message: expect.stringContaining('"quoted"') },
        { time, server: 'noisy', message: expect.stringContaining('tool error'), ms: expect.any(Number), ...call },
      ]),
    ),
  )
  expect(linesOf(run.stderr).filter((line) => !line.message && line.server === 'noisy')).not.toEqual([])
  expect(run.stderr).not.toMatch(/hunter2|\u202e/)
  await expect(serveCli(['--log-format', 'yaml'])).rejects.toThrow('--log-format must be text or json')
})
