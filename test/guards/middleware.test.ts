import { posix } from 'node:path'
import { invalidParams, stringify, withSource } from '@ferrule/jsonrpc'
import { Call, Exchange, LATEST, Listener, type Principal, type Service } from '@ferrule/protocol'
import { type GuardConfig, guard } from '@ferrule/server'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { refusalOf } from './issuer.js'

const ADMIN = { roles: ['admin'] }
const facts = { revision: LATEST, info: undefined, capabilities: {}, logLevel: undefined } as const
const parsed = (text: string) => withSource(JSON.parse(text), text)
const callOf = (method: string, params = {}, principal: Principal = { id: 'bob' }, exchange = new Exchange()) =>
  new Call(method, params, facts, exchange, principal)

function before(service: Service, config: GuardConfig) {
  const guarded = guard(config)(service)
  return async (...args: Parameters<typeof callOf>): Promise<any> => guarded(callOf(...args))
}

test('every rule that fits a name applies, less its exceptions', () => {
  const { allows } = guard({
    tools: { '*': { ...ADMIN, except: ['read_*', 'echo'] }, '*_secret*': { scopes: ['secrets'] }, drop: { roles: [] } },
  })
  const names = ['echo', 'ECHO', 'read_file', 'read_secret', 'read_SECRETS', 'write', 'drop', 'constructor']
  const seenBy = (grants: object) =>
    names.filter((name) => allows(callOf('', {}, { id: 'a', ...grants }), 'tools', name))
  expect(seenBy({})).toEqual(['echo', 'read_file'])
  expect(seenBy({ scopes: ['secrets'] })).toEqual(['echo', 'read_file', 'read_secret', 'read_SECRETS'])
  expect(seenBy(ADMIN)).toEqual(['echo', 'ECHO', 'read_file', 'write', 'constructor'])
})

test('a page keeps its cursor and its original text, and is never public', async () => {
  const kept = '{"name":"echo","inputSchema":{"maximum":18446744073709551615}}'
  const pages = [
    '{"tools":[{"name":"drop"}],"nextCursor":"1","cacheScope":"public"}',
    `{"tools":[{"name":"drop"},null,{"name":["drop"]},${kept}],"n":1.10}`,
  ].map(parsed)
  const send = before(({ params }) => pages[Number(params.cursor ?? 0)], { tools: { drop: ADMIN } })
  expect(stringify(await send('tools/list'))).toBe('{"tools":[],"nextCursor":"1","cacheScope":"private"}')
  expect(stringify(await send('tools/list', { cursor: '1' }))).toBe(`{"tools":[${kept}],"n":1.10}`)
  const full = await send('tools/list', {}, { id: 'a', ...ADMIN })
  expect(full).toMatchObject({ tools: [{ name: 'drop' }], cacheScope: 'private' })
  expect(pages[0].cacheScope).toBe('public')
})

test.each([
  'file:///srv/secret/key',
  'file:///srv/secret',
  'FILE:///SRV/Secret/key',
  'file:/srv/secret/key',
  'file://localhost/srv/secret/key',
  'file://elsewhere/srv/secret/key',
  'file:///srv//secret/./key',
  'file:///srv/%73ecret/key',
  'file:///srv/%2573ecret/key',
  'file:///srv/public/../secret/key',
  'file:///srv/public/%2e%2e/secret/key',
  'file:///srv/public/..%2Fsecret%2Fkey',
  'file:///srv/public/a?/../../secret/key',
  'file:///srv\\secret\\key',
  'file:///srv/public/a\\b\\c/../../secret/key',
  'file:///srv/public/a%252Fb/..%2F../secret/key',
  'file:///srv/sec\tret/key',
  ' file:///srv/secret/key',
  'notes://7',
  'notes://%37',
  'https://user@Host.example:443/plan/?a=1#b',
  'docs://caf%C3%A9',
  'docs://cafe\u0301',
])('the URI %j is refused and hidden', async (uri) => {
  const patterns = ['file:///srv/secret/*', 'notes://{id}', 'https://host.example/plan', 'docs://café']
  const service = vi.fn(() => ({ resources: [{ uri }, { uri: 'file:///srv/secrets' }] }))
  const send = before(service, { resources: Object.fromEntries(patterns.map((pattern) => [pattern, ADMIN])) })
  expect((await refusalOf(send('resources/read', { uri }))).message).toContain('Resource not found')
  expect(service).not.toHaveBeenCalled()
  expect((await send('resources/list')).resources).toEqual([{ uri: 'file:///srv/secrets' }])
})

