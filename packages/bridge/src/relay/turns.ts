import { type Cancellation, ErrorCode, RpcError, unlessAborted } from '@ferrule/jsonrpc'
import { type Call, HttpError, hasCode, type Question, type Result } from '@ferrule/protocol'

/** How long the first call of a tool keeps other first calls back, to show whether the tool asks. */
const PROBATION_MS = 1000
/** How long a question waits for all but one of its possible owners to finish. */
const AMBIGUITY_MS = 10_000
const MAX_HABITS = 10_000
const MAX_NAME_LENGTH = 256

/** Whether each tool or prompt, and reading resources, has been seen to ask. The children of one server share this. */
export type Habits = Map<string, boolean>

/** What `run` throws for a call that it has not sent, and that needs a fresh process. */
export const NEEDS_FRESH: Error = new RpcError(ErrorCode.InternalError, 'The call needs a fresh process')

interface Turn {
  readonly call: Call
  readonly name: string
  /** The questions that its caller has yet to answer. */
  open: number
  /** Counts what has happened to it since it started. A barrier tells nothing of what happened after it was sent. */
  events: number
  /** The server has been given the call, and has not answered it. */
  unanswered: boolean
  ended: boolean
  /** What goes to the server when the turn comes: the call itself, or its answers. */
  waiters: (() => void)[]
}

interface Unowned {
  readonly candidates: Set<Turn>
  settle(owner: Turn | undefined): void
}

const refusal = (reason: string) =>
  new RpcError(ErrorCode.InternalError, `The bridge cannot tell which caller this question is for: ${reason}`)

/** Whether a call that failed so may still be running. */
const leavesRunning = (error: unknown): boolean =>
  hasCode(error, 'timeout', 'connection_lost') || (error instanceof HttpError && error.status >= 500)

/** URIs are without number, so all reads have one name. */
const nameOf = ({ method, params }: Call): string =>
  method === 'resources/read' ? method : `${method} ${String(params.name).slice(0, MAX_NAME_LENGTH)}`

/**
 * On a pipe, a legacy server's question names no call. When callers share such a server, this arranges their calls so
 * that each question has one possible owner, and refuses a question that has not. It never guesses.
 *
 * A server may go on with a call that was given up, and need never say that it has stopped. While there is such a
 * stray, any question could be its own. The process keeps its state and its calls until one needs to ask.
 */
export class Turns {
  /** The calls that the server is working on. A call that waits for its caller is not among them. */
  private readonly active = new Set<Turn>()
  private readonly queue = new Set<Turn>()
  private readonly running = new Map<Call['exchange'], Turn>()
  private readonly unowned = new Set<Unowned>()
  private probation: Turn | undefined = undefined
  private readonly strays = new WeakSet<Call['exchange']>()
  private strayCount = 0
  /** A question of a running call may have been refused for a stray's sake, and its retry must fare better. */
  private refusedForStray = false
  private spent = false

  /** `barrier` resolves once the server has read what this tick sends it, and all that it then said has been heard. */
  constructor(
    private readonly habits: Habits,
    private readonly barrier: () => Promise<unknown>,
    /** All calls are one caller's, so a stray's question can reach no other. */
    private readonly oneCaller = false,
  ) {}

  /** Whether the server is at work on a call that someone waits for. */
  get working(): boolean {
    return [...this.active].some((turn) => turn.unanswered && !turn.ended && turn.open === 0)
  }

  async run(call: Call, send: (call: Call) => Promise<Result>): Promise<Result> {
    const turn: Turn = { call, name: nameOf(call), open: 0, events: 0, unanswered: false, ended: false, waiters: [] }
    this.running.set(call.exchange, turn)
    try {
      if (this.queue.size === 0 && this.mayStart(turn)) this.start(turn)
      else await unlessAborted(this.wait(turn), call.exchange)
      if (this.strayCount > 0 && (this.refusedForStray || this.habits.get(turn.name))) this.spent = true
      if (this.spent) throw NEEDS_FRESH
      if (this.probation === turn) this.observe(turn)
      turn.unanswered = true
      const result = await send(call)
      turn.unanswered = false
      return result
    } catch (error) {
      if (!call.exchange.aborted && !leavesRunning(error)) turn.unanswered = false
      throw error
    } finally {
      this.running.delete(call.exchange)
      this.end(turn)
    }
  }

