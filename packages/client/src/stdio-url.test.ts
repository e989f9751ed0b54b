import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseStdioUrl } from './stdio-url.js'

test.each([
  ['stdio://npx?args=-y,@scope/pkg,/a/dir&cwd=/b/dir', 'npx', ['-y', '@scope/pkg', '/a/dir'], '/b/dir'],
  ['STDIO://MyServer', 'MyServer', [], undefined],
  ['stdio://node/?args=', 'node', [], undefined],
  ['stdio:///usr/bin/g++?args=a+b,c%2Cd,,x=y,%23,#1', '/usr/bin/g++', ['a+b', 'c,d', '', 'x=y', '#', '#1'], undefined],
  ['stdio:///C:/Program%20Files/s.exe?args=a&args=b', 'C:/Program Files/s.exe', ['a', 'b'], undefined],
  ['stdio://./bin/sérveur', './bin/sérveur', [], undefined],
])('reads %s', (url, command, args, cwd) => {
  expect(parseStdioUrl(url)).toEqual({ command, args, cwd })
})

test.each([
  ['https://x?args=SECRET', 'must start with stdio://'],
  ['stdio://?args=SECRET', 'names no command'],
  ['stdio://x?args=SECRET%', 'broken % escape'],
  ['stdio://x?args=a&SECRET', 'other than args and cwd'],
])('refuses %s without repeating it', (url, problem) => {
  expect(() => parseStdioUrl(url)).toThrow(problem)
  expect(() => parseStdioUrl(url)).not.toThrow('SECRET')
})

test('any encoded arguments come back unchanged', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' }), { minLength: 2 }), (args) => {
      expect(parseStdioUrl(`stdio://x?args=${args.map(encodeURIComponent)}`).args).toEqual(args)
    }),
  )
})
