import { createServer } from 'node:http'
import { httpHandler, memoryStore, type Server } from '@ferrule/server'
import { nodeHandler } from '@ferrule/server/node'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import Fastify from 'fastify'
import { Hono } from 'hono'
import { describe, expect, test } from 'vitest'
import { bind, fixture, host, initialize, LEGACY, MODERN, open, post, textOf, until } from './harness.js'

const limits = { maxMessageBytes: 90_000 }

const inExpress = (parser?: any) => (server: Server) => {
  const app = express()
  if (parser) app.use(parser)
  return host(app.use('/mcp', nodeHandler(server, { limits })))
}

const inFastify = (parsed: boolean) => async (server: Server) => {
  const app = Fastify()
  const handler = nodeHandler(server, { limits })
  if (!parsed) {
    app.removeAllContentTypeParsers()
    app.addContentTypeParser('*', (_request, _payload, done) => done(null))
  }
  app.all('/mcp', (request, reply) => {
    reply.hijack()
    handler(request.raw, reply.raw, { parsedBody: request.body })
  })
  await app.ready()
  return bind(app.server)
}

const inHono = (parsed: boolean) => (server: Server) => {
  const handler = httpHandler(server, { store: memoryStore(), limits })
  const app = new Hono().all('/mcp', async ({ req }) =>
    handler(req.raw, { parsedBody: parsed && req.method === 'POST' ? await req.json() : undefined }),
  )
  return host(getRequestListener(app.fetch))
}

describe.each([
  ['Express', inExpress()],
  ['Express with json()', inExpress(express.json())],
  ['Express with raw()', inExpress(express.raw({ type: '*/*' }))],
  ['Express with text()', inExpress(express.text({ type: '*/*' }))],
  ['Fastify', inFastify(true)],
  ['Fastify without parsers', inFastify(false)],
  ['Hono', inHono(false)],
  ['Hono after json()', inHono(true)],
])('mounted in %s', (_, mount) => {
  test.each([{ revision: MODERN }, { revision: LEGACY }, { transport: 'sse' }] as const)(
    '%j calls, streams, asks and cancels',
    async (way) => {
      const { server, started } = fixture()
      const client = await open('node', (await mount(server)).url, { ...way, onElicit: () => ({ action: 'decline' }) })
      expect(textOf(await client.callTool('echo', { text: 'é🦊' }))).toBe('é🦊')
      expect(textOf(await client.callTool('ask'))).toBe('decline')
      const stop = new AbortController()
      await expect(
        client.callTool('wait', {}, { signal: stop.signal, onProgress: () => stop.abort(new Error('stop')) }),
      ).rejects.toThrow('stop')
      const { ctx } = await started()
      await until(() => expect(ctx.signal.aborted).toBe(true))
      await client.close()
      expect(client.diagnostics).toEqual([])
    },
  )

  test('the limits and the Origin check hold', async () => {
    const { url } = await mount(fixture().server)
    const withParams = (text: string) => `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"a":${text}}}`
    expect((await post(url, withParams(`"${'x'.repeat(95_000)}"`))).status).toBe(413)
    for (const depth of [300, 40_000])
      expect((await post(url, withParams('['.repeat(depth) + ']'.repeat(depth)))).status).toBe(400)
    expect((await post(url, initialize(), { origin: 'https://other.example' })).status).toBe(403)
  })
})

test('a body that was read and not passed on is an error that names parsedBody', async () => {
  const { server } = fixture()
  const handler = nodeHandler(server)
  const { url } = await bind(
    createServer((request, response) => request.resume().on('end', () => handler(request, response))),
  )
  expect((await (await post(url, initialize())).last()).error.message).toContain('parsedBody')
  const request = new Request(url, { method: 'POST', body: '{}' })
  await request.text()
  expect(await (await httpHandler(server)(request)).text()).toContain('parsedBody')
})
