import {
  andThen,
  exceedsBytes,
  invalidParams,
  isPromise,
  type JsonObject,
  type MaybePromise,
  methodNotFound,
  type RpcError,
  stringify,
} from '@ferrule/jsonrpc'
import {
  type Call,
  DISCOVER,
  errorResult,
  filterOf,
  InnerExchange,
  isCacheable,
  LISTEN,
  nearest,
  RESOURCE_UPDATED,
  RefusalError,
  type Result,
  resourceNotFound,
  type Service,
} from '@ferrule/protocol'
import { unknownName } from '../definition.js'
import { hasRole, hasScopes, passes, stepUp } from './access.js'
import { type AuditOptions, audited, disguised } from './audit.js'
import { eventually, Overrun, withDeadline } from './deadline.js'
import { Quotas, type RateLimiter } from './limits.js'
import { GUARD_OPTIONS, type GuardOptions, type Rule, ruleOf, unknownOption } from './rule.js'
import { type Kind, LISTINGS, type Target, targetOf } from './target.js'

/** Guards over a whole server. They hold beside those of each tool, resource and prompt. */
export interface ServerGuardOptions extends GuardOptions, AuditOptions {
  /** Where rate limits are counted. Default: in this process. */
  rateLimiter?: RateLimiter
}

/** Where the rules for single things come from: a server's registrations, or patterns. */
export interface RuleSource {
  /** Undefined if there is known to be no such thing. */
  find(kind: Kind, name: string): readonly Rule[] | undefined
  /** Whether anything of this kind is kept from some callers. */
  restricts(kind: Kind): boolean
  names?(kind: 'tools' | 'prompts'): Iterable<string>
}

/** Whether a server's own options ask for guards. One that is misspelt or misplaced would leave the server open. */
export function wantsGuards(options: ServerGuardOptions): boolean {
  const known: readonly string[] = [...GUARD_OPTIONS, 'audit']
  for (const key of Object.keys(options)) {
    if (/^auth(enticate)?$/.test(key))
      throw new TypeError('Pass authenticate to listen or httpHandler, not to createServer')
    const meant = !known.includes(key) && key !== 'rateLimiter' && nearest(key, known)
    if (meant) throw unknownOption('createServer', key, meant, known)
  }
  return known.some((key) => (options as JsonObject)[key] !== undefined)
}

export const NO_RULES: readonly Rule[] = []

/** Opening a connection, listening and following a task are no work of their own, and differ between the eras. */
const isUpkeep = (method: string) => method === DISCOVER || method === LISTEN || method.startsWith('tasks/')

function least(rules: readonly Rule[], key: 'timeoutMs' | 'maxResultBytes'): number {
  let value = Infinity
  for (const rule of rules) value = Math.min(value, rule[key] ?? Infinity)
  return value
}

function checkSize(result: Result, maxBytes: number): Result {
  if (!exceedsBytes(stringify(result), maxBytes)) return result
  throw new Overrun(
    'too_large',
    `The call ran, but its result is over ${maxBytes} bytes (maxResultBytes). Ask for less`,
  )
}

function explain(error: unknown): Result {
  if (error instanceof Overrun) return errorResult(error.message)
  throw error
}

/** Applies access rules, limits and the audit to calls. */
export class Guards {
  private readonly overall: readonly Rule[]
  private readonly quotas: Quotas

  constructor(
    name: string,
    private readonly options: ServerGuardOptions,
    private readonly source: RuleSource,
  ) {
    const rule = ruleOf('this server', options)
    if (options.audit !== undefined && typeof options.audit !== 'function')
      throw new TypeError('audit must be a function')
    this.overall = rule ? [rule] : NO_RULES
    this.quotas = new Quotas(name, options.rateLimiter)
  }

  serve(call: Call, next: Service): MaybePromise<Result> {
    return this.report(call, () => {
      const own = this.authorize(call)
      const rules = isUpkeep(call.method) ? own : this.join(this.overall, own)
      return andThen(this.quotas.charge(call, rules), () => {
        if (call.exchange.aborted) throw call.exchange.reason
        if (call.method === LISTEN) return this.listen(call, next)
        const result = this.confine(call, next, rules, false)
        if (!isCacheable(call.method)) return result
        const secret = this.join(this.overall, own).some((rule) => rule.restricts)
        return andThen(result, (value) => this.screen(call, value, secret))
      })
    })
  }

  /** Runs the work of a task. Its call was let in already, so it takes its place even if there is none. */
  serveTask(call: Call, work: Service): MaybePromise<Result> {
    return this.report(call, () => this.confine(call, work, this.join(this.overall, this.authorize(call)), true))
  }

  /** A task's owner may come back with a narrower token than the one that started it. */
  authorizeTask(call: Call, tool: unknown): void {
    if (!this.allows(call, 'tools', tool)) this.authorize(call.with({ method: 'tools/call', params: { name: tool } }))
  }

  admits(call: Call): boolean {
    return passes(call, this.overall)
  }

  allows(call: Call, kind: Kind, name: unknown): boolean {
    return typeof name === 'string' && this.admits(call) && passes(call, this.source.find(kind, name) ?? NO_RULES)
  }

