import { convertSchema, type SchemaDialect } from '@ferrule/client/providers'
import { Ajv2020 } from 'ajv/dist/2020.js'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const DIALECTS: SchemaDialect[] = ['openai', 'openai-strict', 'anthropic', 'gemini']
const ajv = new Ajv2020({ strict: false, validateFormats: false })
const string = { type: 'string' }
const object = (properties: object, ...required: string[]) => ({ type: 'object', properties, required })

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}
const convert = (schema: any, dialect: SchemaDialect): any => convertSchema(frozen(schema), dialect)

test.each(DIALECTS)('L3: a top-level union becomes one object for %s, and the loss is reported', (dialect) => {
  const { schema, lost } = convert(
    {
      ...object({ note: string }),
      oneOf: [{ $ref: '#/$defs/ById' }, object({ by: { const: 'name' }, name: string }, 'by', 'name')],
      $defs: { ById: object({ by: { const: 'id' }, id: string }, 'by', 'id') },
    },
    dialect,
  )
  expect(Object.keys(schema.properties)).toEqual(['note', 'by', 'id', 'name'])
  expect(Object.keys(schema).filter((keyword) => keyword.endsWith('Of'))).toEqual([])
  expect(schema.description).toBe('Give exactly one of: {by: "id", id} | {by: "name", name}.')
  expect(lost).toEqual([expect.stringContaining('"oneOf"')])
  const rest = { note: '', id: '', name: '' }
  expect(['id', 'name', 'age'].map((by) => ajv.validate(schema, { ...rest, by }))).toEqual([true, true, false])
  expect(ajv.validate(schema, rest)).toBe(false)
})

test('L3: allOf is merged without loss, and anyOf over required fields is put in words', () => {
  const all = convert({ type: 'object', allOf: [object({ a: string }, 'a'), object({ b: string }, 'b')] }, 'anthropic')
  expect([all.schema, all.lost]).toEqual([object({ a: string, b: string }, 'a', 'b'), []])
  const any = { ...object({ a: string, b: string }), anyOf: [{ required: ['a'] }, { required: ['b'] }] }
  expect(convert(any, 'anthropic').schema).toMatchObject({
    required: [],
    description: 'Give at least one of: {a} | {b}.',
  })
})

test('parameters that Anthropic cannot name are renamed, and get their names back', () => {
  const source = object({ $top: string, _top: string, x: { $ref: '#/properties/$top' } }, '$top')
  const { schema, restore } = convert(source, 'anthropic')
  expect([Object.keys(schema.properties), schema.required]).toEqual([['_top_2', '_top', 'x'], ['_top_2']])
  expect(restore({ _top_2: 'a', _top: 'b' })).toEqual({ $top: 'a', _top: 'b' })
  expect(ajv.validate(schema, { _top_2: 'a', x: 1 })).toBe(false)
})

test('L4: missing properties and items are filled at every depth, and unused definitions go', () => {
  const source = {
    type: 'object',
    properties: { a: { type: 'array', items: { anyOf: [{ type: 'object' }, { $ref: '#/definitions/List' }] } } },
    definitions: { List: { type: ['array', 'null'] }, Unused: string },
  }
  expect(convert(source, 'openai')).toMatchObject({ strict: false, lost: [] })
  expect(convert(source, 'openai').schema).toEqual({
    type: 'object',
    properties: {
      a: { type: 'array', items: { anyOf: [{ type: 'object', properties: {} }, { $ref: '#/$defs/List_0' }] } },
    },
    $defs: { List_0: { type: ['array', 'null'], items: {} } },
  })
  expect(convert({ type: 'object' }, 'openai').schema).toEqual({ type: 'object', properties: {} })
})

test('L4: strict mode requires every field, and only the nulls that stand for omissions are removed', () => {
  const nullable = { type: ['string', 'null'] }
  const steps = {
    type: 'array',
    items: {
      oneOf: [
        object({ kind: { const: 'get' }, value: string }, 'kind'),
        object({ kind: { const: 'set' }, value: nullable }, 'kind', 'value'),
      ],
    },
  }
  const source = object({ steps, mode: { enum: ['a'] }, cursor: { ...nullable, default: null } }, 'steps')
  const { schema, strict, restore } = convert(source, 'openai-strict')
  expect(strict).toBe(true)
  expect(schema).toMatchObject({ required: ['steps', 'mode', 'cursor'], additionalProperties: false })
  const sent = { steps: ['get', 'set'].map((kind) => ({ kind, value: null })), mode: null, cursor: null }
  expect(ajv.validate(schema, sent)).toBe(true)
  expect(restore(sent)).toEqual({ steps: [{ kind: 'get' }, { kind: 'set', value: null }] })
})

test('L4: an optional enum whose type alone allows null can still be omitted in strict mode', () => {
  const source = object({ a: { type: ['string', 'null'], enum: ['x'], default: null } })
  const { schema, restore } = convert(source, 'openai-strict')
  expect([ajv.validate(schema, { a: null }), restore({ a: null })]).toEqual([true, {}])
})

const nested = (depth: number): object => (depth === 0 ? string : object({ a: nested(depth - 1) }))

test.each([
  ['free-form keys', { type: 'object' }],
  ['free-form keys', { ...object({ a: string }), additionalProperties: string }],
  ['any type', {}],
  ['any type', { type: 'array' }],
  ['either null or omitted', { type: ['string', 'null'] }],
  ['prefixItems', { type: 'array', items: [string] }],
  ['10 levels', nested(10)],
  ['1000 enum values', { enum: Array.from({ length: 1001 }, (_, at) => at) }],
  ['free-form keys', { $ref: '#' }],
])('L4: strict mode is not used with %s', (reason, value) => {
  const { schema, strict, lost, restore } = convert(object({ value }), 'openai-strict')
  expect([strict, lost[0]]).toEqual([false, expect.stringContaining(reason)])
  expect(schema).toEqual(convert(object({ value }), 'openai').schema)
  expect(restore({ value: null })).toEqual({ value: null })
})

