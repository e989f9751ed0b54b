import { isObject } from '@ferrule/jsonrpc'
import type { Tool } from '@ferrule/protocol'

/** A schema in a word or two. Deeper structure is left to `--json`. */
function typeOf(schema: unknown, depth = 0): string {
  if (!isObject(schema) || depth > 2) return 'any'
  if ('const' in schema) return JSON.stringify(schema.const)
  if (Array.isArray(schema.enum) && schema.enum.length <= 6)
    return schema.enum.map((each) => JSON.stringify(each)).join(' | ')
  const branches = schema.anyOf ?? schema.oneOf
  if (Array.isArray(branches)) return [...new Set(branches.map((each) => typeOf(each, depth + 1)))].join(' | ')
  if (schema.type === 'array') return `${typeOf(schema.items, depth + 1).replace(/.* \| .*/, '($&)')}[]`
  return [schema.type ?? 'any'].flat().join(' | ')
}

export function parametersOf({ inputSchema }: Tool): string[] {
  const required = new Set(Array.isArray(inputSchema?.required) ? inputSchema.required : [])
  return Object.entries(inputSchema?.properties ?? {}).map(
    ([key, schema]) => `${key}${required.has(key) ? '' : '?'}: ${typeOf(schema)}`,
  )
}
