import { once } from 'node:events'
import { setImmediate as turn } from 'node:timers/promises'
import { connect } from '@ferrule/client'
import { type Context, createServer, httpHandler, inMemory, memoryStore, type Store, ToolError } from '@ferrule/server'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { byUserHeader, EVERY_QUESTION, type Fetcher, send, until } from '../support/raw.js'

const capabilities = { ...EVERY_QUESTION, extensions: { 'io.modelcontextprotocol/tasks': {} } }
const YES = { action: 'accept' }
const MISSING = { error: { code: -32602, message: 'There is no such task. It may have expired' } }

type Handler = (args: unknown, ctx: Context) => any

function serverWith(handler: Handler, task = {}) {
  const server = createServer({ name: 'worker', version: '1', onError() {} })
  server.tool('work', { task: { pollIntervalMs: 10, ...task } }, handler)
  return server
}

/** One user's requests to one instance. */
function caller(fetcher: Fetcher, user?: string) {
  const headers: Record<string, string> = user ? { 'x-user': user } : {}
  const request = (method: string, params: object) => send(fetcher, method, params, { capabilities, headers })
  const get = (taskId: string) => request('tasks/get', { taskId })
  return {
    get,
    start: async (): Promise<string> => (await request('tools/call', { name: 'work' })).result.taskId,
    update: (taskId: string, inputResponses: unknown) => request('tasks/update', { taskId, inputResponses }),
    cancel: (taskId: string) => request('tasks/cancel', { taskId }),
    reaches: (taskId: string, status: string) =>
      until(async () => {
        const { result } = await get(taskId)
        expect(result.status).toBe(status)
        return result
      }),
  }
}

const serve = (handler: Handler, task = {}, options = {}) =>
  httpHandler(serverWith(handler, task), { store: memoryStore(), authenticate: byUserHeader, ...options })

/** A handler that waits to be aborted, and then returns as if it had not been. */
function hanging() {
  const aborted = vi.fn(() => 'late')
  return { aborted, handler: (_: unknown, { signal }: Context) => once(signal, 'abort').then(aborted) }
}

const askTwo: Handler = async (_, ctx) => {
  const answers = await Promise.all(['a', 'b'].map((key) => ctx.elicit(key, { message: key })))
  return answers.map(({ action }) => action).join()
}

afterEach(() => vi.useRealTimers())

