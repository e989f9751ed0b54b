import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { excerpt } from '@ferrule/protocol'

export interface Choice {
  value: unknown
  title: string
}

/** The values that a form's field, or each of its items, may take. */
export function choicesOf(field: JsonObject): Choice[] {
  const source = isObject(field.items) ? field.items : field
  const titles = Array.isArray(source.enumNames) ? source.enumNames : []
  const listed = Array.isArray(source.enum)
    ? source.enum.map((value, at) => ({ const: value, title: titles[at] }))
    : (source.oneOf ?? source.anyOf)
  return (Array.isArray(listed) ? listed : [])
    .filter((each) => each?.const !== undefined)
    .map((each) => ({ value: each.const, title: excerpt(String(each.title ?? each.const)) }))
}
