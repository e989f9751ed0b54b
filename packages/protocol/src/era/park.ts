import {
  backgroundTimer,
  type Cancellation,
  composed,
  detach,
  FerruleError,
  invalidParams,
  isObject,
  type Timer,
} from '@ferrule/jsonrpc'
import { type Call, Exchange, type Service } from '../call.js'
import { missingCapability } from '../errors.js'
import { DEFAULT_LIMITS } from '../limits.js'
import { identityOf, mayAskForInput } from '../methods.js'
import { lackedCapability } from '../questions.js'
import type { Params, Question, Result } from '../types.js'
import { withoutMeta } from './project.js'
import { Meta } from './revisions.js'

/** Questions that a server sends together arrive a moment apart. They are given this long, to share a round. */
const GATHER_MS = 2

interface Open {
  question: Question
  answer(result: Result): void
}

interface Visit {
  call: Call
  resolve(result: Result): void
  reject(error: unknown): void
}

function answerIn(params: Params | undefined, key: string): Result | undefined {
  const answers = params && detach(params, 'inputResponses')
  return isObject(answers) && Object.hasOwn(answers, key) && isObject(answers[key])
    ? (detach(answers, key) as Result)
    : undefined
}

/** A live legacy call, which outlasts the modern requests that visit it. */
class Parkable extends Exchange {
  identity = ''
  private visit: Visit | undefined = undefined
  private outcome: ((visit: Visit) => void) | undefined = undefined
  private questions: Map<string, Open> | undefined = undefined
  private asked = 0
  private early: Set<string> | undefined = undefined
  private timer: Timer | undefined = undefined
  private readonly abandon = this.cancel.bind(this)

  constructor(private readonly lot: Map<string, Parkable>) {
    super()
    this.ask = this.pose.bind(this)
  }

  override notify(method: string, params?: Params): boolean {
    return this.visit?.call.notify(method, params) ?? true
  }

  override drained(): Promise<void> {
    return this.visit?.call.exchange.drained() ?? super.drained()
  }

  override header(name: string): string | undefined {
    return this.visit?.call.exchange.header(name)
  }

  attach(visit: Visit): void {
    clearTimeout(this.timer)
    this.visit = visit
    const { exchange, params } = visit.call
    exchange.watch(this.abandon)
    if (this.outcome) this.finish(this.outcome)
    else if (this.questions) {
      for (const [key, { answer }] of this.questions) {
        const given = answerIn(params, key)
        if (given) answer(given)
      }
      this.park()
    }
  }

  finish(outcome: (visit: Visit) => void): void {
    this.outcome = outcome
    const visit = this.leave()
    if (visit) outcome(visit)
  }

  private leave(): Visit | undefined {
    const { visit } = this
    this.visit = undefined
    visit?.call.exchange.unwatch(this.abandon)
    return visit
  }

  private pose(question: Question, signal: Cancellation): Promise<Result> {
    return new Promise((resolve, reject) => {
      const lacked = this.visit && lackedCapability(question, this.visit.call.client.capabilities)
      if (lacked) {
        const error = missingCapability(lacked)
        this.leave()?.reject(error)
        this.cancel(error)
      }
      this.questions ??= new Map()
      const { questions } = this
      const { method, params } = question
      const own = params?._meta?.[Meta.questionKey]
      let key = typeof own === 'string' ? own : `question-${++this.asked}`
      while (questions.has(key)) key = `question-${++this.asked}`
      // A caller that knows the server's own key may answer in its first request. That answer counts once.
      const first = key === own && !this.identity && !this.early?.has(key) ? this.visit?.call.params : undefined
      const given = answerIn(first, key)
      if (given) {
        this.early = (this.early ?? new Set<string>()).add(key)
        return resolve(given)
      }
      const settle =
        <T>(then: (value: T) => void) =>
        (value: T) => {
          if (questions.get(key) === entry) questions.delete(key)
          then(value)
        }
      const plain = params && withoutMeta(params, [Meta.questionKey])
      const modern = plain?.elicitationId === undefined ? plain : { ...plain, elicitationId: undefined }
      const entry: Open = { question: { method, params: modern }, answer: settle(resolve) }
      questions.set(key, entry)
      signal.watch(settle(reject))
      this.watch(settle(reject))
      setTimeout(() => this.park(), GATHER_MS)
    })
  }

  /** Sends the visitor away with the open questions, and a handle that works once. */
  private park(): void {
    const visit = this.questions?.size ? this.leave() : undefined
    if (!visit || !this.questions) return
    const { method, params, principal, deployment } = visit.call
    const requestState = crypto.randomUUID()
    this.identity ||= identityOf(method, params, principal?.id)
    this.lot.set(requestState, this)
    this.timer = backgroundTimer(
      () => {
        this.lot.delete(requestState)
        this.cancel(new FerruleError('timeout', 'The caller did not come back with an answer (inputTimeoutMs)'))
      },
      (deployment?.limits ?? DEFAULT_LIMITS).inputTimeoutMs,
    )
    const inputRequests = Object.fromEntries([...this.questions].map(([key, { question }]) => [key, question]))
    visit.resolve(composed({ resultType: 'input_required', inputRequests, requestState }))
  }
}

/**
 * For a service that asks live, as a legacy server does, and callers that cannot be asked so. The call is held, its
 * questions are returned as `input_required`, and the retry reattaches to it. A parked call is never issued again.
 */
export function park(service: Service): Service {
  const lot = new Map<string, Parkable>()
  return (call) => {
    const { method, params, exchange } = call
    if (exchange.ask || !mayAskForInput(method)) return service(call)
    return new Promise((resolve, reject) => {
      if (params.requestState === undefined) {
        const held = new Parkable(lot)
        held.wantsProgress = exchange.wantsProgress
        held.attach({ call, resolve, reject })
        new Promise<Result>((start) => start(service(call.with({ exchange: held })))).then(
          (result) => held.finish((visit) => visit.resolve(result)),
          (error) => held.finish((visit) => visit.reject(error)),
        )
        return
      }
      const held = lot.get(params.requestState as string)
      if (held?.identity !== identityOf(method, params, call.principal?.id)) {
        throw invalidParams(
          'The requestState has expired, was used already, or belongs to another call. Start the call again',
        )
      }
      lot.delete(params.requestState as string)
      held.attach({ call, resolve, reject })
    })
  }
}
