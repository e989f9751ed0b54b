// What each keyword asks of a value. A keyword for one type passes values of every other type.
import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { clip, quote } from './issues.js'
import { attempt, type Check, descend, explaining, fail, mismatch, type Seen, spend, union } from './run.js'

/** One schema object, as the compiler offers it. Every reader throws if the keyword is malformed. */
export interface Source {
  schema: JsonObject
  draft7: boolean
  read<T>(keyword: string, test: (value: unknown) => unknown, expected: string): T | undefined
  /** The subschema at a keyword, or at one `key` of it. */
  one(keyword: string, key?: string | number): Check | undefined
  list(keyword: string): Check[] | undefined
  keys(keyword: string): string[]
  pattern(source: string, keyword: string): (text: string) => boolean
}

type Checks = (Check | false | undefined)[]

/** A type's bit is 1 << its index. An integer has the bit of `number` too. */
const TYPES = ['null', 'boolean', 'string', 'array', 'object', 'integer', 'number']

function typeOf(value: unknown): number {
  if (typeof value === 'string') return 4
  if (typeof value === 'number') return Number.isInteger(value) ? 96 : Number.isFinite(value) ? 64 : 0
  if (typeof value === 'object') return value === null ? 1 : Array.isArray(value) ? 8 : 16
  return typeof value === 'boolean' ? 2 : 0
}

export const isString = (value: unknown): value is string => typeof value === 'string'
const isNames = (value: unknown) => Array.isArray(value) && value.every(isString)
const isCount = (value: unknown) => Number.isInteger(value) && (value as number) >= 0
const count = (source: Source, keyword: string) => source.read<number>(keyword, isCount, 'a whole number')
const listed = (values: unknown[]) => clip(values.map(quote).join(' or '))

/** A property set to `undefined` is absent, as it will be on the wire. */
const has = (value: JsonObject, key: string) => Object.hasOwn(value, key) && value[key] !== undefined

/** A text that is the same for equal JSON values, whatever the order of their properties. */
const canonical = (value: unknown): string =>
  `${JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  )}`

function fingerprint(value: unknown): string {
  const text = canonical(value)
  spend(20 + text.length * 2)
  return text
}

export function all(candidates: Checks): Check | undefined {
  const checks = candidates.filter(Boolean) as Check[]
  const [first, second] = checks
  if (!first || !second) return first
  if (checks.length < 3)
    return (value, seen) => (first(value, seen) ? second(value, seen) : explaining() && second(value, seen) && false)
  return (value, seen) => {
    let valid = true
    for (let index = 0; index < checks.length; index++) {
      if ((checks[index] as Check)(value, seen)) continue
      if (!explaining()) return false
      valid = false
    }
    return valid
  }
}

function among(values: unknown[]): Check {
  const simple = new Set(values)
  const complex = new Set(values.filter((value) => typeOf(value) & 24).map(canonical))
  const expected = listed(values) || 'nothing'
  return (value) => {
    if (isString(value)) spend(value.length >> 6)
    if (simple.has(value)) return true
    return (complex.size > 0 && typeOf(value) & 24 && complex.has(fingerprint(value))) || mismatch(expected)
  }
}

/** `minLength` and `maxLength`, and their like for items and properties. `type` is the bit of the type they apply to. */
function size(source: Source, suffix: string, unit: string, type: number): Check | undefined {
  const min = count(source, `min${suffix}`) ?? 0
  const max = count(source, `max${suffix}`) ?? Infinity
  if (!min && max === Infinity) return
  return (value) => {
    if (typeOf(value) !== type) return true
    const actual = isString(value)
      ? codePoints(value, min, max)
      : Array.isArray(value)
        ? value.length
        : propertyCount(value as JsonObject)
    return (
      (actual >= min && actual <= max) ||
      fail(`expected at ${actual < min ? `least ${min}` : `most ${max}`} ${unit}, got ${actual}`)
    )
  }
}

function codePoints(value: string, min: number, max: number): number {
  let length = value.length
  // A code point takes one or two units, so most strings need no counting.
  if (length <= max && length >= min * 2) return length
  spend(length)
  for (let index = 0; index < value.length; index++) if ((value.codePointAt(index) as number) > 0xffff) length--
  return length
}

function propertyCount(value: JsonObject): number {
  let total = 0
  for (const key in value) if (value[key] !== undefined) total++
  spend(total * 8)
  return total
}

/** Decimal fractions are inexact in binary: 0.07 / 0.01 is 7.000000000000001. */
const isMultiple = (value: number, step: number) =>
  step % 1 ? Math.abs(value / step - Math.round(value / step)) <= Math.abs(value / step) * 5e-16 : !(value % step)

