import { andThen, invalidParams, isObject, isPromise, type JsonObject, RpcError } from '@ferrule/jsonrpc'
import { type Call, LISTEN, type Middleware, type Params, type Result, type Service } from '@ferrule/protocol'
import { Guards, NO_RULES, type RuleSource, type ServerGuardOptions } from './guards.js'
import { type Pattern, patternOf, rulesFor } from './patterns.js'
import { checkKeys, checkNames, GUARD_OPTIONS, type GuardOptions, type Rule, ruleOf } from './rule.js'
import { type Kind, targetOf } from './target.js'

export interface GuardRule extends GuardOptions {
  /** Names or patterns that this rule leaves alone. Here case matters. */
  except?: readonly string[]
}

/**
 * Rules by name or pattern, in which `*` is any text and case does not matter. Every rule that fits applies, whatever
 * their order, and what none fits is open. All that one pattern fits shares its rate and concurrency limits.
 */
export interface GuardConfig extends ServerGuardOptions {
  /** Keeps these counters apart from those of other guards on the same `rateLimiter`. */
  name?: string
  tools?: Record<string, GuardRule>
  prompts?: Record<string, GuardRule>
  /** By URI, however a caller spells it. A template's `{variable}` counts as `*`. */
  resources?: Record<string, GuardRule>
  /** By method, such as `acme/*` or `completion/complete`. */
  methods?: Record<string, GuardRule>
}

export interface Guard extends Middleware {
  /** Whether the caller may see and use this, for what reaches callers by another way than a call, such as a search. */
  allows(call: Call, kind: 'tools' | 'prompts' | 'resources' | 'methods', name: string): boolean
  /** Throws what the call would be refused with for its roles and scopes. It counts and records nothing. */
  authorize(call: Call): void
}

const SECTIONS = ['tools', 'prompts', 'resources', 'methods'] as const
const SETTINGS = ['name', 'rateLimiter', 'audit', 'auditArguments', 'onError']
const MAX_REMEMBERED = 10_000
const MAX_NAME_LENGTH = 256
/** The members that decide what a call is about, in lower case and as they are spelt. */
const DECISIVE = /* @__PURE__ */ new Map([
  ['name', 'name'],
  ['uri', 'uri'],
  ['ref', 'ref'],
  ['type', 'type'],
  ['notifications', 'notifications'],
  ['resourcesubscriptions', 'resourceSubscriptions'],
])

class Section {
  readonly restricts: boolean
  private readonly patterns: Pattern[]
  private readonly remembered = new Map<string, Rule[]>()

  constructor(
    private readonly kind: (typeof SECTIONS)[number],
    rules: Record<string, GuardRule> = {},
  ) {
    if (!isObject(rules)) throw new TypeError(`${kind} must be an object of rules by name or pattern`)
    this.patterns = Object.entries(rules).map(([text, options]) => {
      const label = `${kind.slice(0, -1)} ${JSON.stringify(text)}`
      checkKeys(`The rule for ${label}`, options, [...GUARD_OPTIONS, 'except'])
      checkNames(`For ${label}, except`, options.except)
      const rule = ruleOf(label, options)
      if (!rule || !(rule.restricts || GUARD_OPTIONS.some((key) => key !== 'scopes' && rule[key])))
        throw new TypeError(`The rule for ${label} guards nothing. Give it roles, scopes or a limit`)
      return patternOf(text, options.except ?? [], rule, kind === 'resources')
    })
    this.restricts = this.patterns.some(({ rule }) => rule.restricts)
  }

  find(name: string): readonly Rule[] {
    const { patterns, remembered } = this
    if (patterns.length === 0) return NO_RULES
    let rules = remembered.get(name)
    if (rules) return rules
    rules = rulesFor(patterns, name, this.kind === 'resources')
    if (remembered.size >= MAX_REMEMBERED) remembered.clear()
    if (name.length <= MAX_NAME_LENGTH) remembered.set(name, rules)
    return rules
  }
}

/**
 * Other parsers may take the first of two equal keys, or `Name` for `name`, and so run another call than the one
 * that was checked. A copy is written with each key once.
 */
