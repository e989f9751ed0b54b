import { getEventListeners } from 'node:events'
import * as fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { invalidParams, methodNotFound, RpcError } from './errors.js'
import { encodeError, encodeResult } from './message.js'
import { type Incoming, Peer, type PeerOptions } from './peer.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
const call = (id: string, method: string, params = '[]') =>
  `{"jsonrpc":"2.0",${id && `"id":${id},`}"method":"${method}","params":${params}}`
const cancel = (id: string) => call('', '$/cancelRequest', `{"id":${id}}`)
const failure = (id: unknown, code: number) => ({ jsonrpc: '2.0', id, error: { code, message: expect.any(String) } })
const success = (id: unknown, result: unknown) => ({ jsonrpc: '2.0', id, result })

function onRequest(method: string, params: any, request: Incoming): unknown {
  if (method === 'divide') return Array.isArray(params) ? params[0] / params[1] : params.top / params.bottom
  if (method === 'later') return Promise.resolve('done')
  if (method === 'nothing') return undefined
  if (method === 'wait') return new Promise((_, reject) => request.watch(reject))
  if (method === 'refuse') throw invalidParams('No', { why: 1 })
  if (method === 'crash') throw new Error('hunter2')
  if (method === 'unwritable') return { n: 1n }
  throw methodNotFound(method)
}

function setUp(options?: Partial<PeerOptions>) {
  const sent: string[] = []
  const errors: unknown[] = []
  const peer = new Peer({ send: (text) => sent.push(text), onError: (e) => errors.push(e), onRequest, ...options })
  async function answerTo(...texts: string[]) {
    for (const text of texts) peer.receive(text)
    await pass()
    return sent.splice(0).map((text) => JSON.parse(text))
  }
  return { peer, sent, errors, answerTo }
}

/** Reads as 'pending', the result, or the error. */
function watch(promise: Promise<unknown>): { outcome: any } {
  const state = { outcome: 'pending' as unknown }
  const record = (outcome: unknown) => Object.assign(state, { outcome })
  promise.then(record, record)
  return state
}

describe('JSON-RPC 2.0', () => {
  test.each<[string, string, unknown?]>([
    ['params by position', call('1', 'divide', '[8,2]'), success(1, 4)],
    ['params by name', call('"a"', 'divide', '{"bottom":2,"top":8}'), success('a', 4)],
    ['no params, and no result', '{"jsonrpc":"2.0","id":0,"method":"nothing"}', success(0, null)],
    ['a null id is still a request', call('null', 'later'), success(null, 'done')],
    ['a notification', call('', 'divide', '[1,1]')],
    ['a notification of an unknown method', call('', 'missing')],
    ['an unknown method', call('"2"', 'missing'), failure('2', -32601)],
    ['text that is not JSON', '{"jsonrpc":"2.0","id":1,"method', failure(null, -32700)],
    ['an invalid request', '{"jsonrpc":"2.0","method":false,"params":3}', failure(null, -32600)],
    ['an invalid request with an id', '{"jsonrpc":"2.0","id":4}', failure(4, -32600)],
    ['a bare value', '"hello"', failure(null, -32600)],
    ['a batch that is not JSON', `[${call('1', 'later')},{`, failure(null, -32700)],
    ['an empty batch', '[]', failure(null, -32600)],
    ['a batch of one non-message', '[true]', [failure(null, -32600)]],
    ['a batch of non-messages', '[0,[],null]', Array(3).fill(failure(null, -32600))],
    ['a batch of notifications', `[${call('', 'a')},${call('', 'b')}]`],
    [
      'a mixed batch',
      `[${call('1', 'later')},${call('', 'a')},{"x":1},${call('2', 'missing')},${call('3', 'divide', '[6,3]')}]`,
      [failure(null, -32600), failure(2, -32601), success(3, 2), success(1, 'done')],
    ],
    ['an answer to nothing', encodeResult(5, 1)],
    ['an error for nothing', encodeError(null, new RpcError(-32700, 'm'))],
  ])('%s', async (_, text, expected) => {
    expect(await setUp().answerTo(text)).toEqual(expected ? [expected] : [])
  })

  test('only an RpcError crosses the wire', async () => {
    const { answerTo, errors } = setUp({ onNotification: () => Promise.reject(new Error('late')) })
    const answers = await answerTo(call('1', 'refuse'), call('2', 'crash'), call('3', 'unwritable'), call('', 'n'))
    const masked = { code: -32603, message: 'Internal error' }
    expect(answers.map(({ error }) => error)).toEqual([
      { code: -32602, message: 'No', data: { why: 1 } },
      masked,
      masked,
    ])
    expect(errors).toMatchObject([{ message: 'hunter2' }, { name: 'TypeError' }, { message: 'late' }])
  })

  test('ids above 2^53 are told apart and echoed, in batches and cancellations', async () => {
    const { peer, sent } = setUp()
    const [low, high] = ['9007199254740992', '9007199254740993']
    peer.receive(`[${call(high, 'nothing')},${call(low, 'nothing')}]`)
    for (const text of [call(low, 'wait'), call(high, 'wait'), `[${cancel(high)}]`]) peer.receive(text)
    await pass()
    expect(sent.map((text) => text.match(/\d{16}/g))).toEqual([[high, low], [high]])
  })

  test('answers come in any order, in batches, and with the id as a string', async () => {
    const { peer } = setUp()
    const all = Promise.allSettled([peer.request('a'), peer.request('b'), peer.request('c')])
    peer.receive(`[${encodeError(2, new RpcError(7, 'm', [1]))},${encodeResult('1', 'one')}]`)
    peer.receive('{"jsonrpc":"2.0","id":3}')
    expect(await all).toMatchObject([
      { value: 'one' },
      { reason: { name: 'RpcError', code: 7, data: [1] } },
      { reason: { code: 'invalid_response' } },
    ])
  })

  test("a broken answer that comes late cannot fail the other side's request of that id", async () => {
    const { peer, answerTo } = setUp()
    watch(peer.request('a'))
    expect((await answerTo(encodeResult(1, 0), '{"jsonrpc":"2.0","id":1}')).at(-1)).toEqual(failure(null, -32600))
  })
})

