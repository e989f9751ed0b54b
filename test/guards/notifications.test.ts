import { connect } from '@ferrule/client'
import { createServer, guard, inMemory } from '@ferrule/server'
import { expect, onTestFinished, test, vi } from 'vitest'

async function delivered(options: object, rules: object | undefined, roles: string[]) {
  const onError = vi.fn()
  const server = createServer({ name: 'notes', version: '1', onError, ...options })
  if (rules) server.use(guard(rules))
  const heard = vi.fn()
  server.notification('acme/wipe', heard)
  const client = await connect(inMemory(server, { principal: { id: 'ada', roles } }))
  onTestFinished(() => client.close())
  for (const _ of [1, 2]) await client.notify('acme/wipe')
  await client.ping()
  expect(onError).not.toHaveBeenCalled()
  return heard.mock.calls.length
}

test("a notification's handler is behind the server's limits, and in its audit", async () => {
  const audit = vi.fn()
  expect(await delivered({ rateLimit: { perCaller: 1, windowMs: 3_600_000 }, audit }, undefined, [])).toBe(1)
  const records = audit.mock.calls.flat().filter(({ method }) => method === 'acme/wipe')
  expect(records.map(({ outcome }) => outcome).sort()).toEqual(['limited', 'ok'])
})

test('rules as data hold for a notification too', async () => {
  const rules = { methods: { 'acme/*': { roles: ['admin'] } } }
  expect([await delivered({}, rules, []), await delivered({}, rules, ['admin'])]).toEqual([0, 2])
})