function numbers(source: Source): Checks {
  const bounds = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'].map((keyword) =>
    source.read<number>(keyword, (bound) => typeOf(bound) & 64, 'a number'),
  )
  const [min, max, above, below] = bounds
  const step = source.read<number>(
    'multipleOf',
    (step) => typeOf(step) & 64 && (step as number) > 0,
    'a number above 0',
  )
  return [
    bounds.some((bound) => bound !== undefined) &&
      ((value) =>
        typeof value !== 'number' ||
        ((min === undefined || value >= min || fail(`expected at least ${min}`)) &&
          (max === undefined || value <= max || fail(`expected at most ${max}`)) &&
          (above === undefined || value > above || fail(`expected more than ${above}`)) &&
          (below === undefined || value < below || fail(`expected less than ${below}`)))),
    !!step &&
      ((value) => typeof value !== 'number' || isMultiple(value, step) || fail(`expected a multiple of ${step}`)),
  ]
}

function strings(source: Source): Checks {
  const pattern = source.read<string>('pattern', isString, 'a string')
  const matches = pattern && source.pattern(pattern, 'pattern')
  const unmatched = pattern && `expected to match the pattern ${clip(JSON.stringify(pattern))}`
  return [
    size(source, 'Length', 'characters', 4),
    !!matches && ((value) => !isString(value) || matches(value) || fail(unmatched as string)),
  ]
}

/** Checks each item against its entry of `prefix`, or else `rest`. With `unseen`, only items not yet evaluated. */
const items =
  (prefix: Check[], rest?: Check, unseen?: boolean): Check =>
  (value, seen) => {
    if (!Array.isArray(value)) return true
    let valid = true
    for (let index = 0; index < value.length; index++) {
      const check = index < prefix.length ? prefix[index] : rest
      if (!check) break
      if (unseen && seen?.has(index)) continue
      seen?.add(index)
      if (descend(check, value[index], index)) continue
      if (!explaining()) return false
      valid = false
    }
    return valid
  }

const unique: Check = (value) => {
  if (!Array.isArray(value)) return true
  const indexes = new Map<unknown, number>()
  // V8 hashes a string of over 16,383 characters by its length alone, so each long stretch is replaced by a number.
  const abbreviate = (stretch: string) => {
    const key = `\n${stretch}`
    if (!indexes.has(key)) indexes.set(key, indexes.size)
    return `\t${indexes.get(key)}\t`
  }
  return value.every((item, index) => {
    const key = typeof item === 'number' ? item : fingerprint(item).replace(/.{8000}/gsy, abbreviate)
    const earlier = indexes.get(key)
    spend(8)
    indexes.set(key, index)
    return earlier === undefined || fail(`expected unique items, but this repeats item ${earlier}`, index)
  })
}

function arrays(source: Source): Checks {
  const { draft7 } = source
  const tuple = draft7 && Array.isArray(source.schema.items)
  const prefix = draft7 ? tuple && source.list('items') : source.list('prefixItems')
  const rest = source.one(tuple ? 'additionalItems' : 'items')
  const contains = source.one('contains')
  const min = draft7 ? 1 : (count(source, 'minContains') ?? 1)
  const max = draft7 ? Infinity : (count(source, 'maxContains') ?? Infinity)
  const wanted = contains && `items that match ${quote(source.schema.contains)}`
  return [
    size(source, 'Items', 'items', 8),
    (prefix || rest) && items(prefix || [], rest),
    source.read('uniqueItems', (flag) => typeOf(flag) & 2, 'a boolean') === true && unique,
    contains &&
      ((value, seen) => {
        if (!Array.isArray(value)) return true
        let found = 0
        for (let index = 0; index < value.length; index++) {
          if (!attempt(contains, value[index])) continue
          found++
          seen?.add(index)
        }
        return (
          (found >= min && found <= max) ||
          fail(`expected at ${found < min ? `least ${min}` : `most ${max}`} ${wanted}`)
        )
      }),
  ]
}

/** Applies `visit` to each property. It counts to the end even after a fault, because listing the keys is the cost. */
const eachProperty =
  (visit: (key: string, value: unknown, seen: Seen | undefined) => boolean): Check =>
  (value, seen) => {
    if (!isObject(value)) return true
    let valid = true
    for (const key in value) {
      spend(8)
      const property = value[key]
      if ((valid || explaining()) && property !== undefined && !visit(key, property, seen)) valid = false
    }
    return valid
  }

const requires =
  (names: string[], message: string): Check =>
  (value) => {
    if (!isObject(value)) return true
    // Properties mostly come in the order that the schema lists them, and a walk is far cheaper than a look-up.
    let found = 0
    for (const key in value) {
      spend(8)
      if (found < names.length && key === names[found] && value[key] !== undefined) found++
    }
    if (found === names.length) return true
    let valid = true
    spend(names.length)
    for (const name of names) if (!has(value, name)) valid = fail(message, name)
    return valid
  }

