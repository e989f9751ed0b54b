import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { ConnectionEvent } from '@ferrule/client'
import { describe, expect, test, vi } from 'vitest'
import { crash, ERAS, failure, ferrule, fixture, isAlive, open, textOf, until } from './support.js'

test('S3: the child gets what is configured and a safe base, and the rest only on request', async () => {
  vi.stubEnv('HOST_SECRET', 'hunter2')
  const envOf = async (more: object) =>
    JSON.parse(textOf(await (await open({ ...ferrule(), env: { A: '1' }, ...more })).callTool('env')))
  const [safe, whole] = await Promise.all([envOf({}), envOf({ inheritEnv: true })]).finally(vi.unstubAllEnvs)
  expect([safe.A, safe.PATH, safe.HOST_SECRET]).toEqual(['1', process.env.PATH, undefined])
  expect([whole.A, whole.HOST_SECRET]).toEqual(['1', 'hunter2'])
})

test('S4, S5: console.log goes to stderr, and a megabyte there is drained to a bounded tail', async () => {
  let stderr = ''
  const client = await open(ferrule(), { onStderr: (text) => (stderr += text) })
  expect(textOf(await client.callTool('noisy', { size: 2 ** 20 }))).toBe('quiet')
  await until(() => expect(client.stderr).toMatch(/the end\n$/))
  expect(stderr.slice(0, 23)).toBe('a log line\na raw write\n')
  expect(client.stderr.length).toBeLessThan(20_000)
  expect(client.diagnostics).toEqual([])
})

describe.each(ERAS)('%s', (revision) => {
  test('R4: progress keeps a call alive without a callback, up to the maximum, which cancels it', async () => {
    const client = await open(ferrule(), { revision, timeoutMs: 1200 })
    const [slow, endless, quiet] = await Promise.all([
      client.callTool('work', { steps: 30, stepMs: 50 }),
      failure(client.callTool('work', { steps: 400, stepMs: 50 }, { maxTimeoutMs: 1500 })),
      failure(client.callTool('work', { steps: 1, stepMs: 20_000 })),
    ])
    expect(textOf(slow)).toBe('worked')
    expect(endless.message).toContain('1500 ms (maxTimeoutMs)')
    expect(quiet.message).toContain('1200 ms (timeoutMs)')
    expect(textOf(await client.callTool('cancelled', {}, { timeoutMs: 20_000 }))).toBe('2')
  })

  test("X4: a message over the server's limit fails its call alone", async () => {
    const client = await open(ferrule({ limits: { maxMessageBytes: 10_000 } }), { revision })
    const [other, ...errors] = await Promise.all([
      client.callTool('later'),
      failure(client.callTool('echo', { text: 'x'.repeat(500_000) })),
      failure(client.callTool('large', { size: 10_000 })),
    ])
    for (const { message } of errors) expect(message).toContain('10000 bytes (maxMessageBytes)')
    expect(textOf(other)).toBe('late')
  })

  test('after a crash the server restarts by itself, with its subscriptions', async () => {
    const events: ConnectionEvent[] = []
    const heard: string[] = []
    const client = await open(ferrule(), { revision, onConnection: (event) => events.push(event) })
    await client.subscribe('note://1', (uri) => heard.push(uri))
    await client.watchLists((kind) => heard.push(kind))
    await crash(client)
    // Anything may have changed in the gap.
    await until(() => expect(heard.sort()).toEqual(['note://1', 'prompts', 'resources', 'tools']))
    heard.length = 0
    await client.callTool('touch')
    await until(() => expect(heard.sort()).toEqual(['note://1', 'prompts']))
    expect(events).toMatchObject([
      { type: 'connected', reset: false },
      { type: 'disconnected', error: { code: 'process_exited' } },
      { type: 'connected', reset: true, revision },
    ])
  })

  test('close cancels running calls, so that the server ends in good order', async () => {
    const client = await open(ferrule(), { revision })
    const onProgress = vi.fn()
    const running = failure(client.callTool('work', { steps: 1, stepMs: 20_000 }, { onProgress }))
    await until(() => expect(onProgress).toHaveBeenCalled())
    await client.close()
    expect([(await running).code, (await failure(client.ping())).code]).toEqual(['closed', 'closed'])
    expect([client.stderr, isAlive(client.pid!)]).toEqual(['closed in good order\n', false])
  })

  test('close leaves no handle', async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      fixture('host.mjs'),
      fixture('server.mjs'),
      revision,
    ])
    const { code, before, after } = JSON.parse(stdout)
    expect([code, after]).toEqual(['closed', before])
  })
})
