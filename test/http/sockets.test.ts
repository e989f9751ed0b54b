import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { Agent, createServer, type RequestListener } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import type { AddressInfo, Server } from 'node:net'
import { networkInterfaces, tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { nodeHandler } from '@ferrule/server/node'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openssl, selfSigned } from '../support/tls.js'
import { bind, fake, fixture, host, json, LEGACY, open, textOf, until } from './harness.js'

const ipv6 = Object.values(networkInterfaces()).some((list) => list?.some(({ address }) => address === '::1'))

function handler(headers: Record<string, string> = {}): RequestListener {
  const serve = nodeHandler(fixture().server)
  return (request, response) => serve(request, response.setHeaders(new Headers(headers)))
}

async function portOn(server: Server, address: string) {
  await once(server.listen(0, address), 'listening')
  onTestFinished(() => void server.close())
  return (server.address() as AddressInfo).port
}

/** Runs a client in a process of its own, which has to exit by itself. */
async function run(script: string, env = {}) {
  const source = `import { connect } from '@ferrule/client'\n${script}`
  const options = { cwd: import.meta.dirname, env: { ...process.env, ...env } }
  const running = promisify(execFile)(process.execPath, ['--input-type=module', '-e', source], options)
  onTestFinished(() => void running.child.kill())
  return (await running).stdout.trim().split('\n')
}

describe("the Node client's sockets", () => {
  test.each([
    [{}, 1],
    [{ connection: 'close' }, 3],
    [{ connection: 'keep-alive', 'keep-alive': 'timeout=1' }, 3],
  ])('under %j, three calls use %i, and none outlives the client', async (headers, count) => {
    const used = new Set()
    const serve = handler(headers)
    const { url, sockets } = await host((request, response) => {
      if (request.headers['mcp-method'] === 'tools/call') used.add(request.socket)
      serve(request, response)
    })
    const client = await open('node', url)
    for (const text of ['a', 'b', 'c']) expect(textOf(await client.callTool('echo', { text }))).toBe(text)
    expect(used.size).toBe(count)
    await client.close()
    await until(() => expect(sockets.size).toBe(0))
  })

  test('one that the server closed while the host was too busy to notice is not used', async () => {
    const { url, cut, seen } = await fake()
    const client = await open('node', url, { revision: LEGACY })
    await client.callTool('a')
    await new Promise(setImmediate)
    cut()
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150)
    expect(textOf(await client.callTool('a'))).toBe('done')
    expect(seen('tools/call')).toHaveLength(2)
  })

  test('one that closes under a legacy request fails an action, and a read is sent once more', async () => {
    let cuts = 0
    const tools = ['readOnlyHint', 'idempotentHint'].map((name) => ({ name, annotations: { [name]: true } }))
    const { url, seen } = await fake(({ message: { id, method } }, response) => {
      if (method?.startsWith('tools/') && cuts-- > 0) return response.destroy()
      return method === 'tools/list' && json(response, 200, { jsonrpc: '2.0', id, result: { tools } })
    })
    const client = await open('node', url, { revision: LEGACY })
    const lost = { code: 'connection_lost' }
    cuts = 1
    expect(await client.listTools()).toEqual(tools)
    cuts = 1
    expect(textOf(await client.callTool('readOnlyHint'))).toBe('done')
    cuts = 1
    await expect(client.callTool('idempotentHint')).rejects.toMatchObject(lost)
    cuts = 2
    await expect(client.listTools()).rejects.toMatchObject(lost)
    expect(['initialize', 'tools/list', 'tools/call'].map((method) => seen(method).length)).toEqual([1, 4, 3])
  })

  test('a stray HTTP 101 fails the call at once', async () => {
    const upgrade = 'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\n'
    const { url } = await fake(({ message }, { socket }) => message.method === 'tools/call' && socket.write(upgrade))
    const client = await open('node', url, { revision: LEGACY })
    await expect(client.callTool('a')).rejects.toThrow('HTTP 101')
  })

  test.each([undefined, new Agent()])('headers go as Latin-1 and bodies as UTF-8, with agent %#', async (agent) => {
    const { url, log, seen } = await fake()
    const client = await open('node', url, { revision: LEGACY, agent, headers: { user: 'Zoë' } })
    for (const text of ['a', 'é😀']) await client.callTool('a', { text })
    expect(new Set(log.map(({ headers }) => headers.user))).toEqual(new Set(['Zoë']))
    expect(seen('tools/call').map(({ message }) => message.params.arguments.text)).toEqual(['a', 'é😀'])
  })

  test('a call keeps the process alive, and an idle socket does not', async () => {
    const { url } = await bind(Object.assign(createServer(handler()), { keepAliveTimeout: 600_000 }))
    const script = `const client = await connect('${url}')
      for (const text of 'ab') console.log((await client.callTool('echo', { text })).content[0].text)`
    expect(await run(script)).toEqual(['a', 'b'])
  })

  test.skipIf(!ipv6)('they reach an IPv6 address', async () => {
    const client = await open('node', `http://[::1]:${await portOn(createServer(handler()), '::1')}/mcp`)
    expect(textOf(await client.callTool('echo'))).toBe('hello')
  })

  test('a header with a line break is refused unsent, and its value is not shown', async () => {
    const { url, log } = await fake()
    for (const headers of [{ key: 'secret\r\nmore: 1' }, () => ({ key: 'secret\nmore: 1' })]) {
      await expect(open('node', url, { headers })).rejects.toMatchObject({
        code: 'invalid_header',
        message: expect.not.stringContaining('secret'),
      })
    }
    expect(log).toEqual([])
  })

  test.skipIf(!openssl)('TLS names the server, checks its certificate, and says what to do', async () => {
    const names: unknown[] = []
    const [named, addressed, unknown] = ['DNS:localhost', 'IP:127.0.0.1', 'IP:127.0.0.1,DNS:other.test'].map(selfSigned)
    const start = async (tls = {}) =>
      (await bind(createTlsServer(tls, handler()).on('secureConnection', (each) => names.push(each.servername)))).port
    const port = await start(named)
    const urls = [
      `https://localhost:${port}`,
      `https://127.0.0.1:${await start(addressed)}`,
      `https://127.0.0.1:${port}`,
      `https://127.0.0.1:${await start(unknown)}`,
      `https://127.0.0.1:${(await host(handler())).port}`,
      `wss://127.0.0.1:${await start(unknown)}`,
    ]
    const script = `for (const url of ${JSON.stringify(urls)})
      console.log(await connect(url).then(() => 'ok', (error) => error.code + ' ' + error.message))`
    expect(await run(script, { NODE_EXTRA_CA_CERTS: trusted(named!.cert + addressed!.cert) })).toEqual([
      'ok',
      'ok',
      expect.stringMatching(/^connect_failed .*does not match.*Check the address, and the server's certificate/),
      expect.stringMatching(/^connect_failed .*self-signed.*NODE_EXTRA_CA_CERTS/),
      expect.stringMatching(/^connect_failed .*does not speak TLS/),
      expect.stringMatching(/^connect_failed .*self-signed.*NODE_EXTRA_CA_CERTS/),
    ])
    expect(names.slice(0, 2)).toEqual(['localhost', false])
  })
})

function trusted(pem: string): string {
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-ca-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  writeFileSync(join(directory, 'ca.pem'), pem)
  return join(directory, 'ca.pem')
}
