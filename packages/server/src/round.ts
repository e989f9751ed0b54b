import { FerruleError, invalidParams, isObject, type JsonObject, type MaybePromise } from '@ferrule/jsonrpc'
import { type Question, ROOTS } from '@ferrule/protocol'

/** What one run of a handler leaves for the next, as JSON. A question is known by the fingerprint of its text. */
export interface Memory {
  round: number
  asked: [key: string, fingerprint: string][]
  answers: [key: string, answer: { fingerprint: string; value: unknown }][]
  steps: [key: string, result: { value?: unknown }][]
}

export const NO_MEMORY: Memory = { round: 0, asked: [], answers: [], steps: [] }

/** Tells a changed question from the same one. It need not resist forgery: the state that holds it is sealed. */
function fingerprintOf(question: Question): string {
  const text = JSON.stringify(question)
  let low = 0x811c9dc5
  let high = text.length
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193)
    high = Math.imul(high ^ low, 0x85ebca6b) ^ (high >>> 15)
  }
  return `${low.toString(36)}.${high.toString(36)}`
}

/** It is no fault, so it does without a stack trace, which would cost more than the rest of the round. */
function interruption(): FerruleError {
  const limit = Reflect.get(Error, 'stackTraceLimit')
  Reflect.set(Error, 'stackTraceLimit', 0)
  const error = new FerruleError(
    'input_required',
    'The handler stops here, and runs again once the client has answered',
  )
  Reflect.set(Error, 'stackTraceLimit', limit)
  return error
}

/** One run of a handler that asks: what has been answered so far, and what it now wants to know. */
export class Round {
  readonly open = new Map<string, Question>()
  /** The handler has asked to go on as a task. */
  wantsTask = false
  private readonly answers: Map<string, Memory['answers'][number][1]>
  private readonly steps: Map<string, Memory['steps'][number][1]>
  private readonly asked: Memory['asked'] = []
  private readonly used = new Set<string>()
  private readonly rootKeys = new Set<string>()
  private readonly running: Promise<unknown>[] = []
  /** What each question has thrown. */
  private readonly stops: FerruleError[] = []
  /** The steps that may have caught a question and gone on without its answer, with what was thrown while they ran. */
  private readonly doubtful = new Map<string, unknown[]>()
  /** Answers that came without state. Nothing shows which question, or which run's steps, they were given for. */
  private unbound: JsonObject | undefined

  constructor(
    private readonly memory: Memory,
    responses: unknown,
  ) {
    if (responses !== undefined && !isObject(responses)) throw invalidParams('"inputResponses" must be an object')
    this.answers = new Map(memory.answers)
    this.steps = new Map(memory.steps)
    this.unbound = memory.round === 0 ? responses : undefined
    for (const [key, fingerprint] of memory.asked) {
      if (responses && Object.hasOwn(responses, key)) this.answers.set(key, { fingerprint, value: responses[key] })
    }
  }

  get interrupted(): boolean {
    return this.open.size > 0 || this.wantsTask
  }

  /** The answer to this very question, if there is one. Otherwise it notes the question, and throws. */
  ask(key: string, question: Question): unknown {
    // A second look at the roots needs no second answer, as a second confirmation does.
    if (question.method !== ROOTS || !this.rootKeys.has(key)) this.claim('question', key)
    if (question.method === ROOTS) this.rootKeys.add(key)
    const fingerprint = fingerprintOf(question)
    if (this.unbound && Object.hasOwn(this.unbound, key))
      this.answers.set(key, { fingerprint, value: this.unbound[key] })
    const answer = this.answers.get(key)
    if (answer?.fingerprint === fingerprint) return answer.value
    this.answers.delete(key)
    this.open.set(key, question)
    this.asked.push([key, fingerprint])
    this.stop()
  }

  startTask(): never {
    this.wantsTask = true
    this.stop()
  }

  async step<T>(key: string, work: () => MaybePromise<T>): Promise<T> {
    // A handler that has caught its interruption must not go on to act.
    if (this.interrupted) throw interruption()
    const claim = this.claim('step', key)
    this.unbound = undefined
    if (!this.steps.has(key)) {
      const done = this.perform(key, work)
      this.running.push(done.catch(() => this.used.delete(claim)))
      await done
    }
    return structuredClone(this.steps.get(key)?.value) as T
  }

  /** The handler has ended. If it threw a question's interruption, that question was asked beside the steps. */
  settle(thrown: unknown): this {
    for (const [key, stops] of this.doubtful) if (!stops.includes(thrown)) this.steps.delete(key)
    return this
  }

  /** Waits for the steps that are still running, so that none runs a second time. */
  async remember(): Promise<Memory> {
    await Promise.all(this.running)
    return { round: this.memory.round + 1, asked: this.asked, answers: [...this.answers], steps: [...this.steps] }
  }

  private async perform(key: string, work: () => unknown): Promise<void> {
    // This runs before the work can resume, so the questions up to here are not the work's own.
    let others = 0
    queueMicrotask(() => {
      others = this.stops.length
    })
    const pending = work()
    // Work that asks before its first `await` is unfinished, whatever it makes of the interruption.
    const asked = this.interrupted
    const value = await pending
    if (asked) throw interruption()
    if (this.stops.length > others) this.doubtful.set(key, [...this.stops])
    // The first run gets the value through JSON too, so that every run sees the same.
    this.steps.set(key, JSON.parse(JSON.stringify({ value })))
  }

  private stop(): never {
    const error = interruption()
    this.stops.push(error)
    throw error
  }

  private claim(kind: string, key: string): string {
    const claim = `${kind} ${key}`
    if (typeof key !== 'string') throw new TypeError(`A ${kind} takes its key first, as a string`)
    if (this.used.has(claim))
      throw new TypeError(`The key "${key}" is used for two ${kind}s in one call. Give each its own`)
    this.used.add(claim)
    return claim
  }
}