describe('in one process', () => {
  test('to anyone but its owner a task does not exist', async () => {
    const handler = serve(askTwo)
    const ada = caller(handler, 'ada')
    const id = await ada.start()
    const { inputRequests } = await ada.reaches(id, 'input_required')
    const answers = Object.fromEntries(Object.keys(inputRequests).map((key) => [key, YES]))
    for (const other of [caller(handler, 'bob'), caller(handler)]) {
      for (const reply of [await other.get(id), await other.update(id, answers), await other.cancel(id)])
        expect(reply).toMatchObject(MISSING)
    }
    expect(await ada.get(crypto.randomUUID())).toMatchObject(MISSING)
    expect((await ada.get(id)).result).toMatchObject({ status: 'input_required', inputRequests })
  })

  test('only its owner can listen to a task', async () => {
    const server = serverWith(hanging().handler)
    const store = memoryStore()
    const as = (id: string) => connect(inMemory(server, { store, principal: { id, scopes: [] } }))
    const [ada, bob] = [await as('ada'), await as('bob')]
    const taskId = await caller(httpHandler(server, { store, authenticate: byUserHeader }), 'ada').start()
    const [heardByAda, heardByBob] = [vi.fn(), vi.fn()]
    expect((await ada.listen({ taskIds: [taskId] }, heardByAda)).granted.taskIds).toEqual([taskId])
    expect((await bob.listen({ taskIds: [taskId] }, heardByBob)).granted.taskIds).toEqual([])
    await ada.request('tasks/cancel', { taskId })
    await until(() => expect(heardByAda.mock.calls).toMatchObject([['notifications/tasks', { status: 'cancelled' }]]))
    expect(heardByBob).not.toHaveBeenCalled()
    await Promise.all([ada.close(), bob.close()])
  })

  test('a task is kept for its ttlMs and no longer, even by a store that keeps more', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const inner = memoryStore()
    const store: Store = { ...inner, set: (key, value) => inner.set(key, value, 1e9) }
    const user = caller(serve(() => 'done', { ttlMs: 60_000 }, { store }))
    const expiresAt = Date.now() + 60_000
    const id = await user.start()
    await user.reaches(id, 'completed')
    vi.setSystemTime(expiresAt - 1)
    expect((await user.get(id)).result.status).toBe('completed')
    vi.setSystemTime(expiresAt)
    expect(await user.get(id)).toMatchObject(MISSING)
  })

  test('a task that expires while it runs is aborted', async () => {
    const { handler, aborted } = hanging()
    const user = caller(serve(handler, { ttlMs: 20 }))
    const id = await user.start()
    await until(async () => expect([aborted.mock.calls.length, await user.get(id)]).toMatchObject([1, MISSING]))
  })

  test('a cancelled task is aborted, and stays cancelled whatever its handler returns', async () => {
    const { handler, aborted } = hanging()
    const user = caller(serve(handler))
    const id = await user.start()
    await user.cancel(id)
    await until(() => expect(aborted).toHaveBeenCalled())
    await turn()
    const { result } = await user.get(id)
    expect([result.status, result.result]).toEqual(['cancelled', undefined])
  })

  test('cancelling a task that has ended changes nothing', async () => {
    const user = caller(serve(() => 'done'))
    const id = await user.start()
    const ended = await user.reaches(id, 'completed')
    expect((await user.cancel(id)).result.resultType).toBe('complete')
    expect((await user.get(id)).result).toEqual(ended)
  })

  test('a task that is cancelled while it asks takes no answers', async () => {
    const handler = vi.fn(askTwo)
    const user = caller(serve(handler))
    const id = await user.start()
    const [a, b] = Object.keys((await user.reaches(id, 'input_required')).inputRequests)
    await user.cancel(id)
    await user.update(id, { [a!]: YES, [b!]: YES })
    expect(await user.reaches(id, 'cancelled')).not.toHaveProperty('inputRequests')
    expect(handler).toHaveBeenCalledOnce()
  })

  test('answers may come one by one, and the first for a key stands', async () => {
    const user = caller(serve(askTwo))
    const id = await user.start()
    const [a, b] = Object.keys((await user.reaches(id, 'input_required')).inputRequests) as [string, string]
    expect((await user.update(id, 'yes')).error.code).toBe(-32602)
    await user.update(id, { [a]: { action: 'decline' }, unknown: YES })
    expect(Object.keys((await user.get(id)).result.inputRequests)).toEqual([b])
    await user.update(id, { [a]: YES, [b]: YES })
    const done = await user.reaches(id, 'completed')
    expect(done.result.content).toMatchObject([{ text: 'decline,accept' }])
    expect(done).not.toHaveProperty('inputRequests')
  })

  test('a question that is asked again has a new key, up to the round limit', async () => {
    let runs = 0
    const restless: Handler = (_, ctx) => ctx.elicit('sure', { message: `Run ${++runs}` })
    const user = caller(serve(restless, {}, { limits: { maxInputRounds: 2 } }))
    const id = await user.start()
    const keys = new Set<string>()
    for (const _ of [1, 2]) {
      const [key] = Object.keys((await user.reaches(id, 'input_required')).inputRequests)
      keys.add(key!)
      await user.update(id, { [key!]: YES })
    }
    expect(keys.size).toBe(2)
    expect((await user.reaches(id, 'failed')).error.message).toContain('maxInputRounds')
  })

  test.each<[string, Handler, string]>([
    ['a ToolError', () => Promise.reject(new ToolError('No stock')), 'completed'],
    ['any other error', () => Promise.reject(new Error('hunter2')), 'completed'],
    ['a result that is not JSON', () => ({ content: [], hunter2: 1n }), 'failed'],
  ])('%s ends the task and leaks nothing', async (_, handler, status) => {
    const user = caller(serve(handler))
    const task = await user.reaches(await user.start(), status)
    expect(task).toMatchObject(status === 'failed' ? { error: { code: -32603 } } : { result: { isError: true } })
    expect(JSON.stringify(task)).not.toContain('hunter2')
  })

  test('a manual task takes over the answers and steps so far', async () => {
    const work = vi.fn(() => 'T1')
    const handler: Handler = async (_, ctx) => {
      const ticket = await ctx.step('ticket', work)
      const { action } = await ctx.elicit('sure', { message: 'Sure?' })
      await ctx.startTask()
      return `${ticket} ${action}`
    }
    const [onElicit, onTask] = [vi.fn(() => ({ action: 'accept' as const })), vi.fn()]
    const client = await connect(inMemory(serverWith(handler, { manual: true })), { onElicit })
    expect((await client.callTool('work', {}, { onTask })).content).toMatchObject([{ text: 'T1 accept' }])
    expect([work.mock.calls.length, onElicit.mock.calls.length]).toEqual([1, 1])
    expect(onTask.mock.lastCall![0].status).toBe('completed')
    await client.close()
  })

  test('running tasks are bounded', async () => {
    const handler = serve(hanging().handler, {}, { limits: { maxInFlight: 1 } })
    const id = await caller(handler).start()
    expect((await send(handler, 'tools/call', { name: 'work' }, { capabilities })).status).toBe(503)
    await caller(handler).cancel(id)
    await until(async () => caller(handler).cancel(await caller(handler).start()))
  })
})

