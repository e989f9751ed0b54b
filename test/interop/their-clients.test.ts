import { createMCPClient, ElicitationRequestSchema } from '@ai-sdk/mcp'
import { Experimental_StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio'
import * as sdk2 from '@modelcontextprotocol/client'
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { WebSocketClientTransport } from '@modelcontextprotocol/sdk/client/websocket.js'
import * as types from '@modelcontextprotocol/sdk/types.js'
import { expect, onTestFinished, test } from 'vitest'
import { LEGACY, MODERN, textOf } from '../stdio/support.js'
import { type Caller, useBasics, useEverything } from './scenario.js'
import { ANSWERS, fixture, onStdio, serve } from './support.js'

const origin = await serve(fixture('ferrule'))
const [mcp, sse] = [new URL('/mcp', origin), new URL('/sse', origin)]
const command = onStdio(fixture('ferrule'))
const info = { name: 'peer', version: '1.0.0' }
const capabilities = { elicitation: {}, sampling: {}, roots: {} }

/** What the three libraries spell alike. */
const reading = (client: any) => ({
  listTools: async () => (await client.listTools()).tools,
  readResource: (uri: string) => client.readResource({ uri }),
  getPrompt: (name: string, args: object) => client.getPrompt({ name, arguments: args }),
})

async function exercise(client: any, transport: unknown, own: Pick<Caller, 'callTool' | 'watchLists'>) {
  const errors: unknown[] = []
  client.onerror = (error: unknown) => errors.push(error)
  onTestFinished(() => client.close())
  await client.connect(transport)
  expect([client.getServerVersion().name, client.getInstructions()]).toEqual(['ferrule', 'Be brief'])
  await useEverything({ ...reading(client), ...own })
  expect(errors).toEqual([])
}

test.each([
  ['stdio', MODERN, () => new Stdio2(command)],
  ['stdio', LEGACY, () => new Stdio2(command)],
  ['Streamable HTTP', MODERN, () => new sdk2.StreamableHTTPClientTransport(mcp)],
  ['Streamable HTTP', LEGACY, () => new sdk2.StreamableHTTPClientTransport(mcp)],
  ['HTTP+SSE', LEGACY, () => new sdk2.SSEClientTransport(sse)],
])('the SDK 2.6 client uses our server over %s in %s', async (_, revision, transport) => {
  const mode = revision === MODERN ? 'auto' : 'legacy'
  const client = new sdk2.Client(info, { capabilities, versionNegotiation: { mode } })
  client.setRequestHandler('elicitation/create', () => ANSWERS.elicit)
  client.setRequestHandler('sampling/createMessage', () => ANSWERS.sample)
  client.setRequestHandler('roots/list', () => ({ roots: ANSWERS.roots }))
  await exercise(client, transport(), {
    callTool: (name, args, options) =>
      client.callTool({ name, arguments: args }, { signal: options?.signal, onprogress: options?.onProgress }),
    async watchLists(listener) {
      client.setNotificationHandler('notifications/tools/list_changed', listener)
      if (revision === MODERN) await client.listen({ toolsListChanged: true })
    },
  })
  expect(client.getNegotiatedProtocolVersion()).toBe(revision)
})

test.each([
  ['stdio', () => new StdioClientTransport(command)],
  ['Streamable HTTP', () => new StreamableHTTPClientTransport(mcp)],
  ['HTTP+SSE', () => new SSEClientTransport(sse)],
  ['WebSocket', () => new WebSocketClientTransport(new URL(mcp.href.replace('http', 'ws')))],
])('the SDK 1.32 client uses our server over %s', async (_, transport) => {
  const client = new Client1(info, { capabilities })
  client.setRequestHandler(types.ElicitRequestSchema, () => ANSWERS.elicit)
  client.setRequestHandler(types.CreateMessageRequestSchema, () => ANSWERS.sample)
  client.setRequestHandler(types.ListRootsRequestSchema, () => ({ roots: ANSWERS.roots }))
  await exercise(client, transport(), {
    callTool: (name, args, { signal, onProgress } = {} as never) =>
      client.callTool({ name, arguments: args }, undefined, { signal, onprogress: onProgress }),
    watchLists: async (listener) => client.setNotificationHandler(types.ToolListChangedNotificationSchema, listener),
  })
})

test.each([
  ['stdio', MODERN, () => new Experimental_StdioMCPTransport(command)],
  ['stdio', LEGACY, () => new Experimental_StdioMCPTransport(command)],
  ['Streamable HTTP', MODERN, () => ({ type: 'http' as const, url: mcp.href })],
  ['Streamable HTTP', LEGACY, () => ({ type: 'http' as const, url: mcp.href })],
  ['HTTP+SSE', LEGACY, () => ({ type: 'sse' as const, url: sse.href })],
])('@ai-sdk/mcp uses our server over %s in %s', async (_, revision, transport) => {
  const client = await createMCPClient({
    transport: transport(),
    protocolVersionDiscovery: revision === MODERN,
    capabilities: { elicitation: {} },
  })
  onTestFinished(() => client.close())
  client.onElicitationRequest(ElicitationRequestSchema, () => ANSWERS.elicit)
  expect(client.initializeResult.protocolVersion).toBe(revision)
  await useBasics({
    ...reading(client),
    callTool: (name, args) => client.callTool({ name, arguments: args }),
    getPrompt: (name, args) => client.experimental_getPrompt({ name, arguments: args }),
  })
  const tools: any = await client.tools()
  const run = (name: string, args = {}) => tools[name].execute(args, { toolCallId: '1', messages: [] })
  expect(textOf(await run('echo', { text: 'hi' }))).toBe('hi')
  expect(textOf(await run('elicit'))).toBe('Hello Ada')
})
