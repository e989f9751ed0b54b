import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const manifest = (fields: object = {}) => JSON.stringify({ exports: ['./dist/index.js', './dist/node.js'], ...fields })

/** A workspace that keeps every rule, and comes close to each. */
const LAWFUL = {
  'jsonrpc/package.json': manifest(),
  'protocol/package.json': manifest(),
  'protocol/src/era/revisions.ts': "export const isNew = (revision: string) => revision >= '2025-06-18'",
  'transports/package.json': manifest({
    peerDependencies: { ws: '*' },
    peerDependenciesMeta: { ws: { optional: true } },
  }),
  'transports/src/node.ts': "import 'node:http'; import('ws'); process.exit()",
  'client/package.json': manifest({ dependencies: { '@ferrule/transports': '*' } }),
  'client/src/index.ts': `import '@ferrule/transports' // since 2025-06-18
    export const f = (process, a) => [process.pid, a.Buffer, { global: 1 }, '2023-06-01', a.revision === undefined]`,
  'client/src/a.test.ts': "import 'vitest'",
  'server/package.json': manifest(),
  'bridge/package.json': manifest({ dependencies: { ws: '*' } }),
  'bridge/src/index.ts': "import 'node:fs'; import 'ws'",
  'bridge/src/check/old.ts': "export const old = '2025-06-18'",
}

function check(files: Record<string, string>) {
  const workspace = mkdtempSync(join(tmpdir(), 'ferrule-imports-'))
  for (const [name, text] of Object.entries(files)) {
    const path = join(workspace, 'packages', name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }
  const script = join(import.meta.dirname, '../../scripts/check-imports.mjs')
  const { status, stderr } = spawnSync(process.execPath, [script, workspace], { encoding: 'utf8' })
  rmSync(workspace, { recursive: true })
  return { status, lines: stderr.split('\n').filter(Boolean) }
}

test('a lawful workspace passes', () => {
  expect(check(LAWFUL)).toEqual({ status: 0, lines: [] })
})

test('each rule can fail', () => {
  const cases: [file: string, text: string, complaint: string][] = [
    ['protocol/src/right.ts', "import type { A } from '@ferrule/client'", 'imports point left'],
    ['server/src/beside.ts', "export * from '@ferrule/client/oauth'", 'imports point left'],
    ['protocol/package.json', manifest({ dependencies: { '@ferrule/server': '*' } }), 'imports point left'],
    ['client/src/escape.ts', "import '../../server/src/index.js'", 'outside the package'],
    ['jsonrpc/package.json', manifest({ dependencies: { zod: '*' } }), 'make zod an optional peer'],
    ['server/package.json', manifest({ peerDependencies: { jose: '*' } }), 'make jose an optional peer'],
    ['client/src/lazy.ts', "await import('@scope/name/part')", '@scope/name is neither'],
    ['client/src/node/lazy.ts', "createRequire(import.meta.url)('ws')", 'ws is neither'],
    ['client/src/builtin.ts', "import 'node:fs'", 'node:fs belongs in'],
    ['client/src/bare.ts', "type A = import('fs').Stats", 'fs belongs in'],
    ['client/src/global.ts', "export const a = Buffer.from('')", 'Buffer belongs in'],
    ['client/src/shorthand.ts', 'export const a = { process }', 'process belongs in'],
    ['client/src/qualified.ts', 'export const a = globalThis.process', 'process belongs in'],
    ['server/src/date.ts', 'export const a = `${1} 2025-06-18`', 'revision dates'],
    ['bridge/src/date.ts', "export const a = '2025-06-18'", 'revision dates'],
    ['server/src/order.ts', 'export const a = (b, c) => b.revision >= c', 'revision dates'],
    ['server/src/latest.ts', 'export const a = (b) => b !== LATEST', 'revision dates'],
  ]
  const { status, lines } = check({
    ...LAWFUL,
    ...Object.fromEntries(cases),
    'client/src/index.ts': "export * from './middle.js'",
    'client/src/middle.ts': "import '@ferrule/transports/node'",
  })
  expect(status).toBe(1)
  for (const [file, , complaint] of cases)
    expect(lines.filter((line) => line.startsWith(`packages/${file}`)).join('\n'), file).toContain(complaint)
  expect(lines).toContain(
    'packages/transports/src/node.ts:1: node:http is reachable from a portable entry point: ' +
      'packages/client/src/index.ts -> packages/client/src/middle.ts -> packages/transports/src/node.ts',
  )
})
