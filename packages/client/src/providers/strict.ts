// OpenAI's strict mode: https://developers.openai.com/api/docs/guides/structured-outputs#supported-schemas
import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { listOf, mapSubschemas, propertiesOf, typeOf, typesOf } from './keywords.js'
import { unconvertible } from './references.js'

const LIMITS = { 'levels of nesting': 10, properties: 5000, 'enum values': 1000, 'characters of names': 120_000 }

/** Whether the model meant this branch of a union. In strict mode an object has exactly its schema's keys. */
function fits(schema: JsonObject, value: unknown): boolean {
  if (schema.anyOf) return listOf(schema.anyOf).some((branch) => fits(branch, value))
  if (schema.enum) return listOf<unknown>(schema.enum).includes(value)
  if (!typesOf(schema).some((type) => (type === 'integer' ? Number.isInteger(value) : type === typeOf(value))))
    return false
  if (Array.isArray(value)) return value.every((item) => fits(schema.items as JsonObject, item))
  if (!isObject(value)) return true
  const properties = propertiesOf(schema)
  return (
    properties.length === Object.keys(value).length && properties.every(([name, child]) => fits(child, value[name]))
  )
}

/**
 * Closes every object and requires every field, with null for "omitted". `restore` takes those nulls out again.
 * Throws where that would leave the model unable to say something that the tool accepts.
 */
export function toStrict(root: JsonObject): { schema: JsonObject; restore(args: JsonObject): JsonObject } {
  const omissible = new Set<JsonObject>()
  const used = { 'levels of nesting': 0, properties: 0, 'enum values': 0, 'characters of names': 0 }

  function optional(name: string, schema: JsonObject, defaultsToNull: boolean): JsonObject {
    // To an update tool, null often means "clear this field", which must not be confused with leaving it alone.
    if (fits(schema, null) && !defaultsToNull) throw unconvertible(`"${name}" may be either null or omitted`)
    const { description, ...rest } = schema
    const branches = rest.anyOf ? listOf(rest.anyOf) : [rest]
    const anyOf = fits(schema, null) ? branches : [...branches, { type: 'null' }]
    const nullable = description === undefined ? { anyOf } : { description, anyOf }
    omissible.add(nullable)
    return nullable
  }

  function visit({ default: fallback, ...source }: JsonObject, depth: number): JsonObject {
    const types = typesOf(source)
    if (types.length === 0 && !source.anyOf) throw unconvertible('it has a value of any type')
    const level = depth + Number(types.includes('object') || types.includes('array'))
    const schema = mapSubschemas(source, (child) => visit(child, level))
    if (fallback !== undefined && fallback !== null) {
      schema.description = `${schema.description ?? ''} (default: ${JSON.stringify(fallback)})`.trimStart()
    }
    const values = listOf(schema.enum)
    const properties = propertiesOf(schema)
    if (values.length > 250 && values.join('').length > 15_000) throw unconvertible('it has an enum that is too long')
    used['levels of nesting'] = Math.max(used['levels of nesting'], level)
    used['enum values'] += values.length
    used.properties += properties.length
    used['characters of names'] += [...values, ...properties.map(([name]) => name)].join('').length
    if (!types.includes('object')) return schema
    if (schema.additionalProperties ?? (depth > 0 && properties.length === 0)) {
      throw unconvertible('it has an object with free-form keys')
    }
    const required = new Set(listOf<string>(schema.required))
    const sources = new Map(propertiesOf(source))
    const all = properties.map(([name, child]) => [
      name,
      required.has(name) ? child : optional(name, child, sources.get(name)?.default === null),
    ])
    return {
      ...schema,
      properties: Object.fromEntries(all),
      required: [...sources.keys()],
      additionalProperties: false,
    }
  }

  function restore(schema: JsonObject | undefined, value: unknown): unknown {
    if (!schema || typeof value !== 'object' || value === null) return value
    if (schema.anyOf) {
      const branches = listOf(schema.anyOf)
      // Endpoints that ignore strict mode may leave keys out, and then the type alone has to decide.
      const meant = branches.find((branch) => fits(branch, value))
      return restore(meant ?? branches.find((branch) => typesOf(branch).includes(typeOf(value))), value)
    }
    if (Array.isArray(value)) return value.map((item) => restore(schema.items as JsonObject, item))
    const properties = new Map(propertiesOf(schema))
    const given = Object.entries(value).filter(
      ([name, item]) => item !== null || !omissible.has(properties.get(name) as JsonObject),
    )
    return Object.fromEntries(given.map(([name, item]) => [name, restore(properties.get(name), item)]))
  }

  const schema = visit(root, 0)
  for (const [what, limit] of Object.entries(LIMITS)) {
    if (used[what as keyof typeof used] > limit) throw unconvertible(`it has more than ${limit} ${what}`)
  }
  return { schema, restore: (args) => restore(schema, args) as JsonObject }
}