describe('cancellation', () => {
  test('a cancelled request is still answered, unless the style is silent', async () => {
    expect(await setUp().answerTo(call('1', 'wait'), call('"1"', 'wait'), cancel('1'))).toEqual([failure(1, -32800)])
    const { answerTo } = setUp({ cancellation: { method: 'stop', key: 'which', silent: true } })
    const batch = `[${call('1', 'wait')},${call('2', 'later')}]`
    expect(await answerTo(batch, call('', 'stop', '{"which":1}'))).toEqual([[success(2, 'done')]])
  })

  test('an abort rejects with its reason and tells the other side; an earlier one sends nothing', async () => {
    const { peer, sent } = setUp()
    const controller = new AbortController()
    const first = peer.request('a', [], { signal: controller.signal })
    controller.abort('enough')
    await expect(first).rejects.toBe('enough')
    await expect(peer.request('b', [], { signal: controller.signal })).rejects.toBe('enough')
    expect(sent).toEqual([call('1', 'a'), cancel('1')])
  })

  test('one signal serves many requests with one listener', () => {
    const { peer } = setUp()
    const { signal } = new AbortController()
    for (let count = 0; count < 100; count++) watch(peer.request('a', [], { signal }))
    expect(getEventListeners(signal, 'abort')).toHaveLength(1)
  })

  test('closing fails requests, aborts handlers, and sends nothing more', async () => {
    let signal: AbortSignal | undefined
    const { peer, sent } = setUp({
      onRequest(method, params, request) {
        signal = request.signal
        return onRequest(method, params, request)
      },
    })
    const open = peer.request('a')
    peer.receive(call('1', 'wait'))
    peer.close()
    await expect(open).rejects.toMatchObject({ code: 'closed' })
    await expect(peer.request('b')).rejects.toMatchObject({ code: 'closed' })
    await pass()
    expect([signal?.aborted, sent.length, vi.getTimerCount()]).toEqual([true, 1, 0])
  })
})

