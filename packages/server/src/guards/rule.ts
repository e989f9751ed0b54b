import { isObject } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'

/** A token bucket: it holds this many calls, and refills evenly over `windowMs`. */
export interface RateLimit {
  /** For each principal. Callers without one count as a single caller. */
  perCaller?: number
  /** For all callers together. */
  total?: number
  /** Default: 60,000. */
  windowMs?: number
}

/** Who may use something, and how much. Every member is plain data. */
export interface GuardOptions {
  /** The caller needs all of these. One who lacks some sees it in no list, and is told which it needs on a call. */
  scopes?: readonly string[]
  /** The caller needs one of these. To any other it does not exist, so an empty list shuts everyone out. */
  roles?: readonly string[]
  /** A call over the limit gets 429 and `Retry-After`. */
  rateLimit?: RateLimit
  /** Calls that may run at once in this process. A number is the `total`. One more gets 429. */
  concurrency?: number | { perCaller?: number; total?: number }
  /** Fails the call and aborts its signal. The clock starts again after each question to the caller. */
  timeoutMs?: number
  /** The largest result, as JSON in UTF-8. */
  maxResultBytes?: number
}

export const GUARD_OPTIONS = ['scopes', 'roles', 'rateLimit', 'concurrency', 'timeoutMs', 'maxResultBytes'] as const

export interface Rule extends Omit<GuardOptions, 'concurrency'> {
  /** What it guards, as in `tool "refund"`. It also names the rule's counters. */
  readonly label: string
  readonly concurrency: { perCaller?: number; total?: number } | undefined
  /** Whether it keeps some callers out. */
  readonly restricts: boolean
}

export function unknownOption(
  owner: string,
  key: string,
  meant: string | undefined,
  known: readonly string[],
): TypeError {
  const hint = meant ? `Did you mean "${meant}"?` : `It takes ${known.join(', ')}`
  return new TypeError(`${owner} has the unknown option "${key}". ${hint}`)
}

/** A misspelt option would silently guard nothing. */
export function checkKeys(owner: string, value: unknown, known: readonly string[]): void {
  if (!isObject(value)) throw new TypeError(`${owner} must be an object. It takes ${known.join(', ')}`)
  const stray = Object.keys(value).find((key) => !known.includes(key))
  if (stray !== undefined) throw unknownOption(owner, stray, nearest(stray, known), known)
}

export function checkNames(owner: string, names: unknown): void {
  if (names !== undefined && !(Array.isArray(names) && names.every((name) => typeof name === 'string' && name)))
    throw new TypeError(`${owner} must be a list of names`)
}

/** Scopes go into a header between quotes, so they are held to RFC 6749's `scope-token`. */
export function checkScopes(owner: string, scopes: readonly string[] | undefined): void {
  checkNames(owner, scopes)
  if (scopes?.some((scope) => /[^!#-[\]-~]/.test(scope)))
    throw new TypeError(`${owner} must each be one word of ASCII, without quotes or backslashes`)
}

function checkCount(owner: string, value: unknown): void {
  if (value !== undefined && !(Number.isSafeInteger(value) && (value as number) > 0))
    throw new TypeError(`${owner} must be a positive integer`)
}

function checkQuota(owner: string, quota: RateLimit | undefined, ...more: string[]): void {
  if (quota === undefined) return
  checkKeys(owner, quota, ['perCaller', 'total', ...more])
  for (const [key, value] of Object.entries(quota)) checkCount(`${owner}.${key}`, value)
  if (!quota.perCaller && !quota.total) throw new TypeError(`${owner} needs perCaller, total or both`)
}

/** Checks the guard options among `options`. Undefined if there are none. */
export function ruleOf(label: string, options: GuardOptions): Rule | undefined {
  if (!GUARD_OPTIONS.some((key) => options?.[key] !== undefined)) return undefined
  const { scopes, roles, rateLimit, timeoutMs, maxResultBytes } = options
  const concurrency = typeof options.concurrency === 'number' ? { total: options.concurrency } : options.concurrency
  checkScopes(`For ${label}, scopes`, scopes)
  checkNames(`For ${label}, roles`, roles)
  checkQuota(`For ${label}, rateLimit`, rateLimit, 'windowMs')
  checkQuota(`For ${label}, concurrency`, concurrency)
  checkCount(`For ${label}, timeoutMs`, timeoutMs)
  checkCount(`For ${label}, maxResultBytes`, maxResultBytes)
  const restricts = !!(roles || scopes?.length)
  return { label, scopes, roles, rateLimit, concurrency, timeoutMs, maxResultBytes, restricts }
}
