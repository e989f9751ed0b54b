import { Cancellation, FerruleError, unlessAborted } from '@ferrule/jsonrpc'
import { Call, Exchange, LATEST, type Result } from '@ferrule/protocol'
import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { NEEDS_FRESH, Turns } from './turns.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

interface Plan {
  tool: string
  startMs: number
  /** How long the server works before each round of questions, and before its result. */
  workMs: number
  /** For each round, how long the caller takes over each question. Infinity abandons it. */
  rounds: number[][]
  /** The server asks again soon after each answer, and not once it has the whole round. */
  eager?: boolean
  cancelMs?: number
  /** The server goes on with a cancelled call, and then answers it or not. */
  deaf?: 'answers' | 'silent'
  /** When the server withdraws an unanswered question. */
  patienceMs?: number
}

const LATENCY_MS = 2
const CLIENT = { revision: LATEST, info: undefined, capabilities: {}, logLevel: undefined }
const sleep = (ms: number) => new Promise<void>((resolve) => ms < Infinity && setTimeout(resolve, ms))

/** Plays calls against a legacy server at the far end of an ordered pipe. */
async function play(plans: Plan[]) {
  const habits = new Map()
  const start = () => new Turns(habits, () => sleep(1 + 2 * LATENCY_MS + 1))
  let current = start()
  const seen = { misrouted: 0, refused: 0, settled: new Set<number>() }

  async function serve(turns: Turns, plan: Plan, index: number, cancelled: Cancellation): Promise<Result> {
    async function ask(thinkMs: number): Promise<void> {
      const signal = new Cancellation()
      const patience = sleep(plan.patienceMs ?? Infinity)
      patience.then(() => sleep(LATENCY_MS)).then(() => signal.cancel())
      const answered = sleep(LATENCY_MS)
        .then(() => turns.ask({ method: 'elicitation/create', params: { index, thinkMs } }, signal))
        .catch((error) => {
          if (/cannot tell/.test(error.message)) seen.refused++
        })
      await Promise.race([patience, answered.then(() => sleep(LATENCY_MS))])
    }
    const followUp = () => sleep(plan.workMs).then(() => cancelled.aborted || ask(0))
    await sleep(LATENCY_MS)
    for (const round of plan.rounds) {
      await sleep(plan.workMs)
      if (cancelled.aborted) return {}
      const answers = round.map(ask)
      const more = plan.eager && answers[0]?.then(followUp)
      await Promise.all(answers)
      // A careless tool takes the error for a bad answer, and asks once more.
      if (cancelled.aborted) await ask(0)
      await more
    }
    await sleep(plan.workMs + LATENCY_MS)
    return {}
  }

  plans.forEach(async (plan, index) => {
    const exchange = new Exchange()
    const cancelled = new Cancellation()
    if (!plan.deaf) exchange.watch(() => sleep(LATENCY_MS).then(() => cancelled.cancel()))
    exchange.ask = async ({ params }, signal) => {
      if (params?.index !== index) seen.misrouted++
      await unlessAborted(unlessAborted(sleep(params?.thinkMs as number), signal), exchange)
      return {}
    }
    await sleep(plan.startMs)
    sleep(plan.cancelMs ?? Infinity).then(() => exchange.cancel())
    const call = new Call('tools/call', { name: plan.tool }, CLIENT, exchange)
    async function run(turns: Turns): Promise<unknown> {
      const send = () => {
        const result = serve(turns, plan, index, cancelled)
        if (plan.deaf === 'answers') result.then(() => turns.answeredLate(exchange))
        return unlessAborted(result, exchange)
      }
      if ((await turns.run(call, send).catch((error) => error)) !== NEEDS_FRESH) return
      if (current === turns) current = start()
      return run(current)
    }
    await run(current)
    seen.settled.add(index)
  })
  await vi.runAllTimersAsync()
  const stuck = plans.filter((plan, index) => !seen.settled.has(index) && !plan.rounds.flat().includes(Infinity))
  return { misrouted: seen.misrouted, refused: seen.refused, stuck }
}

const ms = (...values: number[]) => fc.constantFrom(...values)
const round = fc.array(ms(0, 3, 40, 20_000, Infinity), { minLength: 1, maxLength: 3 })
const startMs = ms(0, 1, 5, 50, 1200)

test('whatever servers and callers do, no question reaches the wrong call, and only an abandoned call is left', async () => {
  const plan = fc.record(
    {
      tool: fc.constantFrom('a', 'b', 'c'),
      startMs,
      workMs: ms(0, 1, 30, 1500, 12_000),
      rounds: fc.array(round, { maxLength: 2 }),
      eager: fc.boolean(),
      cancelMs: ms(0, 3, 6, 35, 2000),
      deaf: fc.constantFrom('answers' as const, 'silent' as const),
      patienceMs: ms(1, 20, 5000),
    },
    { requiredKeys: ['tool', 'startMs', 'workMs', 'rounds'] },
  )
  const property = fc.asyncProperty(fc.array(plan, { maxLength: 8 }), async (plans) => {
    expect(await play(plans)).toMatchObject({ misrouted: 0, stuck: [] })
  })
  await fc.assert(property, { numRuns: 300 })
})

test('where each tool always asks or never does, no question is refused', async () => {
  const common = { startMs, workMs: ms(0, 1, 30, 900), eager: fc.boolean() }
  const plan = fc.oneof(
    fc.record({ ...common, tool: fc.constantFrom('a', 'b'), rounds: fc.array(round, { minLength: 1, maxLength: 2 }) }),
    fc.record({ ...common, tool: fc.constantFrom('c', 'd'), rounds: fc.constant([]) }),
  )
  const property = fc.asyncProperty(fc.array(plan, { maxLength: 20, size: 'max' }), async (plans) => {
    expect(await play(plans as Plan[])).toEqual({ misrouted: 0, refused: 0, stuck: [] })
  })
  await fc.assert(property, { numRuns: 100 })
})

test('a caller who answers one of two questions and leaves holds up nobody', async () => {
  const plans = [[[40, Infinity]], [[0]]].map((rounds, at) => ({ tool: 'a', startMs: at * 100, workMs: 1, rounds }))
  expect(await play(plans)).toEqual({ misrouted: 0, refused: 0, stuck: [] })
})

test('a call that has timed out may still ask, so the next call does not get its question', async () => {
  const turns = new Turns(new Map(), async () => {})
  const ask = vi.fn()
  const run = (send: () => Promise<Result>) =>
    turns.run(new Call('tools/call', { name: 'a' }, CLIENT, Object.assign(new Exchange(), { ask })), send)
  await expect(run(() => Promise.reject(new FerruleError('timeout', 'Late')))).rejects.toThrow('Late')
  await expect(run(() => turns.ask({ method: 'roots/list' }, new Cancellation()))).rejects.toThrow('cannot tell')
  await expect(run(async () => ({}))).rejects.toBe(NEEDS_FRESH)
  expect(ask).not.toHaveBeenCalled()
})

test('calls of a tool that does not ask, and reads of any resource, run side by side', async () => {
  const turns = new Turns(new Map(), async () => {})
  const read = (uri: string, send: () => Promise<Result>) =>
    turns.run(new Call('resources/read', { uri }, CLIENT, new Exchange()), send)
  await read('a:0', async () => ({}))
  const send = vi.fn(() => new Promise<Result>(() => {}))
  for (const uri of ['a:1', 'a:2', 'a:3']) read(uri, send)
  expect(send).toHaveBeenCalledTimes(3)
})
