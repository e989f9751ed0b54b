import { FerruleError, isObject, type JsonObject } from '@ferrule/jsonrpc'
import { holdsSchemas, listOf, mapSubschemas, repair, words } from './keywords.js'

const MAX_DEPTH = 64
const MAX_CHARS = 500_000
/** How many times a recursive definition appears along one path once it is inlined. */
const MAX_REPEATS = 2
const COMBINATORS = words('allOf anyOf oneOf')

export const unconvertible = (reason: string): FerruleError => new FerruleError('schema_unconvertible', reason)

/** Counts the text of each schema that a pass writes, because a few references can stand for gigabytes. */
export function meter(): (schema: JsonObject) => void {
  let chars = 0
  return (schema) => {
    chars += 20
    for (const [keyword, value] of Object.entries(schema)) {
      if (!holdsSchemas(keyword)) chars += JSON.stringify(value).length
      else if (isObject(value)) chars += Object.keys(value).join('').length
    }
    if (chars > MAX_CHARS) throw unconvertible(`its schema takes more than ${MAX_CHARS} characters to write out`)
  }
}

function resolve(root: JsonObject, ref: string): unknown {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined
  let target: unknown = root
  try {
    for (const token of decodeURIComponent(ref).split('/').slice(1)) {
      const key = token.replaceAll('~1', '/').replaceAll('~0', '~')
      target = Object.hasOwn(Object(target), key) ? (target as JsonObject)[key] : undefined
    }
  } catch {
    return undefined
  }
  return target
}

/**
 * A repaired copy of `root`. A reference that is inlined becomes a member of `allOf`. Any other points into
 * `defs`, which holds only what is in use, so it survives the merging and renaming that the root goes through.
 */
export function link(
  root: JsonObject,
  inlineAll: boolean,
  lost: Set<string>,
): { schema: JsonObject; defs: JsonObject } {
  const spend = meter()
  const named = new Map<unknown, string>()

  function visit(source: unknown, inline: boolean, trail: unknown[], depth: number): JsonObject {
    if (depth > MAX_DEPTH) throw unconvertible(`its schema is nested more than ${MAX_DEPTH} deep`)
    if (!isObject(source)) return source === false ? { not: {} } : {}
    const own = repair(source, (keyword) => lost.add(`dropped an unusable "${keyword}"`))
    spend(own)
    const schema = mapSubschemas(own, (child, keyword) =>
      visit(child, inlineAll || (inline && COMBINATORS.has(keyword)), trail, depth + 1),
    )
    if (typeof source.$ref !== 'string') return schema
    const target = resolve(root, source.$ref)
    if (target === undefined) {
      const reason = `the reference ${JSON.stringify(source.$ref.slice(0, 200))} leads to nothing in its schema`
      if (inlineAll) throw unconvertible(reason)
      lost.add(reason)
      return schema
    }
    if (!inline) {
      const name = named.get(target) ?? `${source.$ref.slice(-64).match(/[A-Za-z]\w*$/) ?? 'def'}_${named.size}`
      named.set(target, name)
      return { ...schema, $ref: `#/$defs/${name}` }
    }
    const cut = trail.filter((seen) => seen === target).length >= MAX_REPEATS
    if (cut) lost.add(`cut a recursive definition after ${MAX_REPEATS} levels`)
    const inlined = visit(cut ? { type: (target as JsonObject).type } : target, true, [...trail, target], depth + 1)
    return { ...schema, allOf: [inlined, ...listOf(schema.allOf)] }
  }

  const schema = visit(root, true, [root], 0)
  const defs: JsonObject = {}
  // The loop also reaches the definitions that it adds.
  for (const [target, name] of named) defs[name] = visit(target, false, [], 0)
  return { schema, defs }
}
