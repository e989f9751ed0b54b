import { invalidParams, isObject, type JsonObject, withSource } from '@ferrule/jsonrpc'
import type { CacheHints, Call, Result } from '@ferrule/protocol'

export interface Registration {
  /** Takes it off the server. Calls that are running go on. */
  remove(): void
}

export interface Entry {
  /** As it is listed. */
  readonly definition: JsonObject
}

export interface RegistryOptions {
  /** What an entry is called in errors. */
  noun: string
  /** The member of the list result that holds the entries. */
  key: string
  pageSize: number
  cache: CacheHints | undefined
  onChange(): void
}

const MAX_CACHED_PAGES = 1000

/** Bad hints would make every result that carries them invalid. */
export function checkCacheHints(cache: CacheHints | undefined = {}): void {
  const { ttlMs = 0, cacheScope = 'private', ...unknown } = cache ?? {}
  const known = isObject(cache) && Object.keys(unknown).length === 0
  if (known && Number.isSafeInteger(ttlMs) && ttlMs >= 0 && ['public', 'private'].includes(cacheScope)) return
  throw new TypeError('cache takes ttlMs, a whole number of milliseconds, and cacheScope, "public" or "private"')
}

/** Named entries in the order of their registration. Each page of their list is serialized once. */
export class Registry<E extends Entry> {
  private readonly entries = new Map<string, E>()
  /** A cursor is the serial number of an entry, so it stays good while others come and go. */
  private readonly serials = new Map<E, number>()
  private readonly pages = new Map<number, Result>()
  private lastSerial = 0

  constructor(private readonly options: RegistryOptions) {
    checkCacheHints(options.cache)
  }

  add(name: string, entry: E): Registration {
    const { noun } = this.options
    if (typeof name !== 'string' || name === '') throw new TypeError(`A ${noun} needs a name`)
    if (this.entries.has(name)) throw new TypeError(`The ${noun} "${name}" is registered already. Remove it first`)
    this.entries.set(name, entry)
    this.serials.set(entry, ++this.lastSerial)
    this.changed()
    return {
      remove: () => {
        if (!this.serials.delete(entry)) return
        this.entries.delete(name)
        this.changed()
      },
    }
  }

  get(name: unknown): E | undefined {
    return this.entries.get(name as string)
  }

  names(): Iterable<string> {
    return this.entries.keys()
  }

  values(): Iterable<E> {
    return this.entries.values()
  }

  list({ params }: Call): Result {
    const cursor = params.cursor ?? '0'
    const after = typeof cursor === 'string' && /^\d+$/.test(cursor) ? Number(cursor) : Infinity
    if (after > this.lastSerial)
      throw invalidParams('The cursor is not one that this server gave. List again from the start')
    if (this.pages.size > MAX_CACHED_PAGES) this.pages.clear()
    const page = this.pages.get(after) ?? this.page(after)
    this.pages.set(after, page)
    return page
  }

  private page(after: number): Result {
    const { key, pageSize, cache } = this.options
    const items: JsonObject[] = []
    const page: Result = { [key]: items, ...cache }
    let last = after
    for (const [entry, serial] of this.serials) {
      if (serial <= after) continue
      if (items.length === pageSize) {
        page.nextCursor = String(last)
        break
      }
      items.push(entry.definition)
      last = serial
    }
    return withSource(page, JSON.stringify(page))
  }

  private changed(): void {
    this.pages.clear()
    this.options.onChange()
  }
}
