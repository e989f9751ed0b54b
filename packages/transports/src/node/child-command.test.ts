import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { type Command, planLaunch } from './child-command.js'

const root = mkdtempSync(join(tmpdir(), 'ferrule-command-'))
afterAll(() => rmSync(root, { recursive: true }))
for (const file of [
  'a b/npx',
  'a b/npx.cmd',
  'a b/both.cmd',
  'a b/both.exe',
  'a b/x.js',
  'z/npx.exe',
  'z/uvx.exe',
  'here.cmd',
]) {
  mkdirSync(dirname(join(root, file)), { recursive: true })
  writeFileSync(join(root, file), '')
}
const env = { Path: `;"${join(root, 'a b')}";${join(root, 'z')}`, PATHEXT: '.JS;.EXE;.CMD', ComSpec: 'C:\\cmd.exe' }
const plan = (command: string, args: string[] = [], more?: Partial<Command>) =>
  planLaunch({ command, args, env, cwd: root, platform: 'win32', ...more })

/** A model of cmd.exe: it expands variables, and outside quotes its operators take effect. */
function throughCmd(line: string): string {
  const expanded = line.replace(/%cd:~,%|%Z%/g, (found) => (found === '%Z%' ? 'EXPANDED' : ''))
  expect(expanded.replace(/"[^"]*"/g, '')).not.toMatch(/["&|<>^()]/)
  return expanded
}

/** A model of how the Microsoft C runtime splits a command line. */
function throughRuntime(line: string): string[] {
  const args: string[] = []
  let current: string | undefined
  let quoted = false
  for (let at = 0; at < line.length; at++) {
    const slashes = /^(\\*)"/.exec(line.slice(at))?.[1]?.length
    if (slashes !== undefined) {
      current = (current ?? '') + '\\'.repeat(slashes >> 1)
      at += slashes
      if (slashes % 2 === 1) current += '"'
      else if (quoted && line[at + 1] === '"') current += line[++at]
      else quoted = !quoted
    } else if (quoted || !' \t'.includes(line[at]!)) current = (current ?? '') + line[at]
    else if (current !== undefined) {
      args.push(current)
      current = undefined
    }
  }
  return current === undefined ? args : [...args, current]
}

test('S1: npx resolves to npx.cmd and runs through cmd.exe', () => {
  const line = `""${join(root, 'a b/npx.cmd')}" -y "a b" "x&y" "%%cd:~,%Z%%cd:~,%" "" "a\\\\""b\\\\""`
  expect(plan('npx', ['-y', 'a b', 'x&y', '%Z%', '', 'a\\"b\\'])).toEqual({
    file: 'C:\\cmd.exe',
    args: ['/d', '/e:on', '/v:off', '/s', '/c', line],
    verbatim: true,
  })
})

test('S1: any argument arrives unchanged', () => {
  const unit = fc.constantFrom(...'"\\% \t&|<>^()!=,;aé', '%Z%', '%cd:~,%')
  const property = fc.property(fc.array(fc.string({ unit })), (args) => {
    const line = plan('npx', args).args.at(-1)!.slice(1, -1)
    expect(throughRuntime(throughCmd(line)).slice(1)).toEqual(args)
  })
  fc.assert(property, { numRuns: 500 })
})

test('S1: programs start directly, in the order of PATH and PATHEXT', () => {
  expect(plan('uvx', ['a&b'])).toEqual({ file: join(root, 'z/uvx.exe'), args: ['a&b'], verbatim: false })
  expect(plan('both').file).toBe(join(root, 'a b/both.exe'))
  expect(plan('npx.exe').file).toBe(join(root, 'z/npx.exe'))
  expect(plan('both', [], { env: { ...env, PATHEXT: '.CMD;.EXE' } }).verbatim).toBe(true)
})

test('S1: the working directory is searched only for a path', () => {
  expect(() => plan('here')).toThrow(/"here".*not found on PATH/)
  expect(plan('./here').args.at(-1)).toContain(join(root, 'here.cmd'))
})

test('S1: what cannot run is named', () => {
  expect(() => plan('x')).toThrow(/"x".*not found/)
  expect(() => plan('npx -y server')).toThrow(/"npx …": it holds arguments/)
  expect(() => plan('npx', ['a\nb'])).toThrow(/"npx".*line break/)
})

test('elsewhere a batch file gets no shell', () => {
  expect(plan('here.cmd', ['a b'], { platform: 'linux' })).toEqual({ file: 'here.cmd', args: ['a b'], verbatim: false })
})
