// A server may put anything where a list or an object belongs.
import { isObject, type JsonObject } from '@ferrule/jsonrpc'

export const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : [])
export const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? value : {})