function unambiguous(params: JsonObject, nested = false): Params {
  const copy = { ...params }
  for (const key in copy) {
    const meant = DECISIVE.get(key.toUpperCase().toLowerCase())
    if (meant === undefined) continue
    if (meant !== key) throw invalidParams(`"${key}" must be spelt "${meant}"`)
    const value = copy[key]
    if (!nested && isObject(value)) copy[key] = unambiguous(value, true)
  }
  return copy
}

const MISSING =
  /(?:unknown|no such) (?:tool|prompt):? ['"`]?([^\s'"`,]+)|(?:tool|prompt) ['"`]?([^\s'"`]+)['"`]? not found/i

/** Whether an error's text says, as the common servers put it, that there is nothing of this name. */
function saysMissing(text: unknown, name: unknown): boolean {
  const [, after, before] = (typeof text === 'string' && MISSING.exec(text.slice(0, 1000))) || []
  return (after ?? before) === name || after === `${name}.`
}

/** A name with spaces or quotes escapes the test above, and the names after it must not get out with it. */
const suggests = ({ message }: RpcError): boolean => /^Unknown (tool|prompt)|available (tools|prompts)/i.test(message)

/** Guards for any service, such as another party's server. It throws a `TypeError` if `config` has a fault. */
export function guard(config: GuardConfig): Guard {
  checkKeys('The guard', config, [...GUARD_OPTIONS, ...SECTIONS, ...SETTINGS])
  const sections = Object.fromEntries(SECTIONS.map((kind) => [kind, new Section(kind, config[kind])]))
  const sectionOf = (kind: Kind) => sections[kind === 'templates' ? 'resources' : kind] as Section
  const source: RuleSource = {
    find: (kind, name) => sectionOf(kind).find(name),
    restricts: (kind) => sectionOf(kind).restricts,
  }
  const guards = new Guards(config.name ?? '', config, source)

  /** A template that is open may complete to resources that are not. */
  function screenCompletion(call: Call, template: string, result: Result): Result {
    const { completion } = result
    const { argument, context } = call.params as Record<string, JsonObject | undefined>
    if (!isObject(completion) || !Array.isArray(completion.values)) return { completion: { values: [] } }
    const values = completion.values.filter((value) => {
      const chosen: JsonObject = { ...(context?.arguments as object), [String(argument?.name)]: value }
      const uri = template.replace(/\{([+#./;?&]?)([^{}*:]*)[^{}]?\d*\}/g, (_, operator, name) =>
        typeof chosen[name] === 'string' ? operator.replace('+', '') + chosen[name] : '',
      )
      return guards.allows(call, 'resources', uri)
    })
    if (values.length === completion.values.length) return result
    return { ...result, completion: { ...completion, values, total: undefined } }
  }

  const screened =
    (next: Service): Service =>
    (call) => {
      const target = targetOf(call)
      if (!target || !source.restricts(target.kind)) return next(call)
      if (target.kind === 'templates')
        return andThen(next(call), (result) => screenCompletion(call, target.name as string, result))
      // The server's own words for an unknown name may suggest or list hidden ones.
      const reword = (error: unknown) => {
        throw error instanceof RpcError && (suggests(error) || saysMissing(error.message, target.name))
          ? guards.missing(call, target)
          : error
      }
      const check = (result: Result) => {
        const text = result.isError && (result.content as JsonObject[] | undefined)?.[0]?.text
        if (saysMissing(text, target.name)) throw guards.missing(call, target)
        return result
      }
      try {
        const result = next(call)
        return isPromise(result) ? result.then(check, reword) : check(result)
      } catch (error) {
        return reword(error)
      }
    }

  const middleware: Middleware = (next) => {
    const inner = screened((call) =>
      next(targetOf(call) || call.method === LISTEN ? call.with({ params: unambiguous(call.params) }) : call),
    )
    return (call) => guards.serve(call, inner)
  }
  return Object.assign(middleware, { allows: guards.allows.bind(guards), authorize: guards.authorize.bind(guards) })
}
