import { FerruleError, type MaybePromise } from '@ferrule/jsonrpc'
import type { Params, Result } from './types.js'

const MAX_PAGES = 10_000
const MAX_ITEMS = 1_000_000

/** Follows `nextCursor` to the end of a list, whose items are under `key`. */
export async function allPages<Item>(
  key: string,
  fetchPage: (params: Params) => MaybePromise<Result>,
): Promise<Item[]> {
  const items: Item[] = []
  const seen = new Set<string>()
  for (let params: Params = {}; ;) {
    const { [key]: page, nextCursor: cursor } = await fetchPage(params)
    if (!Array.isArray(page)) throw new FerruleError('invalid_response', `A page of the list has no "${key}" array`)
    // An empty cursor is a cursor, but some servers mean "no more" by it, and answer it with their first page.
    if (params.cursor === '' && seen.has(cursor as string)) return items
    for (const item of page) items.push(item)
    if (typeof cursor !== 'string') return items
    if (seen.has(cursor) || seen.size >= MAX_PAGES || items.length > MAX_ITEMS) {
      const fault = seen.has(cursor) ? 'repeats a cursor' : `passes ${MAX_PAGES} pages or ${MAX_ITEMS} items`
      throw new FerruleError('invalid_response', `The list of ${key} does not end: it ${fault}`)
    }
    seen.add(cursor)
    params = { cursor }
  }
}
