import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { exceedsDepth, members, textAt } from './scan.js'

const tricky = fc.string({ unit: fc.constantFrom(...'"\\{}[],: a\n\u2028😀') })
const { value } = fc.letrec<{ value: unknown; container: unknown }>((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.oneof(tricky, fc.double(), fc.boolean(), fc.constant(null)), tie('container')),
  container: fc.oneof(fc.array(tie('value'), { maxLength: 4 }), fc.dictionary(tricky, tie('value'), { maxKeys: 4 })),
}))
const json = fc.tuple(value, fc.constantFrom('', ' ', '\t\r')).map(([each, gap]) => JSON.stringify(each, null, gap))

const entriesOf = (parsed: unknown): [unknown, unknown][] =>
  Array.isArray(parsed) ? [...parsed.entries()] : typeof parsed === 'object' ? Object.entries(parsed ?? {}) : []

const depthOf = (parsed: unknown): number =>
  typeof parsed === 'object' && parsed ? 1 + Math.max(0, ...Object.values(parsed).map(depthOf)) : 0

test('members agrees with JSON.parse', () => {
  fc.assert(
    fc.property(json, (text) => {
      const found = [...members(text)].map(([key, part]) => [key, JSON.parse(part)] as const)
      expect(new Map(found)).toEqual(new Map(entriesOf(JSON.parse(text))))
    }),
    { numRuns: 500 },
  )
})

test('the last of a repeated key wins, however it is spelt', () => {
  expect(textAt('{"id":1,"\\u0069d":{"a":[0, 2.50 ]}}', 'id', 'a', 1)).toBe('2.50')
  expect(textAt('{"a":1}', 'b', 'c')).toBeUndefined()
})

test('exceedsDepth agrees with the depth of the parsed value', () => {
  fc.assert(
    fc.property(json, fc.nat(5), (text, limit) => {
      expect(exceedsDepth(text, limit)).toBe(depthOf(JSON.parse(text)) > limit)
    }),
    { numRuns: 500 },
  )
})

test('broken text never throws, and yields only parts of itself', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'"\\{}[],:u1 '), maxLength: 40, size: 'max' }), (text) => {
      exceedsDepth(text, 1)
      for (const part of members(text).values()) expect(text).toContain(part)
    }),
    { numRuns: 1000 },
  )
})
