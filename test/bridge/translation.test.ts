// What each revision requires of a peer, where the bridge stands in for one of the other era.
import { expect, test } from 'vitest'
import { type Era, node, open, pathOf, REVISION, startBridge, textOf, until } from './support.js'

const scripted = (era: Era) => ({ target: node(pathOf('../fixtures/bridge/scripted.mjs'), era) })
const onElicit = () => ({ action: 'accept' as const, content: {} })

async function post(url: string, name: string, capabilities: object, more: object = {}) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': REVISION.modern,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
  }
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': REVISION.modern,
      'mcp-method': 'tools/call',
      'mcp-name': name,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, _meta, ...more } }),
  })
  return response.text()
}

test("a legacy caller's progress rises across a modern server's rounds", async () => {
  const { url } = await startBridge(scripted('modern'))
  const client = await open(url, 'legacy', { onElicit })
  const heard: number[] = []
  await client.callTool('rounds', {}, { onProgress: ({ progress }) => heard.push(progress) })
  expect(heard).toEqual([1, 2, 3])
})

test('a retry that declares other capabilities does not run a parked call again', async () => {
  const { url } = await startBridge(scripted('legacy'))
  const { requestState } = JSON.parse(await post(url, 'ask', { elicitation: {} })).result
  const retry = { requestState, inputResponses: { 'question-1': onElicit() } }
  expect(await post(url, 'ask', {}, retry)).toContain('Start the call again')
  expect(await post(url, 'ask', { elicitation: {} }, retry)).toContain('answered accept')
})

test("the end of one caller's step in the browser is not told to another", async () => {
  const { url } = await startBridge({ ...scripted('legacy'), share: true })
  const answer = await post(url, 'complete', {})
  expect(answer).toContain('done')
  expect(answer).not.toContain('elicitationId')
})

test('a session with its own process hears that its step in the browser has ended', async () => {
  const { url } = await startBridge(scripted('legacy'))
  const heard: string[] = []
  const client = await open(url, 'legacy', { onNotification: (method) => heard.push(method) })
  await client.callTool('complete')
  await until(() => expect(heard).toContain('notifications/elicitation/complete'))
})

test('a call that is cancelled while its task is being made cancels the task, and logs nothing', async () => {
  const { url, log } = await startBridge(scripted('legacy'), { token: 'a-token-of-some-length' })
  const client = await open(url, 'modern', { headers: { authorization: 'Bearer a-token-of-some-length' } })
  const seen = async () => textOf(await client.callTool('seen'))
  for (const name of ['task', 'hang']) {
    const controller = new AbortController()
    const call = client.callTool(name, {}, { signal: controller.signal })
    await until(async () => expect(await seen()).toContain(name))
    controller.abort()
    await expect(call).rejects.toThrow()
  }
  await until(async () => expect(await seen()).toContain('cancelled hang'))
  await client.callTool('release')
  await until(async () => expect(await seen()).toContain('tasks/cancel'))
  expect(await seen()).not.toContain('cancelled task')
  expect(log.join('\n')).not.toContain('cancelled')
})
