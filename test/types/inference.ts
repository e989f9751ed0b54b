// This file is compiled against the built declarations, and never run.
import { connect, type Tool } from '@ferrule/client'
import type { InferInput } from '@ferrule/protocol/schema'
import { createServer, defineMethod, type Infer, type Schema, StructuredResult, withJsonSchema } from '@ferrule/server'
import { z } from 'zod'
import { z as z3 } from 'zod/v3'

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
type Proof<A, B> = Same<A, B> extends true ? [] : [never]
type Json = Record<string, unknown>
declare function infers<Expected>(): <const S extends Schema>(schema: S, ...proof: Proof<Infer<S>, Expected>) => void
declare function is<Expected>(): <Actual>(value: Actual, ...proof: Proof<Actual, Expected>) => string

// @ts-expect-error The proof can fail.
infers<string>()({ type: 'number' })
// @ts-expect-error `any` proves nothing.
is<string>()(JSON.parse(''))

infers<{ a: string; b?: number[] }>()({
  type: 'object',
  properties: { a: { type: 'string' }, b: { type: 'array', items: { type: 'integer' } } },
  required: ['a'],
})
infers<'x' | 1>()({ enum: ['x', 1] })
infers<'x' | null>()({ anyOf: [{ const: 'x' }, { type: 'null' }] })
infers<boolean | null>()({ type: ['boolean', 'null'] })
infers<Record<string, number>>()({ type: 'object', additionalProperties: { type: 'number' } })
infers<{ a?: unknown }>()({ type: 'object', properties: { a: { $ref: '#' } }, required: [] as string[] })
infers<{ a: unknown }>()({ type: 'object', properties: {}, required: ['a'] })
infers<unknown[]>()({ type: 'array', prefixItems: [{}], items: { type: 'string' } })
infers<Json>()({ type: 'object' })
infers<Json>()({} as Json)
infers<Json>()({ type: 'object' as string })
infers<number>()(withJsonSchema(z3.string().transform(Number), {}))
is<number | undefined>()(0 as InferInput<z.ZodDefault<z.ZodNumber>>)

const server = createServer({ name: 'types', version: '1' })
const Count = z.object({ n: z.number().default(1) })
const Name = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] } as const

server.tool('zod', { input: Count }, (args) => is<{ n: number }>()(args))
server.tool('json', { input: { type: 'object', properties: { on: { type: 'boolean' } } } }, (args) =>
  is<{ on?: boolean }>()(args),
)
server.tool('bare', {}, (args) => is<Json>()(args))
server.tool('block', {}, () => ({ type: 'text', text: '' }))
server.tool('blocks', {}, async () => [{ type: 'image', data: '', mimeType: 'image/png' }])
server.tool('result', {}, async () => ({ content: [{ type: 'text', text: '' }], isError: true }))
server.tool('nothing', {}, async () => {})
server.tool('defaulted', { output: Count }, () => ({}))
server.tool('literal', { output: z.object({ state: z.enum(['on', 'off']) }) }, async () => ({ state: 'on' }))
server.tool('both', { output: Name }, () => new StructuredResult({ name: '' }, { content: [] }))
// @ts-expect-error The value must fit `output`.
server.tool('wrong', { output: Name }, () => ({ name: 1 }))
// @ts-expect-error A value needs `output`.
server.tool('loose', {}, () => ({ name: '' }))
// @ts-expect-error An option of another library.
server.tool('foreign', { inputSchema: Name }, () => '')

server.prompt('zod', { input: z.object({ tone: z.enum(['dry', 'warm']) }) }, (args) =>
  is<{ tone: 'dry' | 'warm' }>()(args),
)
server.prompt('bare', {}, ({ anything }) => is<string>()(anything))
server.prompt('messages', {}, async () => [{ role: 'user', content: { type: 'text', text: '' } }])
// @ts-expect-error A prompt has no system role.
server.prompt('wrong', {}, () => [{ role: 'system', content: { type: 'text', text: '' } }])

server.resource('x://{a,b:3}/{+c}{/d*}{?e,f*}', {}, (variables) =>
  is<{ a: string; b: string; c: string; d?: string[]; e?: string; f?: string[] }>()(variables),
)
// @ts-expect-error The template has no such variable.
server.resource('x://{a}', {}, ({ b }) => b)

server.tool('asks', {}, async (_, ctx) => {
  const typed = await ctx.elicit('count', { message: '', schema: Count })
  if (typed.action === 'accept') is<{ n: number }>()(typed.content)
  else is<undefined>()(typed.content)
  const plain = await ctx.elicit('name', { message: '', schema: Name })
  is<{ name: string } | undefined>()(plain.content)
  is<number[]>()(await ctx.step('step', async () => [1]))
})

const client = await connect('http://localhost/mcp')
const Search = defineMethod({ name: 'acme/search', params: Count, result: Name })
server.method(Search, (params) => ({ name: is<{ n: number }>()(params) }))
// @ts-expect-error The result must fit its schema.
server.method(Search, () => ({ name: 1 }))
is<{ name: string }>()(await client.request(Search, {}))
// @ts-expect-error So must the params.
client.request(Search, { n: '1' })
is<Tool[]>()(await client.listTools())

// Arguments often have an interface as their type, which has no index signature.
interface Order {
  id: string
}
declare const order: Order
client.callTool('ship', order)

export const wrapTool = <const I extends Schema, const O extends Schema>(
  options: { input: I; output: O },
  run: (args: Infer<I>) => Promise<InferInput<O>>,
) => server.tool('wrapped', options, (args) => run(args))
export const wrapPrompt = <const I extends Schema>(input: I, run: (args: Infer<I>) => string) =>
  server.prompt('wrapped', { input }, run)
server.method({ name: 'acme/state', result: z.object({ on: z.literal(true), level: z.literal(1) }) }, () => ({
  on: true,
  level: 1,
}))
