import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import type { FormSchema } from '@ferrule/protocol'

const FORMATS: unknown[] = ['email', 'uri', 'date', 'date-time']
const FIELD_TYPES: unknown[] = ['string', 'number', 'integer', 'boolean']

function fieldOf(name: string, schema: unknown): JsonObject {
  const field = isObject(schema) ? { ...schema } : {}
  const choices = field.oneOf ?? field.anyOf
  // Schema libraries leave the type of a choice unsaid, and write a union of literals as `anyOf`.
  if (Array.isArray(choices) && choices.every((choice) => typeof choice?.const === 'string')) {
    const oneOf = choices.map((choice) => ({ const: choice.const, title: choice.title ?? choice.const }))
    Object.assign(field, { type: 'string', oneOf, anyOf: undefined })
  } else if (Array.isArray(field.enum) && field.enum.every((choice) => typeof choice === 'string'))
    field.type = 'string'
  // Clients know four formats. The answer is still checked against the whole schema.
  if (!FORMATS.includes(field.format)) field.format = undefined
  const { type, items } = field
  if (FIELD_TYPES.includes(type) || (type === 'array' && isObject(items) && (items.enum || items.anyOf))) return field
  throw new TypeError(`The form field "${name}" must be a string, a number, a boolean, a choice or an array of choices`)
}

/** The flat kind of schema that clients can show as a form. Without a schema the form is a plain confirmation. */
export function formOf(schema: JsonObject = { type: 'object' }): FormSchema {
  if (schema.type !== 'object') throw new TypeError('The schema of a form must describe an object')
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, fieldOf(name, field)])
  return { type: 'object', properties: Object.fromEntries(fields), required: schema.required as string[] | undefined }
}