test('no spelling leads out of an excepted folder', () => {
  const { allows } = guard({ resources: { '*': { ...ADMIN, except: ['file:///public/*'] } } })
  const open = (uri: string) => allows(callOf(''), 'resources', uri)
  expect(['file:///public/', 'file:///public/a%20b/c.txt?v=1', 'file:///public/a..b/..c'].map(open)).not.toContain(
    false,
  )
  const part = fc.constantFrom('/', '/', '..', '..', '.', '%2e', '%2F', '%5C', '\\', '?', '#', '%3F', 'a', 'public')
  fc.assert(
    fc.property(fc.array(part, { maxLength: 12 }), (parts) => {
      const uri = `file:///public/${parts.join('')}`
      if (!open(uri)) return
      for (const path of [uri.slice(7), new URL(uri).pathname])
        for (const read of [path, decodeURIComponent(path), decodeURIComponent(path).replaceAll('\\', '/')])
          expect(`${posix.normalize(read)}/`).toMatch(/^\/public\//)
    }),
    { numRuns: 2000 },
  )
})

test('contents, completions and updates leave out hidden resources', async () => {
  const uris = ['file:///open', 'file:///secret/key']
  const send = before(
    (call) => {
      for (const uri of uris) call.notify('notifications/resources/updated', { uri })
      return {
        asked: call.params.notifications,
        contents: uris.map((uri) => ({ uri })),
        completion: { values: ['open', 'secret/key'], total: 2 },
        cacheScope: 'public',
      }
    },
    { resources: { 'file:///secret/*': ADMIN } },
  )
  const read = await send('resources/read', { uri: 'file:///' })
  expect([read.contents, read.cacheScope]).toEqual([[{ uri: uris[0] }], 'private'])
  const ref = { type: 'ref/resource', uri: 'file:///{+path}' }
  const { completion } = await send('completion/complete', { ref, argument: { name: 'path', value: '' } })
  expect(completion).toEqual({ values: ['open'] })
  const heard = vi.fn()
  const notifications = { resourceSubscriptions: uris }
  const { asked } = await send('subscriptions/listen', { notifications }, undefined, new Listener(heard))
  expect(asked.resourceSubscriptions).toEqual([uris[0]])
  expect(heard.mock.calls.map(([, { uri }]) => uri)).toEqual([uris[0]])
})

test('another parser cannot read another name than the one that was checked', async () => {
  const send = before(({ params }) => ({ sent: stringify(params) }), { tools: { drop: ADMIN } })
  const { sent } = await send('tools/call', parsed('{"name":"drop","name":"echo","arguments":{"n":1.10}}'))
  expect(sent).toBe('{"name":"echo","arguments":{"n":1.10}}')
  for (const params of [{ name: 'echo', Name: 'drop' }, { name: ['drop'] }, { name: 'drop ' }, {}])
    expect((await refusalOf(send('tools/call', params))).code).toBe(-32602)
})

test.each<[string, Service]>([
  ['a suggestion', () => Promise.reject(invalidParams('Unknown tool "dorp". Did you mean "drop"?'))],
  ['a list', () => Promise.reject(invalidParams('No. Available tools: drop, echo'))],
  ['a result', () => ({ isError: true, content: [{ type: 'text', text: 'Tool dorp not found. Try drop' }] })],
])("the server's own word on an unknown tool, as %s, names no hidden one", async (_, service) => {
  const send = before(service, { tools: { drop: ADMIN } })
  for (const name of ['dorp', 'drop'])
    expect(await refusalOf(send('tools/call', { name }))).toMatchObject({ message: `Unknown tool "${name}"` })
})

test("a tool's own failure passes as it is", async () => {
  const result = { isError: true, content: [{ type: 'text', text: 'Unknown tool: hammer' }] }
  expect(await before(() => result, { tools: { drop: ADMIN } })('tools/call', { name: 'shed' })).toBe(result)
})

test('methods have rules too, and all that a pattern fits shares its limit', async () => {
  const send = before(() => ({}), {
    methods: { 'acme/*': ADMIN, 'tools/call': { scopes: ['run'] } },
    tools: { 'get_*': { rateLimit: { perCaller: 1 } } },
  })
  expect((await refusalOf(send('acme/reset'))).code).toBe(-32601)
  expect((await refusalOf(send('tools/call', { name: 'get_a' }))).data.scopes).toEqual(['run'])
  const principal = { id: 'a', scopes: ['run'] }
  await send('tools/call', { name: 'get_a' }, principal)
  expect((await refusalOf(send('tools/call', { name: 'get_b' }, principal))).code).toBe(429)
})

test('the clock stands still while the caller is asked live', async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const exchange = new Exchange()
  exchange.ask = () => new Promise((resolve) => setTimeout(resolve, 1000, {}))
  const send = before((call) => call.exchange.ask!({ method: 'q' }, call.exchange).then(() => new Promise(() => {})), {
    timeoutMs: 100,
  })
  const ended = vi.fn()
  send('tools/call', { name: 'a' }, undefined, exchange).then(ended)
  await vi.advanceTimersByTimeAsync(1099)
  expect(ended).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(ended.mock.calls).toMatchObject([[{ isError: true }]])
})

test('a service that answers at once still does', () => {
  const config = { tools: { a: { ...ADMIN, rateLimit: { total: 9 }, concurrency: 1, timeoutMs: 9 } }, audit() {} }
  const service = guard({ ...config, maxResultBytes: 99 })(() => ({ content: [] }))
  expect(service(callOf('tools/call', { name: 'a' }, { id: 'a', ...ADMIN }))).toEqual({ content: [] })
})

test.each<[any, string]>([
  [{ tool: {} }, 'Did you mean "tools"'],
  [{ tools: ['a'] }, 'object of rules'],
  [{ tools: { a: { role: ['x'] } } }, 'Did you mean "roles"'],
  [{ tools: { a: false } }, 'must be an object'],
  [{ tools: { a: { ...ADMIN, except: 'b' } } }, 'list of names'],
])('the config %j is refused', (config, message) => {
  expect(() => guard(config)).toThrow(message)
})
