import { createServer, type Server } from '@ferrule/server'
import { type ListenOptions, listen } from '@ferrule/server/node'
import { type ClusterStore, redisStore } from '@ferrule/server/redis'
import { afterAll, onTestFinished } from 'vitest'
import { fetcherOf } from '../bridge/support.js'
import { http, initialize, post } from '../http/harness.js'
import { findProgram } from '../support/programs.js'
import { byUserHeader } from '../support/raw.js'
import { startRedis } from '../support/services.mjs'

export const hasRedis = !!findProgram('redis-server')
export const TASKS = { capabilities: { elicitation: {}, extensions: { 'io.modelcontextprotocol/tasks': {} } } }

/** One Redis for a file of tests. */
export async function sharedRedis() {
  const redis = hasRedis ? await startRedis() : undefined
  afterAll(() => redis?.stop())
  return redis!
}

export async function openStore(url: string, options: Parameters<typeof redisStore>[1] = {}) {
  const store = await redisStore(url, { onLog() {}, ...options })
  onTestFinished(() => store.close())
  return store
}

export function shop(name = 'shop') {
  const server = createServer({ name, version: '1' })
  const state = { runs: 0, cancelled: 0, release() {} }
  const released = new Promise<void>((resolve) => (state.release = resolve))
  server.tool('echo', {}, () => 'hi')
  server.tool('limited', { rateLimit: { perCaller: 2 } }, () => 'hi')
  server.tool('log', {}, (_, ctx) => ctx.log('debug', 'detail').then(() => 'logged'))
  server.tool('hold', { task: {} }, async (_, ctx) => {
    state.runs++
    ctx.signal.onabort = () => state.cancelled++
    await ctx.progress(1)
    await released
    await ctx.progress(2)
    return 'done'
  })
  for (const task of [undefined, {}]) {
    server.tool(task ? 'ask-later' : 'ask', { task }, async (_, ctx) => {
      const { action } = await ctx.elicit('sure', { message: 'Sure?' })
      state.runs++
      return action
    })
  }
  server.tool('flood', {}, async (_, ctx) => {
    await ctx.progress(0)
    await released
    while (state.runs < 200) await ctx.progress(++state.runs, 200, '.'.repeat(100_000))
    return 'done'
  })
  server.resource('shop://stock', {}, () => '')
  return { server, state }
}

export async function instance<Made extends { server: Server }>(store: ClusterStore, made: Made, more?: ListenOptions) {
  const listening = await listen(made.server, { port: 0, store, authenticate: byUserHeader, ...more })
  const stop = (timeoutMs = 0) => listening.close(timeoutMs).then(() => store.close())
  onTestFinished(() => stop())
  return { ...made, store, stop, url: listening.url, fetch: fetcherOf(listening.url) }
}

/** A legacy session, and a way to use it at any instance. */
export async function roam(url: string, extra?: Record<string, string>) {
  const request = initialize()
  const params = { ...request.params, capabilities: { elicitation: {} } }
  const opened = await (await post(url, { ...request, params }, extra)).read()
  const headers = { 'mcp-session-id': opened.headers['mcp-session-id'] as string, ...extra }
  const send = (method: string, url: string, more: object, body?: unknown) =>
    http(url, method, { 'content-type': 'application/json', ...headers, ...more }, body)
  return {
    post: ({ url }: { url: string }, body: unknown, more = {}) =>
      send('POST', url, { accept: 'application/json, text/event-stream', ...more }, body),
    get: ({ url }: { url: string }, lastEventId?: string, more = {}) =>
      send('GET', url, { accept: 'text/event-stream', 'last-event-id': lastEventId, ...more }),
    delete: ({ url }: { url: string }) => send('DELETE', url, {}),
  }
}
