import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ModuleKind } from 'typescript/sync'
import { afterAll, expect, test } from 'vitest'
import { Project, TSC } from '../support/project.js'

const project = new Project()
afterAll(() => project.remove())

const SLOW = { timeout: 120_000 }

test('types are inferred for tools, prompts, resources, questions and custom methods', SLOW, () => {
  const path = project.write('inference.ts', readFileSync(join(import.meta.dirname, 'inference.ts'), 'utf8'))
  expect(project.compile([path]).errors()).toBe('')
})

test('the declarations are sound for import and require, and need no optional peer', SLOW, () => {
  const entries = ['jsonrpc', 'protocol', 'transports', 'client', 'server'].flatMap((name) => {
    const manifest = readFileSync(join(import.meta.dirname, '../../packages', name, 'package.json'), 'utf8')
    const subpaths = Object.keys(JSON.parse(manifest).exports).filter((subpath) => !subpath.endsWith('.json'))
    return subpaths.map((subpath) => `@ferrule/${name}${subpath.slice(1)}`)
  })
  const source = entries.map((entry, n) => `export * as m${n} from '${entry}'`).join('\n')
  const paths = [project.write('all.mts', source), project.write('all.cts', source)]
  // Under node16 a CommonJS declaration may not import one of an ES module.
  const { program, errors } = project.compile(paths, { skipLibCheck: false, module: ModuleKind.Node16 })
  const files = program.getSourceFileNames()
  const own = files.filter((file) => !file.includes('/node_modules/'))
  expect(own.map((file) => errors(file)).join('')).toBe('')
  expect(own.filter((file) => file.endsWith('/server/dist/server.d.cts'))).toHaveLength(1)
  expect(files.filter((file) => /\/node_modules\/(@types\/ws|jose|smol-toml|jsonc-parser)\//.test(file))).toEqual([])
})

const SCHEMAS = {
  'Zod 4': (field: string) => `z.object({ ${field}: z.string(), n: z.number().optional() })`,
  'Zod 3': (field: string) => `withJsonSchema(z3.object({ ${field}: z3.string(), n: z3.number().optional() }), {})`,
  'JSON Schema': (field: string) =>
    `{ type: 'object', properties: { ${field}: { type: 'string' }, n: { type: 'number' } }, required: ['${field}'] }`,
}

test.for(Object.entries(SCHEMAS))(
  'P1: 200 tools of %s, and 200 through a generic wrapper, stay within a budget',
  SLOW,
  ([, schema]) => {
    const tools = Array.from({ length: 200 }, (_, n) => [
      `server.tool('a${n}', { input: ${schema(`a${n}`)} }, (args) => args.a${n}.trim())`,
      `wrap('b${n}', ${schema(`b${n}`)}, (args) => args.b${n}.trim())`,
    ])
    const path = project.write(
      'tools.ts',
      `import { createServer, type Infer, type Schema, withJsonSchema } from '@ferrule/server'
    import { z } from 'zod'
    import { z as z3 } from 'zod/v3'
    const server = createServer({ name: 'many', version: '1' })
    const wrap = <const S extends Schema>(name: string, input: S, run: (args: Infer<S>) => string) =>
      server.tool(name, { input }, (args) => run(args))
    ${tools.flat().join('\n')}`,
    )
    // The compiler's API does not count the work of its checkers.
    const flags = ['--noEmit', '--skipLibCheck', '--module', 'nodenext', '--extendedDiagnostics']
    const { stdout, status } = spawnSync(process.execPath, [TSC, ...flags, path], {
      cwd: project.directory,
      encoding: 'utf8',
    })
    expect(status, stdout).toBe(0)
    const instantiations = Number(/Instantiations: +(\d+)/.exec(stdout)?.[1])
    expect(instantiations).toBeGreaterThan(400)
    expect(instantiations).toBeLessThan(300_000)
  },
)
