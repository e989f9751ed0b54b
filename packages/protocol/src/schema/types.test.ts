import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const tools = (schema: (field: string) => string) =>
  Array.from({ length: 200 }, (_, n) => `wrap(${schema(`f${n}`)}, (input) => input.f${n}.length)`).join('\n')

const fixture = `
import { z } from 'zod'
import { z as z3 } from 'zod/v3'
import type { TemplateVariables } from '../../../server/src/uri-template.js'
import { type Infer, type InferInput, type Schema, withJsonSchema } from '../schema.js'

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
declare function is<Expected>(): <const S extends Schema>(schema: S, ...proof: Same<Infer<S>, Expected> extends true ? [] : [never]) => void
type Json = Record<string, unknown>

is<{ a: string; b?: number[] }>()({ type: 'object', properties: { a: { type: 'string' }, b: { type: 'array', items: { type: 'integer' } } }, required: ['a'] })
is<'x' | 1>()({ enum: ['x', 1] })
is<'x' | null>()({ anyOf: [{ const: 'x' }, { type: 'null' }] })
is<boolean | null>()({ type: ['boolean', 'null'] })
is<Record<string, number>>()({ type: 'object', additionalProperties: { type: 'number' } })
is<{ a?: unknown }>()({ type: 'object', properties: { a: { $ref: '#' } }, required: [] as string[] })
is<{ a: unknown }>()({ type: 'object', properties: {}, required: ['a'] })
is<unknown[]>()({ type: 'array', prefixItems: [{}], items: { type: 'string' } })
is<Json>()({ type: 'object' })
is<Json>()({} as Json)
is<Json>()({ type: 'object' as string })
is<{ n: number }>()(z.object({ n: z.number().default(1) }))
is<number>()(withJsonSchema(z3.string().transform(Number), {}))
// @ts-expect-error The proof can fail.
is<string>()({ type: 'number' })
const input: Same<InferInput<z.ZodDefault<z.ZodNumber>>, number | undefined> = true
const variables: Same<
  TemplateVariables<'x://{a,b:3}/{+c}{/d*}{?e,f*}'>,
  { a: string; b: string; c: string; d?: string[]; e?: string; f?: string[] }
> = true

declare function tool<const S extends Schema>(options: { input: S }, run: (input: Infer<S>) => unknown): void
const wrap = <const S extends Schema>(input: S, run: (input: Infer<S>) => unknown) => tool({ input }, run)
${tools((field) => `z.object({ ${field}: z.string(), n: z.number().optional() })`)}
${tools((field) => `withJsonSchema(z3.object({ ${field}: z3.string(), n: z3.number().optional() }), {})`)}
${tools((field) => `{ type: 'object', properties: { ${field}: { type: 'string' }, n: { type: 'number' } }, required: ['${field}'] }`)}
`

test('P1: types are inferred, and 200 tools each of Zod 4, Zod 3 and JSON Schema stay within a budget', () => {
  const name = join(import.meta.dirname, 'fixture.ts').replaceAll('\\', '/')
  const options: ts.CompilerOptions = {
    strict: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    paths: { '@ferrule/jsonrpc': [join(import.meta.dirname, '../../../jsonrpc/src/index.ts')] },
  }
  const host = ts.createCompilerHost(options)
  const { readFile } = host
  host.readFile = (file) => (file === name ? fixture : readFile(file))
  const program = ts.createProgram([name], options, host)
  expect(ts.formatDiagnostics(program.getSemanticDiagnostics(program.getSourceFile(name)), host)).toBe('')
  expect(program.getInstantiationCount()).toBeLessThan(300_000)
})
