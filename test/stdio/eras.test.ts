import { expect, test } from 'vitest'
import { crash, failure, ferrule, isAlive, LEGACY, MODERN, open, scripted, textOf, until } from './support.js'

const PROBED = ['start', 'discover', 'initialize']

test.each([
  ['both eras', undefined, MODERN],
  ['the modern era', [MODERN], MODERN],
  ['one old revision', ['2025-03-26'], '2025-03-26'],
])('a Ferrule server of %s is spoken to in its newest revision', async (_, revisions, expected) => {
  const client = await open(ferrule({ revisions }))
  expect([client.transport, client.revision, client.serverInfo?.name]).toEqual(['stdio', expected, 'stdio'])
  expect(textOf(await client.callTool('echo', { text: 'hi' }))).toBe('hi')
})

test.each([-32601, -32602, -32000, 0, 'empty'])('S8: a probe answered with %s leads to initialize', async (probe) => {
  const server = scripted({ probe, revision: '2024-11-05' })
  expect((await open(server.target)).revision).toBe('2024-11-05')
  expect(server.openings()).toEqual(PROBED)
})

test.each([
  ['ignores', 'silent', PROBED],
  ['exits on', 'exit', ['start', 'discover', 'start', 'initialize']],
])('S8: a server that %s the probe is legacy, and is not probed after a restart', async (_, probe, openings) => {
  const server = scripted({ probe })
  const client = await open(server.target, { probeTimeoutMs: 100 })
  expect([client.revision, server.openings()]).toEqual([LEGACY, openings])
  await crash(client)
  expect(textOf(await client.callTool('echo', { text: 'hi' }))).toBe('hi')
  expect(server.openings()).toEqual([...openings, 'start', 'initialize'])
  expect(server.journal().map(({ method }) => method)).not.toContain('notifications/cancelled')
})

test('-32022 picks an advertised revision, or fails naming both sides', async () => {
  expect((await open(scripted({ probe: ['2099-01-01', '2025-06-18'] }).target)).revision).toBe('2025-06-18')
  const future = scripted({ probe: ['2099-01-01'] })
  const error = await failure(open(future.target))
  expect([error.code, future.openings()]).toEqual(['unsupported_revision', ['start', 'discover']])
  expect(error.message).toMatch(/2099-01-01.*2026-07-28/)
})

test('a client held to one era says so when the server has the other', async () => {
  const legacy = scripted({})
  expect((await failure(open(legacy.target, { revision: MODERN }))).code).toBe('unsupported_revision')
  expect(legacy.openings()).toEqual(['start', 'discover'])
  expect((await failure(open(ferrule({ revisions: [MODERN] }), { revision: LEGACY }))).message).toContain(MODERN)
})

test.each([
  ['modern', MODERN],
  [-32601, LEGACY],
])('a slow server that answers the probe with %s is started once', async (probe, revision) => {
  const server = scripted({ probe, delayMs: 100 })
  const client = await open(server.target, { probeTimeoutMs: 10 })
  expect(textOf(await client.callTool('echo', { text: 'hi' }))).toBe('hi')
  expect([client.revision, server.openings()]).toEqual([revision, PROBED])
})

test('a slow server of both eras is usable, and a diagnostic says why it is used as legacy', async () => {
  const client = await open(ferrule({ delayMs: 100 }), { probeTimeoutMs: 10, onElicit: () => ({ action: 'decline' }) })
  expect(textOf(await client.callTool('ask'))).toBe('decline')
  expect([client.revision, client.diagnostics]).toEqual([LEGACY, [expect.stringContaining('10 ms (probeTimeoutMs)')]])
})

test('a server known to be modern is waited for when it restarts slowly', async () => {
  const server = scripted({ probe: 'modern' }, { probe: 'modern', delayMs: 100 })
  const client = await open(server.target, { probeTimeoutMs: 10 })
  const before = server.openings().length
  await crash(client)
  await client.ping()
  expect(server.openings().slice(before)).not.toContain('initialize')
})

test.each([
  ['modern', 'exit', LEGACY],
  ['modern', -32601, LEGACY],
  [-32601, 'modern', MODERN],
])('a verdict that no longer holds (%s, then %s) is dropped', async (before, after, revision) => {
  const client = await open(scripted({ probe: before }, { probe: after }).target)
  await crash(client)
  expect(textOf(await client.callTool('echo', { text: 'hi' }))).toBe('hi')
  expect(client.revision).toBe(revision)
})

test('a modern server that fails on its first start is not taken for legacy', async () => {
  expect((await open(scripted({ dies: true }, { probe: 'modern' }).target)).revision).toBe(MODERN)
})

test('one deadline covers both starts', async () => {
  // Each start alone fits in the deadline.
  const server = scripted({ probe: 'exit', delayMs: 500 })
  const error = await failure(open(server.target, { connectTimeoutMs: 950 }))
  expect(error.code).toBe('timeout')
  expect(error.message).toContain('950 ms (connectTimeoutMs)')
  expect(server.pids().filter(isAlive)).toEqual([])
})

test('an abort during connect rejects with its reason and ends the process', async () => {
  const server = scripted({ probe: 'silent' })
  const controller = new AbortController()
  const connecting = failure(open(server.target, { signal: controller.signal }))
  await until(() => expect(server.openings()).toContain('discover'))
  controller.abort('enough')
  expect(await connecting).toBe('enough')
  expect(await failure(open(server.target, { signal: controller.signal }))).toBe('enough')
  expect(server.pids().map(isAlive)).toEqual([false])
})

test('X8: an exit at start names the server, the code and the last words', async () => {
  const server = scripted({ dies: true })
  const error = await failure(open(server.target, { name: 'billing' }))
  expect(error.message).toMatch(/^billing .*exited with code 3.*TOKEN is not set/)
  expect([error.code, server.pids().length]).toEqual(['process_exited', 2])
})

test('a missing command is named', async () => {
  const error = await failure(open({ command: 'ferrule-no-such-command' }))
  expect([error.code, error.message]).toEqual(['spawn_failed', expect.stringContaining('ferrule-no-such-command')])
})
