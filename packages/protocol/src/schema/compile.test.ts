import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import Ajv from 'ajv'
import Ajv2020 from 'ajv/dist/2020.js'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compileSchema, describeIssues } from '../schema.js'

const DRAFT7 = 'http://json-schema.org/draft-07/schema#'
const explain = (schema: any, value: unknown) => describeIssues(compileSchema(schema)(value) ?? [])
const range = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index))
const nest = (depth: number, wrap: (inner: any) => any, leaf: any) => range(depth, () => 0).reduce(wrap, leaf)
const refusal = (text: string) =>
  expect.objectContaining({ code: 'invalid_schema', message: expect.stringContaining(text) })

describe('messages', () => {
  const circle = { type: 'object', properties: { kind: { const: 'circle' }, r: { type: 'number' } }, required: ['r'] }
  const square = { type: 'object', properties: { kind: { enum: ['square'] } }, required: ['side'] }
  test.each([
    [
      { properties: { items: { items: { properties: { price: { type: 'number' } } } } }, required: ['name'] },
      { items: [{ price: '3' }] },
      'name: is required; items[0].price: expected number, got string',
    ],
    [{ enum: ['asc', 'desc'] }, 'up', 'expected "asc" or "desc"'],
    [{ type: 'integer' }, 1.5, 'expected integer, got number'],
    [{ type: 'number' }, NaN, 'expected number, got no JSON value'],
    [{ minimum: 1 }, 0, 'expected at least 1'],
    [{ maxLength: 1 }, '😀😀', 'expected at most 1 characters, got 2'],
    [{ uniqueItems: true }, [{ a: 1, b: 2 }, 1, { b: 2, a: 1 }], '[2]: expected unique items, but this repeats item 0'],
    [
      { properties: { text: {}, lang: {} }, additionalProperties: false },
      { 'te\nxt': 1 },
      '["te\\nxt"]: is not a known property, expected "text" or "lang"',
    ],
    [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, 1, 'expected string or null, got number'],
    [{ anyOf: [{ type: 'null' }, circle] }, { r: 'x' }, 'r: expected number, got string'],
    [{ oneOf: [circle, square] }, { kind: 'square' }, 'side: is required'],
    [{ anyOf: [{ type: 'null' }, { oneOf: [circle, square] }] }, { kind: 'x' }, 'kind: expected "circle" or "square"'],
    [
      { anyOf: [{ required: ['a', 'b'] }, { required: ['c'] }] },
      {},
      'must match one of 2 alternatives; the closest fails as follows; c: is required',
    ],
    [{ oneOf: [{}, {}] }, 1, 'must match exactly one alternative, but matches several'],
  ])('%j with %j', (schema, value, message) => expect(explain(schema, value)).toBe(message))

  test('are bounded in number and length, and never repeat a value', () => {
    const issues = compileSchema({ additionalProperties: { enum: range(1000, (index) => `choice ${index}`) } })(
      Object.fromEntries(range(1000, (index) => [`${index}`.padEnd(1000, 'k'), 'secret'])),
    )!
    expect(issues).toHaveLength(10)
    expect(describeIssues(issues).length).toBeLessThan(5000)
    expect(describeIssues(issues)).not.toContain('secret')
    expect(describeIssues([...issues, ...issues])).toMatch(/; and 10 more$/)
  })
})

test('a value is judged as the JSON that it will become', () => {
  const schema = { properties: { a: { type: 'string' } }, additionalProperties: false }
  expect(explain(schema, { a: undefined, b: undefined })).toBe('')
  expect(explain({ required: ['a', 'toString'] }, { a: undefined })).toBe('a: is required; toString: is required')
  expect(explain({ multipleOf: 0.01 }, 0.07)).toBe('')
  expect(explain({ multipleOf: 0.01 }, 0.075)).toBe('expected a multiple of 0.01')
})

test('M2: draft-07 is validated as draft-07, and no declaration means 2020-12', () => {
  const beside = { definitions: { n: { type: 'number' } }, $ref: '#/definitions/n', minimum: 5 }
  expect(explain({ $schema: DRAFT7, ...beside }, 1)).toBe('')
  expect(explain(beside, 1)).toBe('expected at least 5')
  expect(explain({ $schema: DRAFT7, items: [{}], additionalItems: false }, [1, 2])).toBe('[1]: is not allowed')
  expect(explain({ prefixItems: [{}], items: false }, [1, 2])).toBe('[1]: is not allowed')
  expect(() => compileSchema({ $schema: 'http://json-schema.org/draft-04/schema#' })).toThrow(
    refusal('expected the dialect 2020-12 or draft-07, got "http://json-schema.org/draft-04/schema#"'),
  )
})

