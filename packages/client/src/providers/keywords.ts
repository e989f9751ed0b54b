// What each JSON Schema keyword may hold. A provider checks every schema against the 2020-12 meta-schema and
// rejects the whole request for one bad value, so only keywords that are known and well formed go out.
import { isObject, type JsonObject } from '@ferrule/jsonrpc'

export const words = (text: string): ReadonlySet<string> => new Set(text.split(' '))
export const listOf = <T = JsonObject>(value: unknown): T[] => (Array.isArray(value) ? value : [])
export const typesOf = ({ type }: JsonObject): string[] => (type === undefined ? [] : ([type].flat() as string[]))
export const propertiesOf = (schema: JsonObject): [string, JsonObject][] => Object.entries(schema.properties ?? {})
export const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value

const ONE = words('items additionalProperties propertyNames contains not if then else')
const MANY = words('allOf anyOf oneOf prefixItems')
const NAMED = words('properties patternProperties dependentSchemas')
const TYPES = words('string number integer boolean object array null')

const isSchema = (value: unknown): boolean => isObject(value) || typeof value === 'boolean'
const isList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0
const isNames = (value: unknown): boolean => Array.isArray(value) && value.every((name) => typeof name === 'string')

function isPattern(value: unknown): boolean {
  try {
    // The providers' regular expression engines do not all know Unicode property escapes.
    return typeof value === 'string' && !/\\p\{/i.test(value) && Boolean(new RegExp(value))
  } catch {
    return false
  }
}

const CHECKS: [ReadonlySet<string>, (value: unknown) => boolean][] = [
  [ONE, isSchema],
  [MANY, isList],
  [NAMED, isObject],
  [words('type'), (value) => [value].flat().every((type) => TYPES.has(type as string)) && String(value) !== ''],
  [words('title description format contentEncoding contentMediaType'), (value) => typeof value === 'string'],
  [words('minimum maximum exclusiveMinimum exclusiveMaximum'), Number.isFinite],
  [words('multipleOf'), (value) => typeof value === 'number' && value > 0],
  [
    words('minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties'),
    (value) => Number.isInteger(value) && (value as number) >= 0,
  ],
  [words('uniqueItems deprecated'), (value) => typeof value === 'boolean'],
  [words('enum examples'), isList],
  [words('const default'), () => true],
  [words('required'), isNames],
  [words('dependentRequired'), (value) => isObject(value) && Object.values(value).every(isNames)],
  [words('pattern'), isPattern],
]

export const holdsSchemas = (keyword: string): boolean => ONE.has(keyword) || MANY.has(keyword) || NAMED.has(keyword)

/** A copy of `schema` with each direct subschema replaced. */
export function mapSubschemas(schema: JsonObject, map: (child: JsonObject, keyword: string) => JsonObject): JsonObject {
  const copy = { ...schema }
  for (const [keyword, value] of Object.entries(schema)) {
    if (keyword === 'additionalProperties' && !isObject(value)) continue
    if (ONE.has(keyword)) copy[keyword] = map(value as JsonObject, keyword)
    else if (MANY.has(keyword)) copy[keyword] = listOf(value).map((child) => map(child, keyword))
    else if (NAMED.has(keyword)) {
      const children = Object.entries(value as Record<string, JsonObject>)
      copy[keyword] = Object.fromEntries(children.map(([name, child]) => [name, map(child, keyword)]))
    }
  }
  return copy
}

/** One schema's own keywords in 2020-12 form, from older drafts and OpenAPI too. `$ref` is left to the caller. */
export function repair(source: JsonObject, onInvalid: (keyword: string) => void): JsonObject {
  const schema = { ...source }
  if (Array.isArray(source.items)) Object.assign(schema, { prefixItems: source.items, items: source.additionalItems })
  for (const bound of ['Minimum', 'Maximum']) {
    const exclusive = schema[`exclusive${bound}`]
    if (typeof exclusive === 'boolean')
      schema[`exclusive${bound}`] = exclusive ? schema[bound.toLowerCase()] : undefined
  }
  const kept: JsonObject = {}
  for (const [keyword, value] of Object.entries(schema)) {
    if (value === undefined) continue
    const check = CHECKS.find(([keywords]) => keywords.has(keyword))?.[1]
    if (check?.(value)) kept[keyword] = value
    else if (check) onInvalid(keyword)
  }
  if (kept.required) kept.required = [...new Set(listOf(kept.required))]
  if (kept.type) setTypes(kept, [...typesOf(kept), ...(source.nullable === true ? ['null'] : [])])
  return kept
}

export function setTypes(schema: JsonObject, types: string[]): void {
  const distinct = [...new Set(types)]
  schema.type = distinct.length === 1 ? distinct[0] : distinct
}
