import { isObject } from '@ferrule/jsonrpc'
import type { LogLevel, Params, SubscriptionFilter } from './types.js'

export const PROGRESS = 'notifications/progress'
export const LOG = 'notifications/message'
export const CANCELLED = 'notifications/cancelled'
export const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged'
export const RESOURCE_UPDATED = 'notifications/resources/updated'
export const LISTEN = 'subscriptions/listen'
export const DISCOVER = 'server/discover'
export const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks'

export const LIST_KINDS = ['tools', 'prompts', 'resources'] as const
export type ListKind = (typeof LIST_KINDS)[number]

export const listChanged = (kind: ListKind): string => `notifications/${kind}/list_changed`

/** The list that a notification says has changed. */
export const changedList = (method: string): ListKind | undefined =>
  LIST_KINDS.find((kind) => listChanged(kind) === method)

/** The filter that asks for the changes of each list that `wanted` picks. */
export const listFilter = (wanted: (kind: ListKind) => unknown): SubscriptionFilter =>
  Object.fromEntries(LIST_KINDS.filter(wanted).map((kind) => [`${kind}ListChanged`, true]))

/** The methods that may answer with `input_required`. */
export const mayAskForInput = (method: string): boolean =>
  method === 'tools/call' || method === 'prompts/get' || method === 'resources/read'

const CACHEABLE = /* @__PURE__ */ new Set([
  DISCOVER,
  'tools/list',
  'prompts/list',
  'resources/list',
  'resources/templates/list',
  'resources/read',
])

/** The methods whose results carry cache hints. */
export const isCacheable = (method: string): boolean => method !== 'tools/call' && CACHEABLE.has(method)

/** The result of a retry depends on answers that are no part of a cache's key, so it must not be cached. */
export const isRetry = ({ inputResponses, requestState }: Params): boolean =>
  inputResponses !== undefined || requestState !== undefined

const LOG_LEVELS: readonly unknown[] = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency']

export const isLogLevel = (value: unknown): value is LogLevel => LOG_LEVELS.includes(value)

export const wantsLog = (threshold: LogLevel | undefined, level: unknown): boolean =>
  threshold !== undefined && LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(threshold)

/** JSON with sorted keys, so that equal values give equal text. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, member) =>
    isObject(member) ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1))) : member,
  )

/** What makes a retry the same request as the one that was answered with questions. */
export const identityOf = (method: string, params: Params, principalId: string | undefined): string =>
  canonicalJson([principalId ?? null, method, params.name, params.uri, params.arguments ?? {}])
