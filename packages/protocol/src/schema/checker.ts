import { andThen, FerruleError, isObject, type JsonObject, type MaybePromise, messageOf } from '@ferrule/jsonrpc'
import { compileSchema } from './compile.js'
import { type Issue, quote } from './issues.js'
import type { Infer, InferInput, Schema, StandardResult, StandardSchema } from './types.js'

type Checked = { value: unknown; issues?: undefined } | { issues: Issue[] }

/** Any kind of schema, ready to publish and to validate with. */
export interface Checker {
  readonly jsonSchema: JsonObject
  /** Returns a promise only if the schema is asynchronous. */
  check(value: unknown): MaybePromise<Checked>
}

const invalid = (message: string, cause?: unknown) => new FerruleError('invalid_schema', message, { cause })

// An ArkType schema is a function.
const isStandard = (value: unknown): value is StandardSchema =>
  typeof (value as Partial<StandardSchema> | null | undefined)?.['~standard']?.validate === 'function'

const fromStandard = (result: StandardResult<unknown>): Checked =>
  result.issues
    ? {
        // ArkType's lists are subclasses of Array, which `map` would keep.
        issues: Array.from(result.issues, ({ path = [], message }) => ({
          path: Array.from(path, (part) => {
            const key = typeof part === 'object' ? part.key : part
            return typeof key === 'number' ? key : String(key)
          }),
          message,
        })),
      }
    : result

/** A handler may prepare a form's schema each time that it runs, and a library is slow to describe one. */
const described = {
  input: /* @__PURE__ */ new WeakMap<object, JsonObject>(),
  output: /* @__PURE__ */ new WeakMap<object, JsonObject>(),
}

function describe({ vendor, jsonSchema }: StandardSchema['~standard'], io: 'input' | 'output'): JsonObject {
  const remedy = 'give its JSON Schema yourself with withJsonSchema(schema, jsonSchema)'
  if (!jsonSchema) {
    const upgrade =
      vendor === 'valibot'
        ? 'wrap it in toStandardJsonSchema() from @valibot/to-json-schema'
        : vendor === 'zod'
          ? "build it with the full 'zod' 4.2 or later (not Zod 3 or zod/mini)"
          : 'use a version with Standard JSON Schema'
    throw invalid(`This ${vendor} schema cannot describe itself as JSON Schema: ${upgrade}, or ${remedy}`)
  }
  try {
    return jsonSchema[io]({ target: 'draft-2020-12' })
  } catch (error) {
    throw invalid(
      `The ${io} of this ${vendor} schema has no JSON Schema (${messageOf(error)}): use types that JSON can carry, or ${remedy}`,
      error,
    )
  }
}

function isLibrarySchema(value: unknown): boolean {
  if (typeof value === 'function' || typeof (value as JsonObject | undefined)?.safeParse === 'function') return true
  // What z.toJSONSchema() returns is real JSON Schema, though it has a hidden `~standard`.
  return isStandard(value) && Object.getOwnPropertyDescriptor(value, '~standard')?.enumerable !== false
}

/** JSON Schema ignores keywords that it does not know, so a library's schema inside one would let anything pass. */
function refuseLibrarySchemas(value: unknown, place: string, visited: Set<unknown>): void {
  if (Object(value) !== value || visited.has(value)) return
  visited.add(value)
  if (isLibrarySchema(value))
    throw invalid(
      `Expected JSON Schema at ${quote(place)}, got a library's schema or a function. Pass one whole schema, such as z.object({ text: z.string() }), not a raw shape such as { text: z.string() }`,
    )
  for (const [key, child] of Object.entries(value as object)) refuseLibrarySchemas(child, `${place}/${key}`, visited)
}

const HOLDS_SCHEMA = /^(items|contains|not|if|then|else|const|default|propertyNames|(additional|unevaluated)\w+|x-.*)$/

/** `{ text: { type: 'string' } }` is a valid schema that checks nothing, and never what its author meant. */
function refuseBareProperties(schema: JsonObject): void {
  if (typeof schema.type === 'string' || schema.$schema || schema.$ref) return
  for (const [key, value] of Object.entries(schema))
    if (isObject(value) && typeof value.type === 'string' && !HOLDS_SCHEMA.test(key))
      throw invalid(`${quote(key)} is not a JSON Schema keyword. Write { type: 'object', properties: { … } } around it`)
}

/**
 * Prepares a schema. `io` says which side of a Standard Schema's defaults and transforms `jsonSchema` describes.
 *
 * @throws FerruleError `invalid_schema` if the schema cannot be published or compiled.
 */
export function createChecker(schema: Schema, io: 'input' | 'output'): Checker {
  if (isStandard(schema)) {
    const standard = schema['~standard']
    const jsonSchema = described[io].get(schema) ?? describe(standard, io)
    described[io].set(schema, jsonSchema)
    return { jsonSchema, check: (value) => andThen(standard.validate(value), fromStandard) }
  }
  if (!isObject(schema)) throw invalid(`Expected a Standard Schema or a JSON Schema object, got ${typeof schema}`)
  refuseLibrarySchemas(schema, '#', new Set())
  refuseBareProperties(schema)
  const validate = compileSchema(schema)
  return {
    jsonSchema: schema,
    check(value) {
      const issues = validate(value)
      return issues ? { issues } : { value }
    },
  }
}

/** Pairs a Standard Schema that cannot give JSON Schema, such as Zod 3's, with the JSON Schema to publish for it. */
export function withJsonSchema<S extends StandardSchema>(
  schema: S,
  jsonSchema: JsonObject,
): StandardSchema<InferInput<S>, Infer<S>> {
  if (!isStandard(schema) || isLibrarySchema(jsonSchema))
    throw invalid('withJsonSchema() takes a Standard Schema first, then its JSON Schema')
  // A spread drops the hidden `~standard` of a converter's result, so that the JSON itself is checked.
  const published = createChecker({ ...jsonSchema }, 'input').jsonSchema
  const standard = schema['~standard'] as StandardSchema<InferInput<S>, Infer<S>>['~standard']
  return {
    '~standard': {
      version: 1,
      vendor: standard.vendor,
      validate: (value) => standard.validate(value),
      jsonSchema: { input: () => published, output: () => published },
    },
  }
}
