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
  places?: Map<unknown, number>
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

/** A copy of the top level that has no text, for someone who may change it in place. */
export function withoutSource<T extends object>(value: T): T {
  return SOURCE in value ? (Object.fromEntries(Object.entries(value)) as T) : value
}

/** What stood in the place of `member` in the source. An item that a filter has shifted is found by identity. */
function partOf(source: Source | undefined, key: string | number, member: unknown): Source | undefined {
  const original = source?.value as Record<string | number, unknown> | undefined
  if (!source || typeof original !== 'object' || original === null) return undefined
  let place = key
  if (Array.isArray(original) && typeof key === 'number' && original[key] !== member) {
    source.places ??= new Map(original.map((item, index) => [item, index]))
    place = source.places.get(member) ?? key
  }
  source.parts ??= members(source.text)
  const text = source.parts.get(place)
  return text === undefined ? undefined : { value: original[place], text }
}

/** `parent[key]`. An object or array takes its text along, to wherever it is placed. One that was changed is copied. */
export function detach<T extends object, K extends keyof T & (string | number)>(parent: T, key: K): T[K] {
  const value = parent[key] as T[K] & Sourced
  if (typeof value !== 'object' || value === null || value[SOURCE] || typeof value.toJSON === 'function') return value
  const part = partOf((parent as Sourced)[SOURCE], key, value)
  if (!part) return value
  const own = part.value === value ? value : Array.isArray(value) ? [...value] : { ...value }
  return Object.assign(own, { [SOURCE]: part }) as T[K]
}

/** `parent[key]`. If that is an array, each item takes its text along. */
export function detachItems(parent: JsonObject, key: string): unknown {
  const items = detach(parent, key)
  return Array.isArray(items) ? items.map((_, at) => detach(items, at)) : items
}

/** `stringify(parent[key])`, which is exact also for a bare number. */
export function stringifyMember(parent: object, key: string | number): string {
  const value = (parent as JsonObject)[key]
  const part = partOf((parent as Sourced)[SOURCE], key, value)
  return part ? (write(value, part) ?? 'null') : stringify(value)
}

function write(value: unknown, inherited: Source | undefined): string | undefined {
  if (inherited && inherited.value === value) return inherited.text
  if (typeof value === 'bigint') return String(value)
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const own = (value as Sourced)[SOURCE]
  const source = own && own !== NO_SOURCE ? own : inherited
  if (source?.value === value) return source.text
  if (typeof (value as Sourced).toJSON === 'function') return JSON.stringify(value)

  let text = ''
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      text += (index ? ',' : '') + (write(item, partOf(source, index, item)) ?? 'null')
    return `[${text}]`
  }
  for (const key of Object.keys(value)) {
    const item = (value as JsonObject)[key]
    const member = write(item, partOf(source, key, item))
    if (member !== undefined) text += `${text && ','}${JSON.stringify(key)}:${member}`
  }
  return `{${text}}`
}

/** `JSON.stringify`, which reuses the recorded text of whatever has not changed. */
export function stringify(value: unknown): string {
  return ((value as Sourced | null | undefined)?.[SOURCE] ? write(value, undefined) : JSON.stringify(value)) ?? 'null'
}