describe('on two instances that share an asynchronous store', () => {
  function pair(handler: Handler) {
    const inner = memoryStore()
    /** While set, the second instance's writes wait for it. */
    const lag: { gate?: Promise<unknown>; waiting: number } = { waiting: 0 }
    const storeOf = (lags: boolean): Store => {
      const write = async () => {
        if (lags && lag.gate) await (++lag.waiting && lag.gate)
        await turn()
      }
      return {
        get: (key) => turn().then(() => inner.get(key)),
        set: (...entry) => write().then(() => inner.set(...entry)),
        add: (...entry) => write().then(() => inner.add(...entry)),
      }
    }
    const [one, two] = [false, true].map((lags) => caller(serve(handler, {}, { store: storeOf(lags) })))
    /** Begins `request` on the second instance, and holds it at its first write until the result is called. */
    async function stall(request: () => Promise<unknown>) {
      let open!: () => void
      lag.gate = new Promise<void>((resolve) => {
        open = resolve
      })
      const reply = request()
      await until(() => expect(lag.waiting).toBeGreaterThan(0))
      return () => Promise.all([open(), reply])
    }
    return { one: one!, two: two!, stall }
  }

  async function asking() {
    const handler = vi.fn(askTwo)
    const instances = pair(handler)
    const id = await instances.one.start()
    const [a, b] = Object.keys((await instances.two.reaches(id, 'input_required')).inputRequests) as [string, string]
    return { ...instances, handler, id, a, b }
  }

  test('one starts a task, and the other takes the answers and finishes it', async () => {
    const { one, two, id, a, b } = await asking()
    await two.update(id, { [a]: YES, [b]: { action: 'cancel' } })
    expect((await one.reaches(id, 'completed')).result.content).toMatchObject([{ text: 'accept,cancel' }])
  })

  test('answers that reach both at once are all kept', async () => {
    const { one, two, id, a, b, handler } = await asking()
    await Promise.all([one.update(id, { [a]: YES }), two.update(id, { [b]: YES })])
    await one.reaches(id, 'completed')
    expect(handler).toHaveBeenCalledTimes(2)
  })

  test('a late copy of the answers neither runs the round again nor undoes the result', async () => {
    const { one, two, stall, id, a, b, handler } = await asking()
    const release = await stall(() => two.update(id, { [a]: YES, [b]: YES }))
    await one.update(id, { [a]: YES, [b]: YES })
    const ended = await one.reaches(id, 'completed')
    await release()
    expect((await one.get(id)).result).toEqual(ended)
    expect(handler).toHaveBeenCalledTimes(2)
  })

  test('late answers do not undo a cancellation', async () => {
    const { one, two, stall, id, a, b, handler } = await asking()
    const release = await stall(() => two.update(id, { [a]: YES, [b]: YES }))
    await one.cancel(id)
    await release()
    expect((await one.get(id)).result.status).toBe('cancelled')
    expect(handler).toHaveBeenCalledOnce()
  })

  test('a cancellation at one aborts the handler at the other', async () => {
    const { handler, aborted } = hanging()
    const { one, two } = pair(handler)
    const id = await one.start()
    await two.cancel(id)
    await until(() => expect(aborted).toHaveBeenCalled())
    await one.reaches(id, 'cancelled')
  })
})
