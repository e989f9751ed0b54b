import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import type { FormSchema } from '@ferrule/protocol'
import type { Schema } from '@ferrule/protocol/schema'

export type Elicitation = { message: string; schema?: Schema; url?: string }

const FORMATS: unknown[] = ['email', 'uri', 'date', 'date-time']
const FIELD_TYPES: unknown[] = ['string', 'number', 'integer', 'boolean']

/** A schema under another name, such as the protocol's `requestedSchema`, would give the user an empty form. */
export function checkElicitation(question: Elicitation): Elicitation {
  const usage = 'ctx.elicit takes a key, and then { message }, { message, schema } or { message, url }'
  if (typeof question?.message !== 'string' || (question.schema && question.url !== undefined))
    throw new TypeError(usage)
  const unknown = Object.keys(question).find((key) => !['message', 'schema', 'url'].includes(key))
  if (unknown) throw new TypeError(`${usage}, and no "${unknown}"`)
  if (question.url !== undefined && !URL.canParse(question.url))
    throw new TypeError('The url of ctx.elicit must be absolute, as in https://example.com/consent')
  return question
}

/** Schema libraries leave the type of a choice unsaid, and write a union of literals as `anyOf`, without titles. */
function choiceOf(schema: unknown, titledKey: 'oneOf' | 'anyOf'): JsonObject | undefined {
  if (!isObject(schema)) return undefined
  const { oneOf, anyOf, ...rest } = schema
  const choices = oneOf ?? anyOf
  if (Array.isArray(choices) && choices.every((choice) => typeof choice?.const === 'string')) {
    const titled = choices.map((choice) => ({ const: choice.const, title: choice.title ?? choice.const }))
    return { ...rest, type: 'string', [titledKey]: titled }
  }
  const isPlain = Array.isArray(schema.enum) && schema.enum.every((choice) => typeof choice === 'string')
  return isPlain ? { ...schema, type: 'string' } : undefined
}

function fieldOf(name: string, schema: unknown): JsonObject {
  const field = choiceOf(schema, 'oneOf') ?? (isObject(schema) ? { ...schema } : {})
  // Clients know four formats. The answer is still checked against the whole schema.
  if (!FORMATS.includes(field.format)) field.format = undefined
  if (FIELD_TYPES.includes(field.type)) return field
  const items = field.type === 'array' && choiceOf(field.items, 'anyOf')
  if (items) return { ...field, items }
  throw new TypeError(`The form field "${name}" must be a string, a number, a boolean, a choice or an array of choices`)
}

/** The flat kind of schema that clients can show as a form. Without a schema the form is a plain confirmation. */
export function formOf(schema: JsonObject = { type: 'object' }): FormSchema {
  if (schema.type !== 'object') throw new TypeError('The schema of a form must describe an object')
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, fieldOf(name, field)])
  return { type: 'object', properties: Object.fromEntries(fields), required: schema.required as string[] | undefined }
}
