import { type Cancellation, ErrorCode, RpcError, unlessAborted } from '@ferrule/jsonrpc'
import type { Call, Question, Result } from '@ferrule/protocol'

/** How long the first call of a tool keeps other first calls back, to show whether the tool asks. */
const PROBATION_MS = 1000
/** How long a question waits for all but one of its possible owners to finish. */
const AMBIGUITY_MS = 10_000
const MAX_HABITS = 10_000

/** Whether each tool, prompt or resource has been seen to ask. The children of one server share this. */
export type Habits = Map<string, boolean>

interface Turn {
  readonly call: Call
  readonly name: string
  /** The questions that its caller has yet to answer. */
  open: number
  ended: boolean
}

interface Unowned {
  readonly candidates: Set<Turn>
  settle(owner: Turn | undefined): void
}

const refusal = (reason: string) =>
  new RpcError(ErrorCode.InternalError, `The bridge cannot tell which caller this question is for: ${reason}`)

/**
 * On a pipe, a legacy server's question names no call. When callers share such a server, this arranges their calls so
 * that each question has one possible owner, and refuses a question that has not. It never guesses.
 */
export class Turns {
  /** The calls that the server is working on. A call that waits for its caller is not among them. */
  private readonly active = new Set<Turn>()
  private readonly queue = new Map<Turn, (() => void)[]>()
  private readonly unowned = new Set<Unowned>()
  private probation: Turn | undefined = undefined

  /** `barrier` resolves once all that the server had to say by now has been heard. */
  constructor(
    private readonly habits: Habits,
    private readonly barrier: () => Promise<unknown>,
  ) {}

  async run(call: Call, send: (call: Call) => Promise<Result>): Promise<Result> {
    const turn: Turn = { call, name: `${call.method} ${call.params.name ?? call.params.uri}`, open: 0, ended: false }
    let timer: NodeJS.Timeout | undefined
    try {
      if (this.queue.size === 0 && this.mayStart(turn)) this.start(turn)
      else await this.wait(turn)
      if (this.probation === turn) timer = setTimeout(() => this.learn(turn, false), PROBATION_MS)
      return await send(call)
    } finally {
      clearTimeout(timer)
      this.end(turn)
    }
  }

  async ask(question: Question, signal: Cancellation): Promise<Result> {
    const turn = await this.ownerOfNext(signal)
    const { ask } = turn.call.exchange
    if (!ask || turn.ended) throw refusal('its call has ended')
    this.learn(turn, true)
    turn.open++
    // Questions that were sent together must all be heard before the next call may start.
    this.barrier().then(() => turn.open > 0 && this.leave(turn))
    try {
      return await ask(question, signal)
    } finally {
      // The answer sets the call going again, and it may ask more, so the answer waits for a turn.
      turn.open--
      if (!this.active.has(turn) && !turn.ended && !turn.call.exchange.aborted) await this.wait(turn)
    }
  }

  private ownerOfNext(signal: Cancellation): Promise<Turn> {
    const candidates = new Set(this.active)
    return new Promise((resolve, reject) => {
      const giveUp = () => question.settle(undefined)
      const timer = setTimeout(giveUp, AMBIGUITY_MS)
      const question: Unowned = {
        candidates,
        settle: (owner) => {
          if (!this.unowned.delete(question)) return
          clearTimeout(timer)
          if (owner) resolve(owner)
          else {
            // If all are calls of one tool, that tool asks. Otherwise each must show it anew.
            const names = new Set([...candidates].map(({ name }) => name))
            for (const name of names) {
              if (names.size === 1) this.habits.set(name, true)
              else if (!this.habits.get(name)) this.habits.delete(name)
            }
            reject(refusal(candidates.size > 0 ? 'several calls are running. Try again' : 'no call is running'))
          }
          queueMicrotask(() => this.advance())
        },
      }
      this.unowned.add(question)
      signal.watch(giveUp)
      if (candidates.size <= 1) question.settle([...candidates][0])
    })
  }

  private wait(turn: Turn): Promise<void> {
    const started = new Promise<void>((resolve) => this.queue.set(turn, [...(this.queue.get(turn) ?? []), resolve]))
    this.advance()
    return unlessAborted(started, turn.call.exchange)
  }

  private mayStart({ name }: Turn): boolean {
    if (this.unowned.size > 0) return false
    const asks = this.habits.get(name)
    if (asks) return this.active.size === 0
    if (this.probation && asks === undefined) return false
    // A tool that asks runs alone, so it is the first if it is there at all.
    const [first] = this.active
    return !first || !this.habits.get(first.name)
  }

  private start(turn: Turn): void {
    this.active.add(turn)
    if (!this.habits.has(turn.name)) this.probation = turn
  }

  private advance(): void {
    for (const [turn, waiters] of this.queue) {
      if (!this.mayStart(turn)) {
        // Calls that are only behind a probation need not hold back those of known tools.
        if (this.habits.has(turn.name)) return
        continue
      }
      this.queue.delete(turn)
      this.start(turn)
      for (const resolve of waiters) resolve()
    }
  }

  private learn(turn: Turn, asks: boolean): void {
    if (this.habits.size > MAX_HABITS) this.habits.clear()
    if (asks || !this.habits.has(turn.name)) this.habits.set(turn.name, asks)
    if (this.probation === turn) this.probation = undefined
    this.advance()
  }

  private leave(turn: Turn): void {
    this.active.delete(turn)
    if (this.probation === turn) this.probation = undefined
    this.advance()
  }

  private end(turn: Turn): void {
    const cancelled = turn.call.exchange.aborted
    turn.ended = true
    for (const resolve of this.queue.get(turn) ?? []) resolve()
    this.queue.delete(turn)
    for (const question of this.unowned) {
      if (!question.candidates.has(turn)) continue
      // A call that finished was not waiting for an answer. One that was cancelled may have been.
      if (cancelled) question.settle(undefined)
      else if (question.candidates.delete(turn) && question.candidates.size === 1)
        question.settle([...question.candidates][0])
    }
    if (this.probation === turn && !cancelled) this.learn(turn, false)
    // A cancelled call may still have a question on its way, which must not fall to the next.
    if (cancelled && this.active.has(turn)) this.barrier().then(() => this.leave(turn))
    else this.leave(turn)
  }
}
