// Reads the `bridge` table as people write it, and refuses their slips.
import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'

/** Tables whose keys are the user's own names. */
const NAMED = ['servers', 'tools', 'prompts', 'resources', 'methods', 'impliedScopes']

/** A day, or an instant with its offset. */
const DATE = /^\d{4}-\d\d-\d\d(T.+(Z|[+-]\d\d:\d\d))?$/

/** TOML users write `rate_limit`, and JSON users `rateLimit`. */
export function camelCased(value: unknown, named = false): unknown {
  if (Array.isArray(value)) return value.map((item) => camelCased(item))
  if (!isObject(value)) return value
  const entries = Object.entries(value).map(([written, member]) => {
    const key = named ? written : written.replace(/[_-]([a-z])/g, (_, letter) => letter.toUpperCase())
    if (key === 'key' && !named && /^(\$[A-Z_][A-Z\d_]*|%\w+%|\$env:\w+)$/.test(String(member)))
      throw new TypeError(`An API key is the name of a variable, which anyone could guess. Write it as $\{NAME}`)
    if (key === 'expiresAt' && DATE.test(String(member))) return [key, Date.parse(String(member))]
    if (key === 'expiresAt' && typeof member !== 'number')
      throw new TypeError(`Write ${written} as a day, such as 2030-01-31, or with its zone: 2030-01-31T12:00:00Z`)
    return [key, key === 'jwks' ? member : camelCased(member, !named && NAMED.includes(key))]
  })
  const seen = new Set<unknown>()
  for (const [key] of entries) {
    if (seen.has(key)) throw new TypeError(`"${key}" is given twice, in two spellings`)
    seen.add(key)
  }
  return Object.fromEntries(entries)
}

export function tableAt(parent: JsonObject, key: string): JsonObject | undefined {
  const value = parent[key]
  if (value === undefined || isObject(value)) return value
  throw new TypeError(`"${key}" must be a table`)
}

export function refuseStrays(noun: string, given: string[], known: string[]): void {
  const stray = given.find((key) => !known.includes(key))
  if (stray === undefined) return
  const meant = nearest(stray, known)
  throw new TypeError(
    `There is no ${noun} "${stray}". ${meant ? `Did you mean "${meant}"?` : `There are: ${known.join(', ')}`}`,
  )
}
