import { join } from 'node:path'
import { type Listening, listen } from '@ferrule/server/node'
import type { Page } from 'playwright-core'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { chromiumPath, launchChromium, servePage } from '../support/browser.js'
import { ROUTES, visited } from './routes.js'
import { createShop } from './scenario.mjs'

describe.skipIf(!chromiumPath)('in Chromium, from another origin', () => {
  let page: Page
  let shop: Listening
  const visit = (target: unknown, options: object = {}) =>
    page.evaluate((args) => (globalThis as any).app.visit(...args), [target, options])

  beforeAll(async () => {
    const [browser, site] = await Promise.all([launchChromium(), servePage(join(import.meta.dirname, 'scenario.mjs'))])
    shop = await listen(createShop(), { port: 0, allowedOrigins: [site.origin] })
    page = await browser.newPage()
    await page.goto(site.origin)
    return () => Promise.all([browser.close(), site.close(), shop.close(0)])
  }, 60_000)

  test.for(ROUTES)('the client works over $transport in $revision', async (route) => {
    expect(await visit(shop.url, route)).toEqual(visited(route))
  })

  test('the client finds the newest revision, and falls back to an older one', async () => {
    expect(await visit(shop.url)).toEqual(visited(ROUTES[0]))
    const old = await listen(createShop(), { port: 0, allowedOrigins: ['*'], revisions: [ROUTES[1].revision] })
    onTestFinished(() => old.close(0))
    expect(await visit(old.url)).toEqual(visited(ROUTES[1]))
  })

  test('a page whose origin is not listed is told what to check', async () => {
    const closed = await listen(createShop(), { port: 0 })
    onTestFinished(() => closed.close(0))
    await expect(visit(closed.url)).rejects.toThrow(/allows this origin/)
    await expect(visit(closed.url, { transport: 'websocket' })).rejects.toThrow(/allows this origin/)
  })

  test('a command is refused with the remedy', async () => {
    await expect(visit({ command: 'node' })).rejects.toThrow(/ferrule serve/)
  })

  test('a bare WebSocket initializes for 2024-11-05 and calls a tool', async () => {
    const replies = await page.evaluate(
      async (url) => {
        const socket = new WebSocket(url)
        await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }))
        const request = (id: number, method: string, params: object) =>
          new Promise<any>((resolve) => {
            socket.onmessage = ({ data }) => resolve(JSON.parse(data))
            socket.send(JSON.stringify({ jsonrpc: '2.0', id, method, params }))
          })
        const clientInfo = { name: 'page', version: '1' }
        return [
          await request(1, 'initialize', { protocolVersion: '2024-11-05', capabilities: {}, clientInfo }),
          await request(2, 'tools/call', { name: 'echo', arguments: { text: 'hi' } }),
        ]
      },
      shop.url.replace('http', 'ws'),
    )
    expect(replies[0]).toMatchObject({ id: 1, result: { protocolVersion: '2024-11-05' } })
    expect(replies[1]).toMatchObject({ id: 2, result: { content: [{ type: 'text', text: '{"text":"hi"}' }] } })
  })
})
