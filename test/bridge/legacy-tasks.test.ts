// The tasks of 2025-11-25, which outlast the request that creates them.
import type { Client } from '@ferrule/client'
import { describe, expect, test } from 'vitest'
import { ERAS, node, open, pathOf, REVISION, runNode, startBridge, textOf, until } from './support.js'

const SERVER = pathOf('../fixtures/bridge/tasks.mjs')
const seenBy = async (client: Client) => textOf(await client.callTool('seen'))
const sees = (client: Client, event: string) => until(async () => expect(await seenBy(client)).toContain(event))

async function targetOn(transport: string) {
  if (transport === 'stdio') return node(SERVER)
  const run = runNode([SERVER, 'http'])
  await until(() => expect(run.stdout).toContain('\n'))
  return `http://127.0.0.1:${run.stdout.trim()}/mcp`
}

async function hearsAllProgress(client: Client) {
  const heard: number[] = []
  const call = client.callTool('quick', {}, { onProgress: ({ progress }) => heard.push(progress) })
  call.catch(() => {})
  await sees(client, 'awaited')
  await client.callTool('report')
  await until(() => expect(heard).toEqual([1, 2]))
  await client.callTool('finish')
  expect(textOf(await call)).toBe('finished')
}

async function cancelsLateTask(client: Client) {
  await client.callTool('create')
  await sees(client, 'tasks/cancel task-1')
  expect(await seenBy(client)).not.toContain('notifications/cancelled')
}

/** A legacy session over HTTP, with all the text that has reached it. */
async function rawSession(url: string, listens: boolean) {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
  const session = { heard: '', post }
  async function read(response: Response) {
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) session.heard += text
  }
  let id = 0
  async function post(method: string, params: object) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })
    const response = await fetch(url, { method: 'POST', headers, body })
    headers['mcp-session-id'] ??= response.headers.get('mcp-session-id')
    await read(response)
  }
  await post('initialize', { protocolVersion: REVISION.legacy, capabilities: {} })
  if (listens) read(await fetch(url, { headers })).catch(() => {})
  return session
}

describe.each(['stdio', 'http'])('a server on %s', (transport) => {
  test("reports a task's progress to the client", async () => {
    await hearsAllProgress(await open(await targetOn(transport), 'legacy'))
  })

  test.each(ERAS)("reports a task's progress through the bridge to a %s caller", async (era) => {
    const { url } = await startBridge({ target: await targetOn(transport) })
    await hearsAllProgress(await open(url, era))
  })

  test.each([
    ['a call', {}],
    ['a request for a task', { task: {} }],
  ])('has the task cancelled that it creates after %s has timed out', async (_, more) => {
    const client = await open(await targetOn(transport), 'legacy')
    await client.listTools()
    const call = client.request('tools/call', { name: 'slow', ...more }, { timeoutMs: 50 })
    await expect(call).rejects.toMatchObject({ code: 'timeout' })
    await sees(client, 'begun')
    await cancelsLateTask(client)
  })
})

test.each(ERAS)("a task's progress reaches a %s caller of the merged address", async (era) => {
  const { url } = await startBridge({ config: { mcpServers: { one: node(SERVER) } } })
  await hearsAllProgress(await open(url, era))
})

test("a task that is created after the bridge's own time limit is cancelled", async () => {
  const { url } = await startBridge({ config: { mcpServers: { one: { ...node(SERVER), tool_timeout_ms: 1000 } } } })
  const client = await open(url, 'modern')
  await client.listTools()
  expect(await client.callTool('slow')).toMatchObject({ isError: true })
  await cancelsLateTask(client)
})

test.each([
  ['its GET stream', true],
  ['the stream of tasks/result', false],
])('a caller that makes its own task hears the progress on %s, and another does not', async (_, listens) => {
  const { url } = await startBridge({ target: node(SERVER), share: true })
  const [mine, other] = [await rawSession(url, listens), await rawSession(url, true)]
  await mine.post('tools/call', { name: 'quick', task: {}, _meta: { progressToken: 'mine' } })
  if (!listens) {
    mine.post('tasks/result', { taskId: 'task-1' }).catch(() => {})
    await sees(await open(url, 'legacy'), 'awaited')
  }
  await other.post('tools/call', { name: 'report', _meta: { progressToken: 'other' } })
  await until(() => expect(mine.heard).toContain('{"progressToken":"mine","progress":2,"row":18446744073709551615}'))

  await mine.post('tasks/cancel', { taskId: 'task-1' })
  await mine.post('tools/call', { name: 'report' })
  await mine.post('tools/call', { name: 'seen' })
  expect(mine.heard).not.toContain('"progress":3')
  expect(other.heard).not.toContain('notifications/progress')
})