  /** Throws unless the caller may make this call. Returns the rules of its method and its target. */
  authorize(call: Call): readonly Rule[] {
    const { overall, source } = this
    if (overall[0] && !hasRole(call, overall[0]))
      throw call.principal ? new RefusalError(403, 'The caller has no role on this server') : stepUp(call, [])
    let rules = source.find('methods', call.method) ?? NO_RULES
    if (!rules.every((rule) => hasRole(call, rule))) throw this.disguise(methodNotFound(call.method))
    const target = targetOf(call)
    let found: readonly Rule[] | undefined = NO_RULES
    if (typeof target?.name === 'string') found = source.find(target.kind, target.name)
    // A server further on might make a name of it.
    else if (target) throw invalidParams(`${call.method} needs the name or URI of what it is about, as a string`)
    const visible = found?.every((rule) => hasRole(call, rule))
    if (visible) rules = this.join(rules, found as Rule[])
    const all = this.join(overall, rules)
    if (!all.every((rule) => hasScopes(call, rule)))
      throw stepUp(call, [...new Set(all.flatMap((rule) => rule.scopes ?? []))])
    if (!target || visible || !source.restricts(target.kind)) return rules
    throw found ? this.disguise(this.missing(call, target)) : this.missing(call, target)
  }

  /** The one error for what is hidden and what is not there. It suggests only names that the caller can see. */
  missing(call: Call, { kind, name }: Target): RpcError {
    if (kind === 'resources' || kind === 'templates') return resourceNotFound(name as string)
    const visible = [...(this.source.names?.(kind) ?? [])].filter((each) => this.allows(call, kind, each))
    return unknownName(kind.slice(0, -1), name, visible)
  }

  private disguise(error: RpcError): RpcError {
    disguised.add(error)
    return error
  }

  private join(first: readonly Rule[], second: readonly Rule[]): readonly Rule[] {
    return first.length === 0 ? second : second.length === 0 ? first : [...first, ...second]
  }

  private report(call: Call, work: () => MaybePromise<Result>): MaybePromise<Result> {
    const isTool = call.method === 'tools/call'
    try {
      const result = this.options.audit ? audited(call, work, this.options) : work()
      return isTool && isPromise(result) ? result.then(undefined, explain) : result
    } catch (error) {
      if (isTool) return explain(error)
      throw error
    }
  }

  private confine(call: Call, next: Service, rules: readonly Rule[], force: boolean): MaybePromise<Result> {
    const timeoutMs = least(rules, 'timeoutMs')
    const maxBytes = least(rules, 'maxResultBytes')
    const leave = this.quotas.occupy(call, rules, force)
    // A handler that ignores its signal is still running, so it keeps its place after a timeout.
    const run: Service = leave ? (inner) => eventually(() => next(inner), leave) : next
    const result = timeoutMs === Infinity ? run(call) : withDeadline(call, run, timeoutMs)
    return maxBytes === Infinity ? result : andThen(result, (value) => checkSize(value, maxBytes))
  }

  /** Takes out of a result what the caller may not see, and keeps what differs by caller out of shared caches. */
  private screen(call: Call, result: Result, secret: boolean): Result {
    const [kind, key = '', id = ''] = LISTINGS.get(call.method) ?? []
    let screened = result
    let varies = secret
    if (kind && this.source.restricts(kind) && result.resultType !== 'input_required') {
      const items = result[key] as (JsonObject | null)[]
      if (!Array.isArray(items)) return { [key]: [] }
      const shown = items.filter((item) => this.allows(call, kind, item?.[id]))
      if (shown.length < items.length) screened = { ...result, [key]: shown }
      varies ||=
        key !== 'contents' ||
        items.some((item) => this.source.find(kind, String(item?.[id]))?.some((rule) => rule.restricts))
    }
    return varies && screened.cacheScope === 'public' ? { ...screened, cacheScope: 'private' } : screened
  }

  private listen(call: Call, next: Service): MaybePromise<Result> {
    if (!this.source.restricts('resources')) return next(call)
    const { resourceSubscriptions: uris = [], ...rest } = filterOf(call)
    const shown = uris.filter((uri) => this.allows(call, 'resources', uri))
    // With nothing else to grant, a step-up is more use than an empty subscription.
    if (shown.length === 0 && !Object.values(rest).some(Boolean)) {
      const found = uris.map((uri) => this.source.find('resources', uri) ?? NO_RULES)
      const inReach = found.filter((rules) => rules.every((rule) => hasRole(call, rule))).flat()
      const scopes = new Set(inReach.flatMap((rule) => rule.scopes ?? []))
      if (scopes.size > 0) throw stepUp(call, [...scopes])
    }
    const notifications = { ...rest, resourceSubscriptions: shown.length > 0 ? shown : undefined }
    // An update may name a resource below the one that is watched.
    const exchange = new InnerExchange(
      call.exchange,
      (method, params) => method !== RESOURCE_UPDATED || this.allows(call, 'resources', params?.uri),
    )
    return next(call.with({ params: { ...call.params, notifications }, exchange }))
  }
}
