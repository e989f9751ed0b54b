import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { compileSchema } from '../schema.js'

const { pattern } = fc.letrec<{ pattern: string; term: string }>((tie) => {
  const group = (...openings: string[]) =>
    fc.tuple(fc.constantFrom(...openings), tie('pattern')).map(([opening, inner]) => `${opening}${inner})`)
  const character = fc.constantFrom(
    ...String.raw`a b . \d \W [ab] [^a] [\]b] \p{L} 😀 \u{1F600} \ud83d\ude00 \x61 \.`.split(' '),
  )
  const quantifier = fc.constantFrom('', '', '', '*', '+', '?', '*?', '{2}', '{0}', '{0,2}', '{2,}', '{1,3}?')
  const repeated = (of: fc.Arbitrary<string>) => fc.tuple(of, quantifier).map((parts) => parts.join(''))
  const sequence = fc.array(tie('term'), { maxLength: 3 }).map((terms) => terms.join(''))
  return {
    term: fc.oneof(
      { maxDepth: 2 },
      { weight: 4, arbitrary: repeated(character) },
      fc.constantFrom('^', '$', '\\b', '\\B'),
      repeated(group('(', '(?:')),
      group('(?=', '(?!', '(?<=', '(?<!'),
    ),
    pattern: fc.array(sequence, { minLength: 1, maxLength: 2 }).map((choices) => choices.join('|')),
  }
})

test('a pattern matches exactly what RegExp matches', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'a', 'b', '1', '.', '\n', 'é', '😀'), maxLength: 6 })
  const agree = (inner: string, anchored: boolean, texts: string[]) => {
    const source = anchored ? `^(?<all>${inner})$` : inner
    const validate = compileSchema({ pattern: source })
    // Skipping whole characters keeps V8 from trying an empty match between the halves of a surrogate pair.
    const expected = new RegExp(`^[^]*?(?:${source})`, 'u')
    for (const each of texts) expect(!validate(each), JSON.stringify(each)).toBe(expected.test(each))
  }
  fc.assert(fc.property(pattern, fc.boolean(), fc.array(text, { minLength: 20, maxLength: 20 }), agree), {
    numRuns: 400,
  })
})

test.each([
  [z.email(), 'some.one@example.com', 'some..one@example.com'],
  [z.uuid(), '0b0e2a5c-58f1-4c0f-9d55-7f1d6f0e8a11', '0b0e2a5c'],
  [z.iso.datetime(), '2024-02-29T10:00:00Z', '2023-02-29T10:00:00Z'],
  [z.iso.duration(), 'P1DT2H', 'PT'],
  [z.ipv6(), '2001:db8::1', '2001:db8:::1'],
  [z.hostname(), 'a.example.com', '-a.example.com'],
  [z.emoji(), '😀', 'a'],
  [z.base64(), 'QUJD'.repeat(500_000), 'QUJ'],
])("Zod's pattern %# is understood", (schema, good, bad) => {
  const validate = compileSchema(z.toJSONSchema(schema))
  expect(validate(good)).toBeUndefined()
  expect(validate(bad)?.[0]?.message).toMatch(/^expected to match the pattern/)
})

test.each([
  ['^[\\w-.]+\\_{$', 'a-b._{', 'a b_{'],
  ['^[\\s\\S]{2,1000000}$', 'ab', 'a'],
])('%s is accepted', (source, good, bad) => {
  const validate = compileSchema({ pattern: source })
  expect([!validate(good), !validate(bad)]).toEqual([true, false])
})

// RegExp would need from minutes to centuries for each of these, so finishing is the proof.
test.each(['^(a+)+$', '^(a|aa)*$', '^(\\w+\\s?)*$', 'a*a*a*a*a*b', '^(?=(a*)*$)', '(?<=b(a*)*)!'])(
  'B5: %s gives its answer without backtracking',
  (source) => {
    const text = `${'a'.repeat(source.startsWith('(?<') ? 300 : 100_000)}!`
    expect(compileSchema({ pattern: source })(text)?.[0]?.message).toMatch(/^expected to match/)
  },
)

test('B5: lookaround that is quadratic runs out of budget', () => {
  expect(compileSchema({ pattern: '(?=.*x)' })('a'.repeat(50_000))?.[0]?.message).toMatch(/too much work/)
})

test('an octal escape of the older syntax is one character', () => {
  const validate = compileSchema({ pattern: '^a\\040*b$' })
  expect(['ab', 'a  b', 'a\x0040b'].map((text) => !validate(text))).toEqual([true, true, false])
})

test('a control escape with no letter is a backslash and a c', () => {
  const validate = compileSchema({ pattern: '^\\c?$' })
  expect(['\\', '\\c', ''].map((text) => !validate(text))).toEqual([true, true, false])
})

test('an escaped capital C begins no control escape', () => {
  const validate = compileSchema({ pattern: '^\\Cd?$' })
  expect(['C', 'Cd', ''].map((text) => !validate(text))).toEqual([true, true, false])
})
