import { FerruleError, isObject } from '@ferrule/jsonrpc'
import type { ConfigProblem } from './types.js'

/** What is wrong with a value, thrown by code that does not know where the value stands. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly code: ConfigProblem['code'] = 'invalid_config',
  ) {
    super(message)
  }
}

export function fault(message: string, code?: ConfigProblem['code']): never {
  throw new Fault(message, code)
}

/** Extends a dotted key. Anything but a plain name is quoted, so that it cannot disturb a terminal or a log. */
export const keyOf = (parent: string, ...names: string[]): string =>
  [parent, ...names.map((name) => (/^[\p{L}\p{N}_-]{1,100}$/u.test(name) ? name : JSON.stringify(name.slice(0, 100))))]
    .filter(Boolean)
    .join('.')

export function problemAt(file: string | undefined, key: string, cause: unknown): ConfigProblem {
  if (!(cause instanceof Fault)) throw cause
  return { code: cause.code, ...(file && { file }), key, message: `${file ? `${file}: ` : ''}${key} ${cause.message}` }
}

/** Runs a check whose failure is the whole config's, not one server's. */
export function orThrow<T>(file: string | undefined, key: string, check: () => T): T {
  try {
    return check()
  } catch (cause) {
    const { code, message } = problemAt(file, key, cause)
    throw new FerruleError(code, message)
  }
}

/** Hosts spell one key as `toolTimeout`, `tool_timeout` or `TOOL_TIMEOUT`. */
export const foldKey = (key: string): string => key.toLowerCase().replace(/(?!^)[_-]/g, '')

export const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value) || value instanceof URL
    ? String(value)
    : fault('must be a string. Put the value in quotes.')

export const asFlag = (value: unknown): boolean =>
  typeof value === 'boolean' ? value : fault('must be true or false, without quotes.')

export const asList = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : fault('must be a list, such as ["a", "b"].')

export const asNames = (value: unknown): string[] => asList(value).map(asText)

export const asTable = (value: unknown): Record<string, unknown> =>
  isObject(value) && !(Symbol.iterator in value) ? value : fault('must be a table of names and values.')

export const asInteger = (value: unknown, min: number, max: number): number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max
    ? (value as number)
    : fault(`must be a whole number from ${min} to ${max}, without quotes.`)