describe('deadlines', () => {
  test('each request has its own, on one timer', async () => {
    const { peer, sent } = setUp()
    const all = [undefined, 50, Infinity].map((timeoutMs) => watch(peer.request('a', [], { timeoutMs })))
    const states = () => all.map(({ outcome }) => outcome.code ?? outcome)
    expect(vi.getTimerCount()).toBe(1)
    await pass(49)
    expect(states()).toEqual(['pending', 'pending', 'pending'])
    await pass(1)
    expect(states()).toEqual(['pending', 'timeout', 'pending'])
    expect(sent.at(-1)).toBe(cancel('2'))
    await pass(2 ** 32)
    expect(states()).toEqual(['timeout', 'timeout', 'pending'])
    expect(all[0]!.outcome.message).toBe('No answer to a within 60000 ms (timeoutMs)')
  })

  test('extending restarts the timeout, up to the maximum', async () => {
    const { peer } = setUp()
    const state = watch(peer.request('a', [], { timeoutMs: 60, maxTimeoutMs: 200 }))
    for (let step = 0; step < 4; step++) {
      expect(state.outcome).toBe('pending')
      peer.requests.extend(peer.requests.get(1)!)
      await pass(50)
    }
    expect(state.outcome.message).toContain('200 ms (maxTimeoutMs)')
  })

  test('a hold stops the clocks, and overlapping holds count once', async () => {
    const { peer } = setUp()
    const state = watch(peer.request('a', [], { maxTimeoutMs: 100 }))
    await pass(40)
    const releases = [peer.requests.hold(), peer.requests.hold()]
    await pass(1000)
    for (const release of [...releases, ...releases]) release()
    await pass(59)
    expect(state.outcome).toBe('pending')
    await pass(1)
    expect(state.outcome.code).toBe('timeout')
  })
})

describe('backpressure', () => {
  test('drained waits for drain, or for the close', async () => {
    let room = true
    const { peer } = setUp({ send: () => room })
    expect(peer.notify('a')).toBe(true)
    await peer.drained()
    room = false
    for (const free of [() => peer.drain(), () => peer.close()]) {
      expect(peer.notify('a')).toBe(false)
      const state = watch(peer.drained())
      await pass(1000)
      expect(state.outcome).toBe('pending')
      free()
      await pass()
      expect(state.outcome).toBeUndefined()
    }
  })

  test('maxInFlight holds in each direction, and frees its places', async () => {
    const { peer, answerTo } = setUp({ maxInFlight: 1 })
    expect(await answerTo(call('1', 'wait'), call('2', 'later'), cancel('1'))).toEqual([
      failure(2, -32603),
      failure(1, -32800),
    ])
    expect(await answerTo(call('3', 'later'))).toEqual([success(3, 'done')])
    watch(peer.request('a'))
    await expect(peer.request('b')).rejects.toMatchObject({ code: 'overloaded' })
  })

  test('a send that throws fails its request alone', async () => {
    const { peer, errors } = setUp({
      send() {
        throw new Error('broken')
      },
    })
    await expect(peer.request('a')).rejects.toThrow('broken')
    expect([peer.notify('a'), errors.length, peer.requests.size]).toEqual([false, 1, 0])
  })
})

test('every request settles once, by whichever comes first of answer, cancellation, timeout and close', async () => {
  const action = fc.constantFrom('open', 'open', 'open', 'result', 'error', 'abort', 'tick', 'tick')
  const step = fc.tuple(fc.oneof({ arbitrary: action, weight: 30 }, fc.constant('close')), fc.nat(30))
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
      const { peer, sent } = setUp()
      const model: { state: { outcome: any }; controller: AbortController; due: number; expected?: string }[] = []
      let now = 0
      let closed = false
      for (const [kind, n] of [...steps, ['close', 0] as const]) {
        const id = (n % (model.length || 1)) + 1
        const chosen = model[id - 1]
        if (kind === 'open') {
          const controller = new AbortController()
          const state = watch(peer.request('a', [], { signal: controller.signal, timeoutMs: n + 1 }))
          model.push({ state, controller, due: now + n + 1 })
        } else if (kind === 'tick') {
          now += n
          await pass(n)
        } else if (kind === 'close') {
          closed = true
          peer.close()
        } else if (chosen) {
          chosen.expected ??= kind
          if (kind === 'abort') chosen.controller.abort(kind)
          else peer.receive(kind === 'result' ? encodeResult(id, kind) : encodeError(id, new RpcError(1, kind)))
        }
        for (const each of model) each.expected ??= closed ? 'closed' : each.due <= now ? 'timeout' : undefined
        expect(peer.requests.size).toBe(model.filter((each) => !each.expected).length)
      }
      await pass()
      const name = (outcome: any) => (outcome instanceof RpcError ? outcome.message : (outcome.code ?? outcome))
      expect(model.map(({ state }) => name(state.outcome))).toEqual(model.map(({ expected }) => expected))
      const given = model.flatMap(({ expected }, at) => (/abort|timeout/.test(expected!) ? [cancel(`${at + 1}`)] : []))
      expect(sent.filter((text) => text.includes('$/')).sort()).toEqual(given.sort())
      expect(vi.getTimerCount()).toBe(0)
    }),
    { numRuns: 200 },
  )
})
