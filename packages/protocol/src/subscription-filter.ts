import { invalidParams, isObject } from '@ferrule/jsonrpc'
import type { Call } from './call.js'
import { DEFAULT_LIMITS } from './limits.js'
import type { SubscriptionFilter } from './types.js'

/** What a `subscriptions/listen` asks for, checked and without repeats. */
export function filterOf({ params, deployment }: Call): SubscriptionFilter {
  if (!isObject(params.notifications)) throw invalidParams('"notifications" must be an object')
  const filter = { ...params.notifications }
  const { maxSubscriptions } = deployment?.limits ?? DEFAULT_LIMITS
  for (const key of ['resourceSubscriptions', 'taskIds']) {
    const names = filter[key] ?? []
    if (!Array.isArray(names) || names.some((name) => typeof name !== 'string'))
      throw invalidParams(`"${key}" must be an array of strings`)
    if (names.length > maxSubscriptions)
      throw invalidParams(`"${key}" may have ${maxSubscriptions} entries (maxSubscriptions)`)
    filter[key] = names.length > 0 ? [...new Set(names)] : undefined
  }
  return filter
}
