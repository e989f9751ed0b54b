import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { composed, detach, rawJson, stringify, stringifyMember, withSource } from './verbatim.js'

const parse = (text: string): any => withSource(JSON.parse(text), text)
const BIG = '12345678901234567891'

test('an untouched value is its own text, on one line', () => {
  expect(stringify(parse('{"a": 1.0,\r\n"b":"\\u0041\\n"}'))).toBe('{"a": 1.0,  "b":"\\u0041\\n"}')
})

test('a spread keeps the text of what it leaves alone', () => {
  const value = parse(`{"n":${BIG},"in":{"f":1.50,"x":1},"gone":1,"list":[1,${BIG},{"e":1e2}]}`)
  const edited = { ...value, in: composed({ ...value.in, x: 2 }), gone: undefined, list: value.list.slice(1) }
  expect(stringify(edited)).toBe(`{"n":${BIG},"in":{"f":1.50,"x":2},"list":[${BIG},{"e":1e2}]}`)
})

test('detached parts, raw text and bigints keep their text in a composed value', () => {
  const value = parse(`{"part":{"n":${BIG}},"n":${BIG}}`)
  const made = composed({ deep: [detach(value, 'part')], raw: rawJson('1.0'), id: 2n ** 64n, at: new Date(0) })
  expect(stringify(made)).toBe(
    `{"deep":[{"n":${BIG}}],"raw":1.0,"id":18446744073709551616,"at":"1970-01-01T00:00:00.000Z"}`,
  )
  expect(stringifyMember(value, 'n')).toBe(BIG)
  expect(stringifyMember({ ...value, n: 5 }, 'n')).toBe('5')
})

test('an item takes its text out of a list that was filtered', () => {
  const page = parse('{"items":[{"n":1.0},{"n":2.0}]}')
  const kept = Object.freeze(page.items.slice(1))
  expect(stringify(detach(detach({ ...page, items: kept }, 'items'), 0))).toBe('{"n":2.0}')
})

// Every number of a document is distinct, and is spelt as JSON.stringify would never spell it.
const SPELLINGS = ['.0', '.50', 'e0', '00000000000000000001']
const key = fc.constantFrom('a', 'b', '0', '', '"', 'toJSON', '__proto__')
const { tree } = fc.letrec<{ tree: string; node: string }>((tie) => ({
  node: fc.oneof({ maxDepth: 4 }, fc.constantFrom('#', '#', '#', '"s"', 'null'), tie('tree')),
  tree: fc.oneof(
    fc.array(tie('node'), { maxLength: 4 }).map((items) => `[${items.join(', ')}]`),
    fc
      .array(fc.tuple(key, tie('node')), { maxLength: 4 })
      .map((pairs) => `{${pairs.map(([name, node]) => `${JSON.stringify(name)} :${node}`).join(',\n')}}`),
  ),
}))
const edit = fc.record({
  path: fc.array(fc.nat(), { maxLength: 4 }),
  action: fc.constantFrom('set', 'remove', 'prepend', 'reverse'),
  key,
  put: fc.constantFrom<unknown>(-1, 'new', null, undefined, [-2], { z: -3 }),
})
type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never

/** Changes a copy. With `carry`, each object on the way takes its text along, so that it can be moved afterwards. */
function apply(node: any, { path, ...change }: Edit, carry: boolean): any {
  const keys = Array.isArray(node) ? [...node.keys()] : Object.keys(node)
  const at = keys[(path[0] ?? 0) % keys.length]!
  const isArray = Array.isArray(node)
  const put = (name: string | number, item: unknown) =>
    isArray ? node.map((old, index) => (index === name ? item : old)) : { ...node, [name]: item }
  if (path.length > 1 && typeof node[at] === 'object' && node[at] !== null && keys.length > 0) {
    return put(at, apply(carry ? detach(node, at) : node[at], { path: path.slice(1), ...change }, carry))
  }
  if (change.action === 'set') return put(isArray ? at : change.key, change.put)
  if (!isArray) return change.action === 'remove' ? put(at, undefined) : { [change.key]: change.put, ...node }
  if (change.action === 'remove') return node.filter((_, index) => index !== at)
  return change.action === 'reverse' ? [...node].reverse() : [change.put, ...node]
}

test('after any immutable edits, stringify equals JSON.stringify in value and keeps untouched number literals', () => {
  fc.assert(
    fc.property(tree, fc.array(edit, { maxLength: 5 }), fc.boolean(), (shape, edits, carry) => {
      const literals: string[] = []
      const text = `{"root":${shape}}`.replace(/#/g, () => {
        literals.push(`${literals.length + 1}${SPELLINGS[literals.length % SPELLINGS.length]}`)
        return literals.at(-1)!
      })
      const edited = edits.reduce(
        (value, each) => apply(value, { ...each, path: [0, ...each.path] }, carry),
        parse(text),
      )
      const written = stringify(edited)
      expect(written).not.toContain('\n')
      expect(JSON.parse(written)).toEqual(JSON.parse(JSON.stringify(edited)))
      // A copy that has also moved within its array cannot be traced to its text.
      const moves = edits.filter(({ action }) => action !== 'set').length
      if (moves > 0 && edits.length > 1) return
      const numbers = written.replace(/"(\\.|[^"\\])*"/g, '').match(/-?\d[\d.e+]*/g) ?? []
      expect(literals).toEqual(expect.arrayContaining(numbers.filter((number) => !number.startsWith('-'))))
    }),
    { numRuns: 1500 },
  )
})
