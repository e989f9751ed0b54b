import { type JsonObject, ToolError } from '@ferrule/server'
import { parse as parseArray } from 'postgres-array'
import type { Table } from './engine.ts'

type Decode = (text: string) => unknown

const digitsOf = (text: string): string => text.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '')

/** A number that a double would change stays text. */
function number(text: string): number | string {
  const value = Number(text)
  return Number.isFinite(value) && digitsOf(String(value)) === digitsOf(text) ? value : text
}

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|::\w+|-?\d[\d.eE+-]*|NaN|-?Infinity/g

/** Also reads AGE's agtype, which is JSON with NaN, infinities and suffixes such as `::vertex`. */
const json: Decode = (text) =>
  JSON.parse(
    text.replace(JSON_TOKEN, (token) =>
      token[0] === '"' ? token : token[0] === ':' ? '' : JSON.stringify(number(token)),
    ),
  )

/** Parsing the request has already rounded a 64-bit id, so it would be stored as, or match, its neighbour. */
function exact(_: string, value: unknown): unknown {
  const size = typeof value === 'number' ? Math.abs(value) : 0
  if ((size >= 2 ** 53 && size <= 2 ** 64) || size === Infinity)
    throw new ToolError(`A number near ${value} cannot be read exactly from JSON. Send it as a string`)
  return value
}

/** JSON for what a caller sent. */
export const stringify = (value: unknown): string => JSON.stringify(value, exact)

/** AGE refuses an integer beyond 64 bits, and jsonb drops exponents, so such a number is given a fraction. */
export const toJson = (value: JsonObject): string =>
  stringify(value).replace(JSON_TOKEN, (token) =>
    Math.abs(Number(token)) >= 2 ** 63 ? `${Number(token).toLocaleString('en', { useGrouping: false })}.0` : token,
  )

/** Each type's oid, its array's oid, and how to read it. The rest, dates among them, stay as Postgres writes them. */
const TYPES: [number, number, Decode][] = [
  [16, 1000, (text) => text === 't'],
  [20, 1016, number],
  [21, 1005, Number],
  [23, 1007, Number],
  [700, 1021, number],
  [701, 1022, number],
  [1700, 1231, number],
  [114, 199, json],
  [3802, 3807, json],
  [19, 1003, String],
  [25, 1009, String],
  [1043, 1015, String],
  [2950, 2951, String],
]
const DECODERS = new Map<number, Decode>(
  TYPES.flatMap(([type, array, decode]): [number, Decode][] => [
    [type, decode],
    [array, (text) => parseArray(text, decode)],
  ]),
)

export interface Rows {
  columns: string[]
  rows: JsonObject[]
}

/** A repeated column name gets a suffix, so that no value is lost. It never takes another column's own name. */
export function decode(table: Table, agtype?: number, names = table.columns.map(({ name }) => name)): Rows {
  const own = new Set(names)
  const unique = new Set<string>()
  for (const name of names) {
    let free = name
    for (let count = 2; unique.has(free) || (free !== name && own.has(free)); count++) free = `${name}_${count}`
    unique.add(free)
  }
  const columns = [...unique]
  const decoders = table.columns.map(({ type }) => (type === agtype ? json : (DECODERS.get(type) ?? String)))
  const cell = (text: string | null | undefined, at: number) => (text == null ? null : decoders[at]?.(text))
  return {
    columns,
    rows: table.rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, cell(row[at], at)]))),
  }
}
