import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { messagesOf, openSession, postModern, send } from '../support/raw.js'
import {
  ERAS,
  fetcherOf,
  fileOf,
  gone,
  hold,
  isAlive,
  MIRROR,
  mirror,
  node,
  open,
  PAIRINGS,
  pidOf,
  REVISION,
  reaches,
  serveCli,
  startBridge,
  textOf,
  until,
} from './support.js'

const toolCall = (id: number, name: string, args = {}) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name, arguments: args, _meta: { progressToken: 0 } },
})

test.each(PAIRINGS)(
  'two $caller callers of a $server server have the processes that it needs',
  async ({ caller, server }) => {
    const { url, processes } = await startBridge({ target: mirror(server) })
    expect(processes()).toEqual([0])
    const pids = await Promise.all([0, 1].map(async () => pidOf(await open(url, caller))))
    const count = caller === 'legacy' && server === 'legacy' ? 2 : 1
    expect([new Set(pids).size, ...processes()]).toEqual([count, count])
  },
)

describe.each(ERAS)('a %s server', (era) => {
  test('that crashes fails its running calls with the cause, and starts again', async () => {
    const { url } = await startBridge({ target: mirror(era) })
    const client = await open(url, 'modern')
    const before = await pidOf(client)
    const { result } = await hold(client, 'held')
    await expect(client.callTool('crash')).rejects.toThrow(/code 3.*The disk is on fire/s)
    await expect(result).rejects.toThrow(/code 3/)
    expect(await pidOf(client)).not.toBe(before)
  })

  test('is subscribed again after a crash', async () => {
    const client = await open((await startBridge({ target: mirror(era) })).url, 'modern')
    let updates = 0
    await client.subscribe('mirror://note', () => updates++)
    await expect(client.callTool('crash')).rejects.toThrow()
    await until(() => expect(updates).toBe(1))
    await client.callTool('change')
    await until(() => expect(updates).toBe(2))
  })

  test('ends when idle, but not during a call', async () => {
    const { url } = await startBridge({ target: mirror(era), idleTimeoutMs: 50 })
    const client = await open(url, 'modern')
    const { result } = await hold(client, 'slow')
    const pid = await pidOf(client)
    await new Promise((resolve) => setTimeout(resolve, 150))
    await client.callTool('release')
    expect(await result).toBe('slow')
    await gone(pid)
    expect(await pidOf(client)).not.toBe(pid)
  })
})

test('a legacy session ends with its process, so that its client learns of the loss', async () => {
  const session = await openSession(fetcherOf((await startBridge({ target: mirror('legacy') })).url), REVISION.legacy)
  expect((await messagesOf(await session(toolCall(1, 'crash'))))[0].error.message).toContain('code 3')
  expect((await session(toolCall(2, 'echo'))).status).toBe(404)
})

test('a server that cannot start is tried after growing pauses, and its status says why', async () => {
  const starts = fileOf('starts', '')
  const script =
    'fs.appendFileSync(process.argv[1], Date.now() + " "); console.error("TOKEN is not set"); process.exit(3)'
  const { url, bridge } = await startBridge({ target: node('-e', script, starts) })
  for (let call = 0; call < 5; call++)
    expect((await send(fetcherOf(url), 'tools/list')).error.message).toContain('TOKEN is not set')
  const times = readFileSync(starts, 'utf8').trim().split(' ').map(Number)
  expect(Math.max(...times.slice(1).map((time, at) => time - times[at]!))).toBeGreaterThanOrEqual(200)
  expect(bridge.status()).toMatchObject([{ state: 'failed', error: expect.stringContaining('code 3') }])
})

test('at the cap the longest idle process goes, and if none is idle the caller gets 503', async () => {
  const { url, processes } = await startBridge({ target: mirror('legacy'), maxProcesses: 2 })
  const start = () => openSession(fetcherOf(url), REVISION.legacy)
  const [first, second, third] = [await start(), await start(), await start()]
  expect((await first(toolCall(1, 'echo'))).status).toBe(404)
  const held = await Promise.all([second, third].map((session) => session(toolCall(1, 'hold'))))
  const refused = await send(fetcherOf(url), 'tools/list')
  expect([refused.status, refused.error.message, ...processes()]).toEqual([
    503,
    expect.stringContaining('--max-processes'),
    2,
  ])
  for (const session of [second, third]) await session(toolCall(2, 'release'))
  for (const response of held) expect((await messagesOf(response)).at(-1)).toHaveProperty('result')
})

