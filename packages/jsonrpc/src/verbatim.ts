// Parsing loses what a double cannot hold. A relay therefore keeps each value's text beside it, under a symbol
// that object spread copies. After `{ ...value, extra }`, `stringify` reuses the text of all that did not change.
// A value that has a source must never be changed in place.
import { members } from './scan.js'
import type { JsonObject } from './values.js'

const SOURCE = Symbol.for('ferrule.source')

interface Source {
  value: unknown
  text: string
  parts?: Map<string | number, string>
}
type Sourced = { [SOURCE]?: Source; toJSON?: unknown }

/** Records that `value` is what `text` parses to. */
export function withSource<T extends object>(value: T, text: string): T {
  // Raw line breaks occur only between tokens, and would break newline framing.
  const line = text.includes('\n') || text.includes('\r') ? text.replace(/[\r\n]/g, ' ') : text
  ;(value as Sourced)[SOURCE] = { value, text: line }
  return value
}

/** Stands for finished, single-line JSON text as a whole `params` or `result`, or inside a `composed` value. */
export function rawJson(text: string): JsonObject {
  const source: Source = { value: undefined, text }
  source.value = { [SOURCE]: source }
  return source.value as JsonObject
}

const NO_SOURCE: Source = { value: undefined, text: '' }

/** Marks a new object whose members, at any depth, may have sources or be bigints. */
export function composed<T extends object>(value: T): T {
  ;(value as Sourced)[SOURCE] ??= NO_SOURCE
  return value
}

/** The text that `parent[key]` was parsed from, if that is known. */
function textOf(parent: object, key: string | number): string | undefined {
  const source = (parent as Sourced)[SOURCE]
  const unchanged = source && (source.value as JsonObject | undefined)?.[key] === (parent as JsonObject)[key]
  return unchanged ? partsOf(source).get(key) : undefined
}

/** `parent[key]`. An object or array takes its text along, to wherever it is placed. */
export function detach<T extends object, K extends keyof T & (string | number)>(parent: T, key: K): T[K] {
  const value = parent[key]
  if (typeof value !== 'object' || value === null || (value as Sourced)[SOURCE]) return value
  const text = textOf(parent, key)
  return text === undefined ? value : withSource(value, text)
}

/** `stringify(parent[key])`, which is exact also for a bare number. */
export const stringifyMember = (parent: JsonObject, key: string): string =>
  textOf(parent, key) ?? stringify(parent[key])

function partsOf(source: Source): Map<string | number, string> {
  source.parts ??= members(source.text)
  return source.parts
}

function write(value: unknown, inherited: Source | undefined): string | undefined {
  if (inherited && inherited.value === value) return inherited.text
  if (typeof value === 'bigint') return String(value)
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const own = (value as Sourced)[SOURCE]
  const source = own && own !== NO_SOURCE ? own : inherited
  if (source?.value === value) return source.text
  if (typeof (value as Sourced).toJSON === 'function') return JSON.stringify(value)

  const original = source?.value as Record<string | number, unknown> | undefined
  const parts = source && typeof original === 'object' && original !== null ? partsOf(source) : undefined
  const part = (key: string | number): Source | undefined => {
    const text = parts?.get(key)
    return text === undefined ? undefined : { value: original?.[key], text }
  }
  let text = ''
  if (Array.isArray(value)) {
    // An item that a filter has shifted is found by identity.
    const places = Array.isArray(original) && new Map(original.map((item, index) => [item, index]))
    for (const [index, item] of value.entries()) {
      const place = (places && original[index] !== item ? places.get(item) : undefined) ?? index
      text += (index ? ',' : '') + (write(item, part(place)) ?? 'null')
    }
    return `[${text}]`
  }
  for (const key of Object.keys(value)) {
    const member = write((value as JsonObject)[key], part(key))
    if (member !== undefined) text += `${text && ','}${JSON.stringify(key)}:${member}`
  }
  return `{${text}}`
}

/** `JSON.stringify`, which reuses the recorded text of whatever has not changed. */
export function stringify(value: unknown): string {
  return ((value as Sourced | null | undefined)?.[SOURCE] ? write(value, undefined) : JSON.stringify(value)) ?? 'null'
}