function objects(source: Source): Checks {
  const { schema } = source
  const names = source.keys('properties')
  const positions = new Map(names.map((name, position) => [name, position]))
  const known = names.map((name) => source.one('properties', name) as Check)
  const patterns = source
    .keys('patternProperties')
    .map((key) => [source.pattern(key, 'patternProperties'), source.one('patternProperties', key) as Check] as const)
  const unknown = `is not a known property${names.length && !patterns.length ? `, expected ${listed(names)}` : ''}`
  const rest = schema.additionalProperties === false ? () => fail(unknown) : source.one('additionalProperties')
  const required = source.read<string[]>('required', isNames, 'an array of strings')
  const naming = source.one('propertyNames')
  const misnamed = naming && `expected a name that matches ${quote(schema.propertyNames)}`
  // Most of a value is checked here, so this has a loop of its own and not a call from `eachProperty`.
  const members: Check = (value, seen) => {
    if (!isObject(value)) return true
    let valid = true
    let next = 0
    for (const key in value) {
      spend(8)
      const property = value[key]
      if (property === undefined || !(valid || explaining())) continue
      const position = next < names.length && key === names[next] ? next : positions.get(key)
      let check: Check | undefined
      let holds = true
      if (position !== undefined) {
        next = position + 1
        check = known[position] as Check
        holds = descend(check, property, key)
      }
      if (patterns.length)
        for (const [matches, other] of patterns) {
          if (!matches(key)) continue
          check = other
          holds &&= descend(other, property, key)
        }
      if (check || rest) seen?.add(key)
      if (!(check || !rest ? holds : descend(rest, property, key))) valid = false
    }
    return valid
  }
  return [
    required && requires(required, 'is required'),
    size(source, 'Properties', 'properties', 16),
    naming && eachProperty((key) => attempt(naming, key) || fail(misnamed as string, key)),
    (names.length > 0 || patterns.length > 0 || rest) && members,
    ...(source.draft7 ? ['dependencies'] : ['dependentRequired', 'dependentSchemas']).flatMap((keyword) =>
      source.keys(keyword).map((key): Check => {
        const needs = (schema[keyword] as JsonObject)[key]
        if (keyword === 'dependentRequired') source.read(keyword, () => isNames(needs), 'arrays of strings')
        const check =
          keyword !== 'dependentSchemas' && isNames(needs)
            ? requires(needs as string[], `is required with ${quote(key)}`)
            : (source.one(keyword, key) as Check)
        return (value, seen) => {
          spend(1)
          return !isObject(value) || !has(value, key) || check(value, seen)
        }
      }),
    ),
  ]
}

/** Constant properties tell the branches of a union apart. Checking them first keeps recursive unions linear. */
const tags = (source: Source): Check[] =>
  source.keys('properties').flatMap((name) => {
    const property = (source.schema.properties as Record<string, { const?: unknown; enum?: unknown[] }>)[name]
    if (property?.const === undefined && property?.enum?.length !== 1) return []
    const check = source.one('properties', name) as Check
    return (value) => {
      spend(1)
      return !isObject(value) || !has(value, name) || descend(check, value[name], name, true)
    }
  })

function combinations(source: Source): Checks {
  const [anyOf, oneOf] = [source.list('anyOf'), source.list('oneOf')]
  const [not, when, then, otherwise] = ['not', 'if', 'then', 'else'].map((keyword) => source.one(keyword))
  const excluded = not && `must not match ${quote(source.schema.not)}`
  return [
    ...(source.list('allOf') ?? []),
    anyOf && union(anyOf, false),
    oneOf && union(oneOf, true),
    not && ((value) => !attempt(not, value) || fail(excluded as string)),
    when && ((value, seen) => (attempt(when, value, seen) ? then : otherwise)?.(value, seen) ?? true),
  ]
}

function unevaluated(source: Source, others?: Check): Check | undefined {
  const property = source.one('unevaluatedProperties')
  const item = source.one('unevaluatedItems')
  if (!property && !item) return others
  const rest = all([
    item && items([], item, true),
    property &&
      eachProperty((key, value, seen) => seen?.has(key) || (!!seen?.add(key) && descend(property, value, key))),
  ]) as Check
  return (value, seen) => {
    const own: Seen = new Set()
    const valid = (!others || others(value, own)) && rest(value, own)
    spend(4 + own.size * 4)
    if (seen) for (const key of own) seen.add(key)
    return valid
  }
}

/** The check for a whole schema object, whose references the compiler has made into `references`. */
export function compileKeywords(source: Source, references: Checks): Check {
  const isType = (type: unknown) => `${type}` && [type].flat().every((name) => TYPES.includes(name as string))
  const types = [source.read<string | string[]>('type', isType, listed(TYPES)) ?? []].flat()
  const mask = types.reduce((bits, name) => bits | (1 << TYPES.indexOf(name)), 0)
  const expected = types.join(' or ')
  const values = source.read<unknown[]>('enum', Array.isArray, 'an array')
  const others = all([
    ...references,
    ...numbers(source),
    ...strings(source),
    ...arrays(source),
    ...objects(source),
    ...combinations(source),
  ])
  const rest = source.draft7 ? others : unevaluated(source, others)
  const identity = all([
    source.schema.const !== undefined && among([source.schema.const]),
    values && among(values),
    ...tags(source),
  ])
  return (value, seen) => {
    spend(1)
    if (identity && !identity(value)) return false
    if (mask && !(typeOf(value) & mask))
      return explaining() && mismatch(expected, `, got ${TYPES[31 - Math.clz32(typeOf(value))] ?? 'no JSON value'}`)
    return !rest || rest(value, seen)
  }
}
