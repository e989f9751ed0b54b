import { toStandardJsonSchema } from '@valibot/to-json-schema'
import { type } from 'arktype'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { z } from 'zod'
import * as mini from 'zod/mini'
import { z as z3 } from 'zod/v3'
import { createChecker, withJsonSchema } from '../schema.js'

const list = { type: 'object', properties: { list: { type: 'array', items: { type: 'string' } } }, required: ['list'] }
const refusal = (text: RegExp) =>
  expect.objectContaining({ code: 'invalid_schema', message: expect.stringMatching(text) })

test.each([
  ['Zod 4', z.object({ list: z.array(z.string()) })],
  ['Valibot', toStandardJsonSchema(v.object({ list: v.array(v.string()) }))],
  ['ArkType', type({ list: 'string[]' })],
  ['Zod 3', withJsonSchema(z3.object({ list: z3.array(z3.string()) }), list)],
  ['bare Valibot', withJsonSchema(v.object({ list: v.array(v.string()) }), list)],
  ["Zod's converter", z.toJSONSchema(z.object({ list: z.array(z.string()) }))],
  ['JSON Schema', list],
])('%s publishes 2020-12 and checks without a promise', (_, schema) => {
  const checker = createChecker(schema, 'input')
  expect(checker.jsonSchema).toMatchObject(list)
  expect(checker.jsonSchema.$schema ?? '2020-12').toContain('2020-12')
  expect(checker.check({ list: ['a'] })).toMatchObject({ value: { list: ['a'] } })
  expect(checker.check({ list: ['a', 1] })).toStrictEqual({
    issues: [{ path: ['list', 1], message: expect.stringContaining('string') }],
  })
})

test('a plain schema is published as the very object given', () => {
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', ...list, 'x-own': { type: 'note' } }
  expect(createChecker(schema, 'output').jsonSchema).toBe(schema)
})

test('defaults apply, and each side has its own JSON Schema', () => {
  const schema = z.object({ limit: z.number().default(5) })
  expect(createChecker(schema, 'input').check({})).toEqual({ value: { limit: 5 } })
  expect(createChecker(schema, 'input').jsonSchema.required).toBeUndefined()
  expect(createChecker(schema, 'output').jsonSchema.required).toEqual(['limit'])
})

test('an asynchronous schema gives a promise', async () => {
  const { check } = createChecker(
    z.string().refine(async (name) => name !== 'root', 'is taken'),
    'input',
  )
  await expect(check('root')).resolves.toEqual({ issues: [{ path: [], message: 'is taken' }] })
  await expect(check('ada')).resolves.toEqual({ value: 'ada' })
})

test.each([
  ['Zod 3', z3.object({}), /4\.2 or later.*withJsonSchema/],
  ['zod/mini', mini.object({}), /zod\/mini.*withJsonSchema/],
  ['bare Valibot', v.object({}), /toStandardJsonSchema/],
  ['a date', z.object({ at: z.date() }), /input of this zod schema has no JSON Schema \(Date/],
  ['a Zod 4 shape', { text: z.string() }, /"#\/text".*raw shape/],
  ['a Zod 3 shape', { text: z3.string() }, /raw shape/],
  ['a zod/mini shape', { text: mini.string() }, /raw shape/],
  ['a Valibot shape', { type: v.string() }, /raw shape/],
  ['an ArkType shape', { text: type('string') }, /raw shape/],
  ['Zod within JSON Schema', { type: 'object', properties: { text: z.string() } }, /"#\/properties\/text"/],
  ['bare properties', { text: { type: 'string' } }, /"text" is not a JSON Schema keyword/],
  ['a malformed keyword', { type: 'text' }, /"#\/type"/],
  ['nothing', undefined, /got undefined/],
])('%s is refused with a remedy', (_, schema, message) => {
  expect(() => createChecker(schema as any, 'input')).toThrow(refusal(message))
})

test('JSON Schema that only resembles a raw shape is accepted', () => {
  const converted = { type: 'object', properties: { text: z.toJSONSchema(z.string()) } }
  for (const schema of [converted, { properties: { type: { type: 'string' } } }, { items: { type: 'string' } }])
    expect(createChecker(schema, 'input').check({})).toEqual({ value: {} })
})

test('withJsonSchema checks both of its arguments at once', () => {
  expect(() => withJsonSchema(list as any, list)).toThrow(refusal(/Standard Schema first/))
  expect(() => withJsonSchema(z3.string(), { type: 'text' })).toThrow(refusal(/"#\/type"/))
  expect(() => withJsonSchema(z3.string(), z.string() as any)).toThrow(refusal(/Standard Schema first/))
})