  /** `via` is the call on whose own stream the question came, if it did. */
  async ask(question: Question, signal: Cancellation, via?: Call): Promise<Result> {
    const turn = via ? this.running.get(via.exchange) : await this.ownerOfNext(signal)
    const ask = turn?.call.exchange.ask
    if (!turn || !ask || turn.ended) throw refusal('its call has ended, or cannot ask')
    turn.open++
    this.learn(turn, !via)
    // Questions that were sent together must all be heard before the next call may start.
    this.leaveWhenQuiet(turn)
    // A server that withdraws its question has gone on with the call, whether or not it is that call's turn.
    const withdrawn = () => turn.ended || this.start(turn)
    signal.watch(withdrawn)
    try {
      return await ask(question, signal)
    } finally {
      turn.open--
      // Any answer, even an error, sets the call going again, and it may ask more. So answers wait for a turn.
      const resumed = !turn.ended || turn.unanswered ? this.wait(turn) : undefined
      if (!signal.aborted) await resumed
      signal.unwatch(withdrawn)
    }
  }

  /** The server has answered a call that was given up. */
  answeredLate(exchange: Call['exchange']): void {
    if (this.strays.delete(exchange) && --this.strayCount === 0) this.refusedForStray = false
  }

  /** The clock starts once the server has the call, so that a slow start is not taken for a tool that does not ask. */
  private async observe(turn: Turn): Promise<void> {
    await this.barrier()
    if (this.probation === turn)
      setTimeout(() => this.probation === turn && this.learn(turn, false), PROBATION_MS).unref()
  }

  private ownerOfNext(signal: Cancellation): Promise<Turn> {
    const candidates = new Set(this.active)
    if (this.strayCount > 0) {
      this.refusedForStray ||= this.working
      return Promise.reject(refusal('a cancelled call may still be running. Try again'))
    }
    return new Promise((resolve, reject) => {
      const giveUp = () => question.settle(undefined)
      const timer = setTimeout(giveUp, AMBIGUITY_MS)
      const question: Unowned = {
        candidates,
        settle: (owner) => {
          if (!this.unowned.delete(question)) return
          clearTimeout(timer)
          if (owner) {
            this.habits.set(owner.name, true)
            resolve(owner)
          } else {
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

  /** Answers go together, after the last: a call with one question open must not be at work on another's answer. */
  private wait(turn: Turn): Promise<void> {
    const started = new Promise<void>((resolve) => turn.waiters.push(resolve))
    if (turn.open > 0 && !turn.ended) return started
    if (this.active.has(turn)) this.start(turn)
    else {
      this.queue.add(turn)
      this.advance()
    }
    return started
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
    this.queue.delete(turn)
    this.active.add(turn)
    turn.events++
    if (turn.ended) this.leaveWhenQuiet(turn)
    else if (!this.habits.has(turn.name)) this.probation = turn
    for (const resolve of turn.waiters.splice(0)) resolve()
  }

  private advance(): void {
    for (const turn of this.queue) {
      if (this.mayStart(turn)) this.start(turn)
      // Neither a call behind a probation nor one that was given up need hold back those of known tools.
      else if (this.habits.has(turn.name) && !turn.ended) return
    }
  }

  private learn(turn: Turn, asks: boolean): void {
    if (this.habits.size > MAX_HABITS) this.habits.clear()
    if (asks || !this.habits.has(turn.name)) this.habits.set(turn.name, asks)
    if (this.probation === turn) this.probation = undefined
    this.advance()
  }

  private leaveWhenQuiet(turn: Turn): void {
    const events = ++turn.events
    this.barrier().then(() => turn.events === events && this.leave(turn))
  }

  private leave(turn: Turn): void {
    this.active.delete(turn)
    if (this.probation === turn) this.probation = undefined
    this.advance()
  }

  private end(turn: Turn): void {
    const { unanswered } = turn
    turn.ended = true
    if (unanswered && !this.oneCaller) {
      this.strays.add(turn.call.exchange)
      this.strayCount++
    }
    for (const question of this.unowned) {
      if (!question.candidates.has(turn)) continue
      // A call that finished was not waiting for an answer. One that was given up may have been.
      if (unanswered) question.settle(undefined)
      else if (question.candidates.delete(turn) && question.candidates.size === 1)
        question.settle([...question.candidates][0])
    }
    // A server that answers cancelled calls gets the time to, before the next call finds a stray.
    if (unanswered) return void this.wait(turn)
    this.queue.delete(turn)
    for (const resolve of turn.waiters.splice(0)) resolve()
    if (this.probation === turn && !this.spent) this.learn(turn, false)
    this.leave(turn)
  }
}
