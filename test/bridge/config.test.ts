import { renameSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  ERAS,
  fileOf,
  gone,
  hold,
  mirror,
  node,
  ODD,
  open,
  PAIRINGS,
  pidOf,
  realServer,
  serveCli,
  startBridge,
  stateOf,
  textOf,
  toolNames,
  until,
} from './support.js'

const configOf = (mcpServers: object) => ({ mcpServers })

test('servers are merged with the names and filters of the hub, and a broken one costs only itself', async () => {
  const { url, base } = await startBridge({
    config: configOf({
      a: { ...mirror('legacy'), include_tools: ['echo', 'state'] },
      b: { ...mirror('modern'), include_tools: ['echo', 'talk', 'crash'], exclude_tools: ['crash'] },
      missing: { command: '/no/such/program' },
      off: { ...mirror('legacy'), enabled: false },
    }),
  })
  const merged = await open(url, 'modern')
  expect(await toolNames(merged)).toEqual(['mcp__a__echo', 'state', 'mcp__b__echo', 'talk'])
  expect(JSON.parse(textOf(await merged.callTool('mcp__b__echo'))).params.name).toBe('echo')
  const own = await open(`${base}/servers/b/mcp`, 'legacy')
  expect(await toolNames(own)).toEqual(['echo', 'talk'])
  for (const client of [merged, own]) await expect(client.callTool('crash')).rejects.toThrow('Unknown tool')

  expect((await (await fetch(`${base}/servers`)).json()).servers).toMatchObject([
    { name: 'a', state: 'running', processes: 1, transport: 'stdio', revision: '2025-11-25', info: { name: 'mirror' } },
    { name: 'b', state: 'running', revision: '2026-07-28' },
    { name: 'missing', state: 'failed', error: expect.stringContaining('/no/such/program') },
    { name: 'off', state: 'disabled' },
  ])
  expect(await (await fetch(`${base}/health`)).json()).toEqual({ status: 'ok' })
  for (const name of ['off', 'nobody', '__proto__', '%zz'])
    expect((await fetch(`${base}/servers/${name}/mcp`, { method: 'POST' })).status, name).toBe(404)
})

test.each(PAIRINGS)(
  'a $caller caller finds and calls the deferred tools of a $server server',
  async ({ caller, server }) => {
    const { url } = await startBridge({ config: configOf({ later: { ...mirror(server), deferred: true } }) })
    const client = await open(url, caller, { onElicit: () => ({ action: 'accept', content: { name: 'Ada' } }) })
    expect(textOf(await client.callTool('ToolSearch', { query: 'ask' }))).toContain(
      `"name":"ask","inputSchema":{"type":"object"},"acme":${ODD}`,
    )
    expect(textOf(await client.callTool('ToolCall', { name: 'ask' }))).toContain('Ada')
    expect(await toolNames(client)).toEqual(['ToolSearch', 'ToolCall'])
  },
)

test("a legacy task is the server's own at its address, and an ordinary call where servers are merged", async () => {
  const { url, base } = await startBridge({ config: configOf({ one: mirror('legacy') }) })
  const received = [`${base}/servers/one/mcp`, url].map(async (address) => {
    const result = await (await open(address, 'legacy')).request('tools/call', { name: 'echo', task: { ttl: 1 } })
    return JSON.parse(textOf(result)).params.task
  })
  expect(await Promise.all(received)).toEqual([{ ttl: 1 }, undefined])
})

test('a merged tool does not say that it needs a legacy task', async () => {
  const { url, base } = await startBridge({
    config: configOf({ one: node(realServer('everything'), 'stdio') }),
    share: true,
  })
  const lists = [`${base}/servers/one/mcp`, url].map(async (address) => (await open(address, 'legacy')).listTools())
  const needing = (await Promise.all(lists)).map((tools) => JSON.stringify(tools).includes('"taskSupport":"required"'))
  expect(needing).toEqual([true, false])
})

describe.each(ERAS.flatMap((era) => ['/mcp', '/servers/one/mcp'].map((path) => ({ era, path }))))(
  'for a $era caller at $path',
  ({ era, path }) => {
    /** One call is running and another waits for its answer, while the config is replaced. */
    async function across(next: object) {
      const { base, bridge } = await startBridge({ config: configOf({ one: mirror('legacy') }) })
      let answer: ((result: any) => void) | undefined
      const onElicit = () =>
        new Promise<any>((resolve) => {
          answer = resolve
        })
      const client = await open(base + path, era, { onElicit })
      const pid = await pidOf(client)
      const asked = client.callTool('ask').then(textOf, (error) => error.message)
      await until(() => expect(answer).toBeDefined())
      const { result } = await hold(client, 'running')
      bridge.update(configOf(next))
      process.kill(pid, 'SIGUSR2')
      expect(await result).toBe('running')
      answer!({ action: 'accept', content: { name: 'Ada' } })
      return { client, pid, asked, bridge }
    }

    test('a changed server finishes its calls, and new ones reach the new process', async () => {
      const { client, pid, asked } = await across({ one: mirror('legacy', '', 'changed') })
      expect(await asked).toContain('Ada')
      expect((await stateOf(client)).argv).toContain('changed')
      await gone(pid)
    })

    test('a removed server finishes its calls, takes no more, and can come back', async () => {
      const { client, pid, asked, bridge } = await across({})
      expect(await asked).toContain('Ada')
      await expect(client.callTool('state')).rejects.toThrow()
      await gone(pid)
      bridge.update(configOf({ one: mirror('modern') }))
      expect((await stateOf(client)).argv).toEqual(['modern'])
    })
  },
)

test('ferrule serve applies each saved edit, and keeps the last good config past a broken one', async () => {
  const text = (servers: object) => `\ufeff${JSON.stringify(configOf(servers), null, 2).replaceAll('\n', '\r\n')}`
  const one = mirror('legacy')
  const file = fileOf('mcp.json', text({ one }))
  const run = await serveCli(['--config', file])
  expect(run.stderr).toContain(`${run.base}/servers/one/mcp`)
  const client = await open(run.url, 'legacy')
  const pid = await pidOf(client)
  let changes = 0
  await client.watchLists(() => changes++)
  const { result } = await hold(client, 'through it all')
  async function save(content: string, said: string): Promise<void> {
    run.stderr = ''
    writeFileSync(`${file}.new`, content)
    renameSync(`${file}.new`, file)
    await until(() => expect(run.stderr).toContain(said))
  }

  await save(text({ one, two: mirror('modern', 'x_') }), 'Reloaded')
  await until(() => expect(changes).toBeGreaterThan(0))
  await save('{ "mcpServers": {', 'Keeping the last good config')
  await save('', 'Keeping the last good config')
  await save(text({ one, two: { args: [] } }), 'Keeping the last good entry')
  expect(await toolNames(client)).toEqual(expect.arrayContaining(['echo', 'x_echo']))
  await client.callTool('release')
  expect([await result, await pidOf(client)]).toEqual(['through it all', pid])
})