test('L5: references are inlined, cycles are cut, and unsupported keywords become words', () => {
  const { schema, lost } = convert(
    {
      $schema: 'http://json-schema.org/draft-07/schema#',
      ...object({ tree: { $ref: '#/$defs/a~1b', description: 'Root' }, format: { ...string, format: 'uri' } }),
      $defs: { 'a/b': object({ next: { $ref: '#/$defs/a~1b' } }) },
    },
    'gemini',
  )
  expect(schema.properties).toEqual({
    tree: { ...object({ next: object({ next: { type: 'object', properties: {} } }) }), description: 'Root' },
    format: { ...string, description: '(format: "uri")' },
  })
  expect(JSON.stringify(schema)).not.toContain('$')
  expect(lost).toEqual([expect.stringContaining('recursive'), expect.stringContaining('"format"')])
})

test('L5: references that multiply are refused for Gemini, and stay references elsewhere', () => {
  const next = (at: number) => ({ $ref: `#/$defs/${at + 1}` })
  const $defs = Array.from({ length: 26 }, (_, at) => (at < 25 ? object({ a: next(at), b: next(at) }) : string))
  const source = { ...object({ a: next(0) }), $defs: { ...$defs } }
  expect(() => convert(source, 'gemini')).toThrow('500000 characters')
  expect(Object.keys(convert(source, 'openai-strict').schema.$defs)).toHaveLength(25)
  expect(() => convert(nested(100), 'anthropic')).toThrow('64 deep')
})

test('older drafts and OpenAPI are rewritten as 2020-12', () => {
  const source = object({
    a: { type: 'number', minimum: 1, exclusiveMinimum: true, nullable: true, required: true },
    b: { type: 'any', pattern: '(' },
  })
  expect(convert(source, 'anthropic').schema.properties).toEqual({
    a: { type: ['number', 'null'], minimum: 1, exclusiveMinimum: 1 },
    b: {},
  })
})

test('a parameter named __proto__ stays a parameter', () => {
  for (const dialect of DIALECTS) {
    const { schema, restore } = convert(object({ ['__proto__']: string, $x: string }), dialect)
    expect(Object.keys(schema.properties)).toContain('__proto__')
    expect(JSON.stringify(restore({ ['__proto__']: 'a' }))).toBe('{"__proto__":"a"}')
  }
})

const { schema: anySchema } = fc.letrec((tie) => {
  const child = fc.oneof({ maxDepth: 2 }, fc.constantFrom(string, true, false, null, { const: 1 }), tie('schema'))
  const name = fc.constantFrom('a', 'b', '$c')
  const list = fc.array(child, { maxLength: 2 })
  const shapes = {
    type: fc.constantFrom('object', 'array', 'string', ['object', 'null'], 'float', []),
    properties: fc.dictionary(name, child, { maxKeys: 2 }),
    required: fc.oneof(fc.array(name), fc.boolean()),
    items: fc.oneof(child, list),
    additionalProperties: child,
    allOf: list,
    anyOf: list,
    oneOf: list,
    $ref: fc.constantFrom('#', '#/properties/a', '#/anyOf/0', '#/%'),
    enum: fc.array(fc.constantFrom('x', 1, null, {})),
    minimum: fc.constantFrom(1, '1'),
  }
  const keyword = fc.oneof(...Object.entries(shapes).map(([key, value]) => fc.tuple(fc.constant(key), value)))
  return { schema: fc.array(keyword, { maxLength: 4 }).map(Object.fromEntries) }
})

function* nodesOf(schema: any): Generator<any> {
  if (typeof schema !== 'object') return
  yield schema
  const { properties = {}, $defs = {}, items, additionalProperties, allOf, anyOf, oneOf, prefixItems } = schema
  const children = [Object.values(properties), Object.values($defs), items, additionalProperties, allOf, anyOf, oneOf]
  for (const child of [...children, prefixItems].flat()) yield* nodesOf(child)
}

test.each(DIALECTS)('any schema, however malformed, is refused or meets the rules of %s', (dialect) => {
  const check = (source: unknown) => {
    let converted
    try {
      converted = convert(source, dialect)
    } catch (error: any) {
      return void expect(error.code).toBe('schema_unconvertible')
    }
    const { schema, strict } = converted
    expect(ajv.validateSchema(schema), ajv.errorsText()).toBe(true)
    expect(Object.keys(schema).filter((key) => /Of$|^(enum|not|\$ref)$/.test(key))).toEqual([])
    for (const node of nodesOf(schema)) {
      const types = [node.type].flat()
      if (types.includes('object')) expect(node.properties).toBeDefined()
      if (types.includes('array')) expect(node.items).toBeDefined()
      if (node.$ref) expect(schema.$defs[node.$ref.slice('#/$defs/'.length)]).toBeDefined()
      if (strict || dialect === 'gemini') expect(node.$ref ?? node.allOf ?? node.oneOf ?? node.const).toBeUndefined()
      if (strict) expect(node.type ?? node.anyOf).toBeDefined()
      if (strict && types.includes('object')) {
        expect(node).toMatchObject({ required: Object.keys(node.properties), additionalProperties: false })
      }
    }
  }
  fc.assert(fc.property(anySchema, check), { numRuns: 300 })
})
