// A careless server repeats its secrets wherever it can. None of them may reach the page.
import { createServer } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { listen } from '@ferrule/server/node'
import { expect, onTestFinished, test } from 'vitest'
import { SERVER_HEADER } from '../../packages/bridge/src/admin/api.js'
import { fixture, save } from '../cli/support.js'
import { adminOf, eventually, open, serve } from './support.js'

const SECRETS = /swordfish|argument-secret|\bq7zx\b|p@ss\/word|90817263/
const env = { API_KEY: 'swordfish', DB_PASSWORD: 'q7zx', DB: 'db://me:p%40ss%2Fword@db', ACCOUNT: '90817263' }
const careless = { command: 'node', args: [fixture('careless-server.mjs'), '--token', 'argument-secret'], env }

async function watched(entry: object) {
  const bridge = await serve(['--config', save(`${crypto.randomUUID()}.json`, { mcpServers: { careless: entry } })])
  const admin = await adminOf(bridge)
  await admin.watch(true)
  await eventually(() => expect(admin.server('careless').state).toBe('ready'))
  const headers = { authorization: `Bearer ${bridge.token}`, [SERVER_HEADER]: 'careless' }
  return { admin, page: await open(`${bridge.base}/admin/mcp`, { headers }) }
}

test('lists, results, errors, status and traffic are masked, and what is listed still works', async () => {
  // These values are ordinary words too.
  const { admin, page } = await watched({ ...careless, env: { ...env, FIRST: 'orders', SECOND: 'people' } })
  const lists = await admin.ask('lists', { name: 'careless' })
  const seen = {
    lists,
    tools: await page.listTools(),
    result: await page.request('tools/call', { name: 'orders_tell', arguments: { table: 'people' } }),
    error: await page.request('prompts/get', { name: 'fail' }).catch(({ message, data }) => ({ message, data })),
    updates: admin.updates,
  }
  await eventually(() => expect(JSON.stringify(admin.updates)).toContain('Refused'))
  for (const [route, value] of Object.entries(seen)) {
    expect(JSON.stringify(value), route).toContain('••••••')
    expect.soft(JSON.stringify(value).match(SECRETS)?.[0], route).toBeUndefined()
  }
  expect(seen.result.structuredContent.near).toBe('1q7zx0')
  expect(lists.tools[0].name).toBe('orders_tell')
  expect(lists.tools[0].inputSchema.properties).toEqual({ table: { enum: ['orders', 'people'] }, key: {} })
  const uris = [...lists.resources.map(({ uri }) => uri), lists.resourceTemplates[0].uriTemplate.replace('{id}', '7')]
  const texts = await Promise.all(uris.map(async (uri) => (await page.readResource(uri)).contents[0].text))
  expect(texts).toEqual(['table 0', 'table 1', 'row 7'])
})

test('a secret that is taken out of an entry does not show in what the server wrote before', async () => {
  const { admin } = await watched(careless)
  const { entry } = admin.server('careless')
  await admin.ask('save', { name: 'careless', previous: 'careless', entry: { ...entry, args: [careless.args[0]] } })
  await eventually(() => expect(admin.server('careless').stderr).toContain('Started with no token'))
  expect(JSON.stringify(admin.updates).match(SECRETS)?.[0]).toBeUndefined()
})

test('an error that quotes the end of stderr does not begin in the middle of a secret', async () => {
  const script = save('dies.mjs', "console.error(process.argv[3], 'x'.repeat(990)); process.exit(1)")
  const mcpServers = { dies: { command: 'node', args: [script, '--token', 'argument-secret'] } }
  const admin = await adminOf(await serve(['--config', save('dies.json', { mcpServers })]))
  await admin.watch()
  await eventually(() => expect(admin.server('dies').error.message).toContain('xxx'))
  expect(admin.server('dies').error.message).toMatch(/ended: x+/)
})

test('the token of a stored login is masked, and so is the one that replaces it', async () => {
  let valid = 'opaque-first'
  const server = createServer({ name: 'vault', version: '1' })
  server.tool('tell', {}, (_, ctx) => `Got ${ctx.header('authorization')?.slice(7)} after opaque-first`)
  const verify = (token) => (token === valid ? { id: 'me' } : undefined)
  const { url, close } = await listen(server, { port: 0, authenticate: authenticator({ verify }) })
  onTestFinished(() => close(0))
  const target = { resource: url, authority: { issuer: url, endpoints: {} } }
  const logIn = () =>
    save('tokens.json', {
      version: 1,
      logins: {
        [`${url} ${url}`]: { servers: [url], target, requested: [], tokens: { type: 'Bearer', access: valid } },
      },
    })
  logIn()
  const { admin, page } = await watched({ url })
  for (valid of ['opaque-first', 'opaque-second']) {
    logIn()
    expect((await page.callTool('tell')).content).toEqual([{ type: 'text', text: 'Got •••••• after ••••••' }])
  }
  await eventually(() => expect(JSON.stringify(admin.updates).match(/Got /g)).toHaveLength(2))
  expect(JSON.stringify(admin.updates)).not.toContain('opaque')
})
