// Rewrites a tool's input schema into what one provider accepts. The source is never changed, and the server
// still validates against it, so a rule that has to go is reported and, where it is short, told to the model in words.
import { isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { holdsSchemas, listOf, mapSubschemas, propertiesOf, setTypes, typeOf, typesOf, words } from './keywords.js'
import { flatten, intersect, mergeAllOf } from './merge.js'
import { link, meter, unconvertible } from './references.js'
import { toStrict } from './strict.js'

export type SchemaDialect = 'openai' | 'openai-strict' | 'anthropic' | 'gemini'
export type ObjectSchema = { type: 'object' } & JsonObject

export interface ConvertedSchema {
  schema: ObjectSchema
  strict: boolean
  /** What the converted schema no longer says. */
  lost: string[]
  /** Turns arguments written for the converted schema into arguments for the original. */
  restore(args: JsonObject): JsonObject
}

/** Decides, for a provider that takes only part of JSON Schema, whether a keyword stays. */
type Subset = (keyword: string, value: unknown) => boolean

const COMMON = words(
  'type title description default properties required additionalProperties items anyOf minItems maxItems minimum maximum',
)
const STRICT_NUMBERS = words('exclusiveMinimum exclusiveMaximum multipleOf')
const STRICT_FORMATS = words('date-time time date duration email hostname ipv4 ipv6 uuid')
const NOT_AT_ROOT = words('enum const not')

const strictSubset: Subset = (keyword, value) => {
  if (keyword === 'patternProperties' || keyword === 'prefixItems') throw unconvertible(`it uses "${keyword}"`)
  if (keyword === 'format') return STRICT_FORMATS.has(value as string)
  if (keyword === 'pattern') return !/\(\?[=!<]|\\[1-9bB]/.test(value as string)
  if (keyword === 'enum') return listOf<unknown>(value).every((item) => item === null || typeof item !== 'object')
  return COMMON.has(keyword) || STRICT_NUMBERS.has(keyword)
}

// The keywords that `@google/genai` documents for JSON Schema, with the one string format that every model takes.
const geminiSubset: Subset = (keyword, value) => {
  if (keyword === 'format') return value === 'date-time'
  if (keyword === 'enum') return listOf(value).every((item) => typeof item === 'string' || typeof item === 'number')
  return keyword === 'prefixItems' || (COMMON.has(keyword) && keyword !== 'default')
}

function drop(schema: JsonObject, keeps: Subset, lost: Set<string>): JsonObject {
  const kept: JsonObject = {}
  const hints: string[] = []
  for (const [keyword, value] of Object.entries(schema)) {
    if (keeps(keyword, value)) kept[keyword] = value
    else if (holdsSchemas(keyword)) lost.add(`dropped "${keyword}"`)
    else {
      hints.push(`${keyword}: ${JSON.stringify(value)}`)
      if (keyword !== 'default' && keyword !== 'examples') lost.add(`moved "${keyword}" into the description`)
    }
  }
  if (hints.length > 0) kept.description = `${kept.description ?? ''} (${hints.join(', ')})`.trimStart()
  return kept
}

const isNever = ({ not }: JsonObject): boolean => isObject(not) && Object.keys(not).length === 0

/** Leaves `anyOf` as the only combinator, with nothing but annotations beside it, and states the type where it is implied. */
function simplify(source: JsonObject, lost: Set<string>): JsonObject {
  const merged = mergeAllOf(source, lost)
  const { anyOf, oneOf, ...schema } = merged.properties ? flatten(merged, lost) : merged
  const branches = listOf(anyOf ?? oneOf).filter((branch) => !isNever(branch))
  if (branches.length === 1) return simplify({ ...schema, allOf: branches }, lost)
  if (branches.length > 1) {
    const { title, description, default: fallback, examples, ...shared } = schema
    const annotations = Object.entries({ title, description, default: fallback, examples })
    return {
      ...Object.fromEntries(annotations.filter(([, value]) => value !== undefined)),
      anyOf: branches.map((branch) => intersect([branch, shared], lost)),
    }
  }
  if ('const' in schema) schema.enum = [schema.const]
  delete schema.const
  const implied = schema.properties ? ['object'] : schema.items ? ['array'] : listOf(schema.enum).map(typeOf)
  if (!schema.type && implied.length > 0) setTypes(schema, implied)
  if (schema.properties) {
    schema.properties = Object.fromEntries(propertiesOf(schema).filter(([, property]) => !isNever(property)))
  }
  return schema
}

function fillGaps(schema: JsonObject): JsonObject {
  const types = typesOf(schema)
  if (types.includes('array')) schema.items ??= {}
  if (types.includes('object')) {
    const properties = new Map(propertiesOf(schema))
    for (const name of listOf<string>(schema.required)) properties.set(name, properties.get(name) ?? {})
    schema.properties = Object.fromEntries(properties)
  }
  return schema
}

function rewrite(source: JsonObject, subset?: Subset): ConvertedSchema {
  const lost = new Set<string>()
  const { schema: linked, defs } = link(source, subset !== undefined, lost)
  const spend = meter()
  const visit = (child: JsonObject): JsonObject => {
    spend(child)
    return fillGaps(mapSubschemas(subset ? drop(simplify(child, lost), subset, lost) : child, visit))
  }
  const root = drop(flatten(linked, lost), (keyword) => !NOT_AT_ROOT.has(keyword), lost)
  const schema = visit({ ...root, type: 'object' }) as ObjectSchema
  if (Object.keys(defs).length > 0) schema.$defs = mapSubschemas({ properties: defs }, visit).properties
  return { schema, strict: false, lost: [...lost], restore: (args) => args }
}

/** Anthropic rejects a request in which a top-level parameter is named, say, `filter[id]` or `$top`. */
function withSafeKeys(converted: ConvertedSchema): ConvertedSchema {
  const properties = propertiesOf(converted.schema)
  const taken = new Set(properties.map(([name]) => name))
  const safe = new Map<string, string>()
  for (const [name] of properties) {
    if (/^[\w.-]{1,64}$/.test(name)) continue
    const stem = name.replace(/[^\w.-]/g, '_').slice(0, 56) || '_'
    let key = stem
    for (let suffix = safe.size + 2; taken.has(key); suffix++) key = `${stem}_${suffix}`
    taken.add(key)
    safe.set(name, key)
  }
  if (safe.size === 0) return converted
  const original = new Map([...safe].map(([name, key]) => [key, name]))
  const renamed = properties.map(([name, property]) => {
    const key = safe.get(name)
    return key ? [key, { title: name, ...property }] : [name, property]
  })
  const required = listOf<string>(converted.schema.required).map((name) => safe.get(name) ?? name)
  return {
    ...converted,
    schema: { ...converted.schema, properties: Object.fromEntries(renamed), required },
    restore: (args) =>
      Object.fromEntries(Object.entries(args).map(([key, value]) => [original.get(key) ?? key, value])),
  }
}

/** Throws `schema_unconvertible` when the provider can be given nothing useful. */
export function convertSchema(source: JsonObject, dialect: SchemaDialect): ConvertedSchema {
  if (dialect === 'gemini') return rewrite(source, geminiSubset)
  if (dialect === 'anthropic') return withSafeKeys(rewrite(source))
  if (dialect === 'openai') return rewrite(source)
  try {
    const { schema, lost } = rewrite(source, strictSubset)
    return { ...toStrict(schema), strict: true, lost } as ConvertedSchema
  } catch (error) {
    const loose = rewrite(source)
    return { ...loose, lost: [`not strict, because ${messageOf(error)}`, ...loose.lost] }
  }
}