test.each([
  [{ properties: { a: { $ref: '#/$defs/gone' } } }, '"#/properties/a/$ref": "#/$defs/gone" points at nothing'],
  [{ $ref: '#/constructor' }, 'points at nothing'],
  [{ $ref: '#nowhere' }, 'points at nothing'],
  [{ $ref: '#/%' }, '"#/$ref"'],
  [{ $ref: 'other.json' }, 'another document'],
  [{ items: { type: 'text' } }, '"#/items/type": expected "null" or'],
  [{ type: [] }, '"#/type"'],
  [{ items: [{}] }, '"#/items": expected a schema'],
  [{ properties: { a: { required: true } } }, '"#/properties/a/required": expected an array of strings'],
  [{ properties: { a: 'string' } }, '"#/properties/a": expected a schema'],
  [{ anyOf: [] }, '"#/anyOf"'],
  [{ minLength: -1 }, '"#/minLength"'],
  [{ multipleOf: 0 }, '"#/multipleOf"'],
  [{ dependentRequired: { a: {} } }, '"#/dependentRequired"'],
  [{ pattern: '(' }, '"#/pattern"'],
  [{ patternProperties: { '(a)\\1': {} } }, 'backreferences and inline flags are not supported'],
  [{ pattern: '(?i:a)' }, '"#/pattern"'],
  [{ $ref: '#' }, 'refers to itself'],
  [{ $defs: { a: { anyOf: [{ $ref: '#/$defs/b' }] }, b: { not: { $ref: '#/$defs/a' } } } }, 'refers to itself'],
  [null, 'expected a schema'],
])('M1: %j is refused, naming the place', (schema, text) => {
  expect(() => compileSchema(schema as any)).toThrow(refusal(text))
})

test('M1: a network $ref is refused and never fetched', async () => {
  const requested: unknown[] = []
  const server = createServer((request, response) => response.end(`${requested.push(request.url)}`))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  try {
    expect(() => compileSchema({ $ref: `${origin}/schema.json` })).toThrow(refusal('never fetched'))
    await (await fetch(`${origin}/later`)).text()
    expect(requested).toEqual(['/later'])
  } finally {
    server.close().closeAllConnections()
  }
})

describe('bounds', () => {
  test.each([
    ['depth', nest(200, (items) => ({ items }), {}), 'nested over 128'],
    ['count', { anyOf: range(10_001, () => ({})) }, 'over 10000 subschemas'],
    ['text', { description: 'x'.repeat(1e6) }, 'over 1000000 characters'],
    ['pattern size', { pattern: '((a{99}){99}){99}' }, 'patterns are too large'],
  ])('B5: a schema past the limit on %s is refused', (_, schema, text) => {
    expect(() => compileSchema(schema)).toThrow(refusal(text))
  })

  test.each(['allOf', 'anyOf', 'oneOf'])('B5: an exponential %s runs out of budget, and leaves no trace', (keyword) => {
    const level = (index: number) => ({ [keyword]: range(2, () => ({ $ref: `#/$defs/${index - 1}` })) })
    const $defs = { ...range(60, (index) => (index ? level(index) : keyword === 'allOf')) }
    expect(explain({ $defs, properties: { a: { $ref: '#/$defs/59' } } }, { a: 1 })).toMatch(/^takes too much work/)
    expect(compileSchema({ type: 'string' })(1)).toEqual([{ path: [], message: 'expected string, got number' }])
  })

  test('B5: a value too deep for the stack is an issue, not a crash', () => {
    const validate = compileSchema({ items: { $ref: '#' } })
    expect(validate(nest(256, (inner) => [inner], []))).toBeUndefined()
    expect(validate(nest(100_000, (inner) => [inner], []))?.[0]?.message).toMatch(/too much work/)
  })

  test('B5: large honest values pass, and their one fault is found', () => {
    const properties = { id: { type: 'integer' }, name: { pattern: '^n\\d+$' } }
    const validate = compileSchema({ uniqueItems: true, items: { properties, unevaluatedProperties: false } })
    const rows = range<object>(40_000, (id) => ({ id, name: `n${id}` }))
    expect(validate(rows)).toBeUndefined()
    expect(validate([...rows, { id: 'x' }])?.[0]?.path).toEqual([40_000, 'id'])
  })

  test('long items are compared in full', () => {
    const [a, b] = ['a', 'b'].map((middle) => `${'x'.repeat(9000)}${middle}${'x'.repeat(9000)}`)
    expect(explain({ uniqueItems: true }, [a, b, `${a}!`])).toBe('')
    expect(explain({ uniqueItems: true }, [a, b, b])).toBe('[2]: expected unique items, but this repeats item 1')
  })

  test('B5: a recursive union stays linear when its tag comes last', () => {
    const operation = (op: string) => ({ properties: { of: { $ref: '#' }, op: { const: op } }, type: 'object' })
    const validate = compileSchema({ oneOf: [{ type: 'number' }, ...['neg', 'abs', 'sin'].map(operation)] })
    expect(validate(nest(100, (of) => ({ of, op: 'sin' }), 1))).toBeUndefined()
    expect(validate(nest(100, (of) => ({ of, op: 'sin' }), 'x'))).toEqual([
      { path: range(100, () => 'of'), message: 'expected number or object, got string' },
    ])
  })
})

