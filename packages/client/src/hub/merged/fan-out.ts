import { detachItems, ErrorCode, FerruleError, messageOf, startTimer, unlessAborted } from '@ferrule/jsonrpc'
import {
  allPages,
  type Call,
  DISCOVER,
  Exchange,
  excerpt,
  hasCode,
  McpErrorCode,
  RefusalError,
  type Result,
  remember,
  type Service,
} from '@ferrule/protocol'
import type { ServerConfig } from '../../config/types.js'
import { waitForMost } from '../patience.js'

export interface Member {
  name: string
  service: Service
  config: ServerConfig
}

interface Trouble {
  /** Until when the member is not asked. `Infinity` while an overdue request is still running. */
  until: number
  /** Whether it was slow, and so is not waited for when it is next asked. */
  slow: boolean
}

const REST_MS = 5000
const MAX_TROUBLES = 10_000

/** The member is well, and has nothing for this caller. */
export const declines = (error: unknown): boolean =>
  hasCode(error, ErrorCode.MethodNotFound, McpErrorCode.MissingCapability) ||
  (error instanceof RefusalError && (error.status === 401 || error.status === 403))

/** A refusal that the caller can mend: by waiting, with new credentials, or with more scopes. */
export const isMendable = (error: unknown): boolean =>
  error instanceof RefusalError &&
  (error.status === 429 || error.status === 401 || !!(error.data as { scopes?: string[] } | undefined)?.scopes?.length)

/** Asks every member as the caller, and leaves out those that fail or lag. */
export class FanOut {
  members = new Map<string, Member>()
  /** By member, principal and method, so that one caller's or one list's trouble hides nothing else. */
  private readonly troubles = new WeakMap<Service, Map<string, Trouble>>()

  constructor(
    readonly graceMs: number,
    readonly diagnose: (text: string) => void,
    /** A member has answered after a merged answer went without it. */
    private readonly onJoin: (call: Call) => void,
  ) {}

  /** Whether a member has lately been too slow to start for this caller. */
  lags(member: Member, call: Call): boolean {
    return [DISCOVER, 'tools/list'].some((method) => this.troubleOf(member, call, method)?.slow)
  }

  /** Every page of one list from each member that has it. Each item keeps the text that it came in. */
  list<Item>(call: Call, method: string, key: string): Promise<[Member, Item[]][]> {
    const params = call.method === method ? call.params : {}
    return this.ask(call.with({ method, params }), (member, own) =>
      allPages<Item>(key, async (cursor) => {
        const page: Result = await member.service(own.with({ params: { ...params, ...cursor } }))
        return { ...page, [key]: detachItems(page, key) }
      }),
    )
  }

  /** The answers that came in time, in the order of the members. If all refuse in a way that can be mended, it throws. */
  async ask<T>(call: Call, work: (member: Member, own: Call) => T | Promise<T>): Promise<[Member, T][]> {
    const answers = new Map<Member, T>()
    const running = new Set<Member>()
    const members = [...this.members.values()]
    const awaited: Promise<boolean>[] = []
    const others: Promise<boolean>[] = []
    const refusals: unknown[] = []
    let over = false
    for (const member of members) {
      const trouble = this.troubleOf(member, call, call.method)
      if (trouble && trouble.until > performance.now()) continue
      const start = this.troubleOf(member, call, DISCOVER)
      running.add(member)
      const outcome = this.attempt(member, call, work).then(({ answer, trouble, refusal }) => {
        if (isMendable(refusal)) refusals.push(refusal)
        running.delete(member)
        this.note(member, call, trouble)
        if (answer) this.note(member, call.with({ method: DISCOVER }), undefined)
        if (answer && over) this.onJoin(call)
        else if (answer) answers.set(member, answer.value)
        return answer !== undefined
      })
      ;(trouble?.slow || start?.slow ? others : awaited).push(outcome)
    }
    await unlessAborted(waitForMost(awaited.length > 0 ? awaited : others, this.graceMs), call.exchange)
    over = true
    if (refusals.length > 0 && refusals.length === members.length) throw refusals[0]
    for (const member of running) {
      this.note(member, call, { until: Infinity, slow: true })
      this.diagnose(`${excerpt(member.name)} has not answered ${call.method} yet, and joins when it does`)
    }
    return members.flatMap((member) => (answers.has(member) ? [[member, answers.get(member) as T]] : []))
  }

  /** The request outlives the caller's, so that a member which is still starting can finish and be announced. */
  private async attempt<T>(
    member: Member,
    call: Call,
    work: (member: Member, own: Call) => T | Promise<T>,
  ): Promise<{ answer?: { value: T }; trouble?: Trouble; refusal?: unknown }> {
    const { startupTimeoutMs } = member.config
    const exchange = new Exchange()
    const late = () =>
      exchange.cancel(new FerruleError('timeout', `No answer within ${startupTimeoutMs} ms (startup_timeout_ms)`))
    const timer = startTimer(late, startupTimeoutMs)
    timer.unref?.()
    const since = performance.now()
    try {
      const value = await unlessAborted((async () => work(member, call.with({ exchange })))(), exchange)
      return { answer: { value } }
    } catch (error) {
      const now = performance.now()
      const slow = exchange.aborted || now - since > this.graceMs
      if (declines(error)) return { refusal: error }
      this.diagnose(`${excerpt(member.name)} is left out of ${call.method}: ${excerpt(messageOf(error), 600)}`)
      // A refusal, such as a rate limit, is about this one request.
      return error instanceof RefusalError ? { refusal: error } : { trouble: { until: now + REST_MS, slow } }
    } finally {
      clearTimeout(timer)
    }
  }

  /** Forgets a member's troubles with this caller, since it is known to be back. */
  forgive(member: Member, call: Call): void {
    const troubles = this.troubles.get(member.service)
    for (const key of troubles?.keys() ?? [])
      if (key.slice(key.indexOf(' ') + 1) === (call.principal?.id ?? '')) troubles?.delete(key)
  }

  private troubleOf(member: Member, call: Call, method: string): Trouble | undefined {
    return this.troubles.get(member.service)?.get(`${method} ${call.principal?.id ?? ''}`)
  }

  private note({ service }: Member, call: Call, trouble: Trouble | undefined): void {
    const troubles = this.troubles.get(service) ?? new Map<string, Trouble>()
    const key = `${call.method} ${call.principal?.id ?? ''}`
    if (trouble) remember(troubles, key, trouble, MAX_TROUBLES)
    else troubles.delete(key)
    this.troubles.set(service, troubles)
  }
}
