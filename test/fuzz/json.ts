// JSON as text, with the spellings that JSON.stringify never writes.
import { mutateText, type Random } from './engine.js'

const NUMBERS =
  '0 -0 1 -1 7 1.0 1.50 1e2 1E+2 -2e-3 9007199254740991 9007199254740993 -9007199254740993 1e400 0.1234567890123456789012 123456789012345678901234567890'.split(
    ' ',
  )
const CHARACTERS = [...'a,:{}[] é😀\u2028\ufeff', '\\"', '\\\\', '\\n', '\\u0022', '\\ud800', '\\/', '\\"id\\":1', 'id']
const KEYS =
  'a b id \\u0069d method params result error code message data jsonrpc _meta 0 1 __proto__ toJSON length'.split(' ')
export const JSON_TOKENS = [
  ...'{}[]",:\\ \n\r\t-.e0',
  '"id":',
  '"method":"m",',
  '"result":',
  '"error":',
  'null',
  '{"a":',
  ...NUMBERS,
]

const space = (random: Random) => (random.oneIn(6) ? random.pick([' ', '\n', '\t', '\r\n', '  ']) : '')
const string = (random: Random) => `"${random.list(4, () => random.pick(CHARACTERS)).join('')}"`
const member = (random: Random, key: string, value: string) => `${space(random)}"${key}"${space(random)}:${value}`

export function jsonText(random: Random, depth: number, kind = random.below(depth > 0 ? 6 : 3)): string {
  const inner = () => jsonText(random, depth - 1)
  const text = [
    () => random.pick(NUMBERS),
    () => string(random),
    () => random.pick(['null', 'true', 'false', '"2.0"', '{}', '[ ]']),
    () => `[${random.list(4, inner)}]`,
    () => `{${random.list(4, () => member(random, random.pick(KEYS), inner()))}}`,
  ][Math.min(kind, 4)]!()
  return space(random) + text + space(random)
}

/** A request, notification, result or error, with its members in any order, and now and then one missing or twice. */
export function messageText(random: Random): string {
  const fields = [
    ['jsonrpc', '"2.0"'],
    ['id', jsonText(random, 0, random.pick([0, 0, 1, 2]))],
    ...random.pick([
      () => [
        ['method', string(random)],
        ['params', jsonText(random, 3, 3 + random.below(3))],
      ],
      () => [['result', jsonText(random, 3)]],
      () => [['error', `{"code":${random.pick(NUMBERS)},"message":${string(random)},"data":${jsonText(random, 2)}}`]],
    ])(),
    ...random.list(random.below(2), () => [random.pick(KEYS), jsonText(random, 1)]),
  ].filter(() => !random.oneIn(12))
  const shuffled = fields.map(([key, value]) => [random.below(100), member(random, key!, value!)] as const)
  return `{${shuffled.sort(([a], [b]) => a - b).map(([, text]) => text)}}`
}

const LEAF = /"(?:\\.|[^"\\])*"|-?\d[\d.eE+-]*|true|false|null/g

/** Mostly replaces one leaf with a new value, which keeps the text valid, and otherwise edits it blindly. */
export function mutateJson(text: string, other: string, random: Random): string {
  const leaves = [...text.matchAll(LEAF)]
  if (leaves.length === 0 || text.length > 4000 || random.oneIn(2)) return mutateText(text, other, JSON_TOKENS, random)
  const { index, 0: leaf } = random.pick(leaves)
  const end = index + leaf.length
  const isKey = /^\s*:/.test(text.slice(end))
  return text.slice(0, index) + (isKey ? `"${random.pick(KEYS)}"` : jsonText(random, 2)) + text.slice(end)
}

export function parsed(text: string): { value: any } | undefined {
  try {
    return { value: JSON.parse(text) }
  } catch {}
}

/** Parses valid JSON with each number as the string `#` and its spelling, which shows any digit that was lost. */
export const parseExactly = (text: string): any =>
  JSON.parse(text.replace(LEAF, (leaf) => (/^[-\d]/.test(leaf) ? `"#${leaf}"` : leaf)))

/** The deepest nesting in valid JSON, which counts members that a later one of the same name replaces. */
export function depthOf(text: string): number {
  let [depth, deepest] = [0, 0]
  for (const character of text.replace(LEAF, '')) {
    if ('[{'.includes(character)) deepest = Math.max(deepest, ++depth)
    else if (']}'.includes(character)) depth--
  }
  return deepest
}

/** Equality of JSON values. It leaves out symbols, under which sources are kept. */
export function same(a: any, b: any): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b
  const keys = Object.keys(a)
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false
  return keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]))
}