test('P3: the built validator runs with code generation disabled', () => {
  const program = `import { compileSchema } from '@ferrule/protocol/schema'
    const validate = compileSchema({ items: { pattern: '^a+$' } })
    console.log(JSON.stringify([validate(['a']), validate(['b'])[0].path]))`
  const flags = ['--disallow-code-generation-from-strings', '--input-type=module', '-e', program]
  expect(execFileSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: 'utf8' })).toBe('[null,[0]]\n')
})

describe.each([
  ['2020-12', new Ajv2020({ strict: false, validateSchema: false }), {}],
  ['draft-07', new Ajv({ strict: false, validateSchema: false }), { $schema: DRAFT7 }],
])('%s', (dialect, ajv, declaration) => {
  // Ajv's own code for tracking evaluated properties throws on some schemas. The official suite covers that part.
  ajv.opts.unevaluated = false
  const key = fc.constantFrom('a', 'b', 'ab')
  const small = fc.nat(3)
  const names = fc.uniqueArray(key)
  const map = <T>(of: fc.Arbitrary<T>) => fc.dictionary(key, of, { noNullPrototype: true })
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, true, false, 0, 1, 2, 1.5, -3, '', 'a', 'ab', '1', '😀😀'),
      fc.array(tie('value'), { maxLength: 3 }),
      map(tie('value')),
    ),
  }))
  const type = fc.constantFrom('null', 'boolean', 'string', 'array', 'object', 'integer', 'number')
  const { schema } = fc.letrec<{ schema: any }>((tie) => {
    const sub = tie('schema')
    const list = fc.array(sub, { minLength: 1, maxLength: 3 })
    const each = (keywords: string, of: fc.Arbitrary<unknown>) =>
      keywords.split(' ').map((keyword) => of.map((operand) => ({ [keyword]: operand })))
    const leaves = fc.oneof(
      ...each('type', fc.oneof(type, fc.uniqueArray(type, { minLength: 1 }))),
      ...each('const', value),
      ...each('enum', fc.array(value, { minLength: 1, maxLength: 3 })),
      ...each('minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength', small),
      ...each('minItems maxItems minProperties maxProperties', small),
      ...each('multipleOf', fc.constantFrom(0.5, 2)),
      ...each('pattern', fc.constantFrom('^a', 'b$', '^.{2}$')),
      ...each('uniqueItems', fc.boolean()),
      ...each('required', names),
    )
    const applicators = fc.oneof(
      ...each('items additionalProperties propertyNames not', sub),
      ...each('allOf anyOf oneOf', list),
      ...each('properties patternProperties', map(sub)),
      fc.record({ if: sub, else: sub }),
      fc.tuple(sub, sub).map(([when, then]) => ({ if: when, then })),
      ...(dialect === 'draft-07'
        ? [fc.record({ items: list, additionalItems: sub }), ...each('dependencies', map(fc.oneof(sub, names)))]
        : [
            ...each('prefixItems', list),
            ...each('dependentRequired', map(names)),
            ...each('dependentSchemas', map(sub)),
          ]),
    )
    const merged = (of: fc.Arbitrary<object>) =>
      fc.array(of, { minLength: 1, maxLength: 3 }).map((parts) => Object.assign({}, ...parts))
    return {
      schema: fc.oneof({ maxDepth: 3 }, merged(leaves), fc.boolean(), {
        weight: 4,
        arbitrary: merged(fc.oneof(leaves, applicators)),
      }),
    }
  })

  test('agrees with Ajv', () => {
    const agree = (inner: unknown, values: unknown[]) => {
      const root = { ...declaration, definitions: { inner }, allOf: [{ $ref: '#/definitions/inner' }] }
      const [ours, theirs] = [compileSchema(root), ajv.compile(root)]
      for (const instance of values) {
        const issues = ours(instance)
        expect(issues === undefined).toBe(theirs(instance))
        if (issues) expect(describeIssues(issues)).toMatch(/^(?!.*undefined)./)
      }
    }
    fc.assert(fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), agree), {
      numRuns: 250,
    })
  })
})