test("one server's crash or flood leaves another's callers alone, and the log bounded", async () => {
  const config = { mcpServers: { calm: mirror('legacy'), wild: mirror('legacy', 'x_') } }
  const { url, log } = await startBridge({ config })
  const heard: unknown[] = []
  const calm = await open(url, 'legacy', { onLog: (line) => heard.push(line) })
  const wild = await open(url, 'modern')
  const { result } = await hold(calm, 'calm')
  expect(textOf(await wild.callTool('x_flood'))).toBe('Flooded')
  await expect(wild.callTool('x_crash')).rejects.toThrow()
  await calm.callTool('release')
  expect([await result, heard]).toEqual(['calm', []])
  expect(log).toContain("[wild] The rest of this second's output is left out")
})

test.each(['SIGTERM', 'SIGINT'] as const)(
  'on %s a running call finishes, and no descendant is left',
  async (signal) => {
    const run = await serveCli(['--', process.execPath, MIRROR, 'legacy'])
    const client = await open(run.url, 'modern')
    const pids = [await pidOf(client), Number(textOf(await client.callTool('descend')))]
    expect(pids.filter(isAlive)).toEqual(pids)
    const { result } = await hold(client, 'last')
    run.child.kill(signal)
    await until(async () => expect((await fetch(`${run.base}/health`)).status).toBe(503))
    process.kill(pids[0]!, 'SIGUSR2')
    expect([await result, await run.exit]).toEqual(['last', 0])
    await gone(...pids)
  },
)

test('B1: 100 clients vanish, some in mid-call, and the processes stay capped and then end', async () => {
  const { url, processes } = await startBridge({ target: mirror('legacy'), maxProcesses: 3, idleTimeoutMs: 1000 })
  const pids = new Set<number>()
  async function visit(index: number): Promise<void> {
    const gaveUp = new AbortController()
    const { signal } = gaveUp
    if (index % 10 === 0) {
      const session = await openSession(fetcherOf(url), REVISION.legacy)
      const { result } = (await messagesOf(await session(toolCall(1, 'state'))))[0]
      if (result) pids.add(JSON.parse(textOf(result)).pid)
      if (index % 20 === 0) await session(toolCall(2, 'hold'), signal)
    } else {
      const { params } = toolCall(1, index % 2 ? 'hold' : 'release')
      await postModern(fetcherOf(url), 'tools/call', params, { signal })
    }
    gaveUp.abort()
    expect(processes()[0]).toBeLessThanOrEqual(3)
  }
  await visit(0)
  await Promise.all(Array.from({ length: 99 }, (_, index) => visit(index + 1)))
  expect(pids.size).toBeGreaterThan(0)
  await until(() => expect(processes()).toEqual([0]))
  await gone(...pids)
  expect((await send(fetcherOf(url), 'tools/list')).result.tools).not.toEqual([])
})

test.each(ERAS)('B3: two sessions of one %s process use id 0, and each gets its own', async (era) => {
  const { url, processes } = await startBridge({ target: mirror(era), share: true })
  const sessions = await Promise.all([0, 1].map(() => openSession(fetcherOf(url), REVISION.legacy)))
  const held = await Promise.all(sessions.map((session, at) => session(toolCall(0, 'hold', { tag: `tag${at}` }))))
  const observer = await open(url, 'modern')
  await reaches(observer, { held: 2 })
  await sessions[0]!({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 0 } })
  await reaches(observer, { cancelled: ['tag0'] })
  await observer.callTool('release')
  expect(await Promise.all(held.map(messagesOf))).toMatchObject([
    [{ params: { progressToken: 0, message: 'tag0' } }],
    [{ params: { progressToken: 0, message: 'tag1' } }, { id: 0, result: { content: [{ text: 'tag1' }] } }],
  ])
  expect(processes()).toEqual([1])
})

test('a bridge that is given console: false closes, and ends its process', async () => {
  const { bridge, url } = await startBridge({ target: mirror('legacy') }, { console: false as any })
  const pid = await pidOf(await open(url, 'modern'))
  await bridge.close(0)
  await gone(pid)
})
