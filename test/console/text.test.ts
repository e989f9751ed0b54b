import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { targetOf, wordsOf } from '../../packages/bridge/console/entry-text.js'
import { expand } from '../../packages/bridge/console/uri-template.js'

test('a command that is shown as a line reads back as the same words', () => {
  const word = fc.string({ unit: fc.constantFrom(...`a é'"\\$,\t`) })
  fc.assert(
    fc.property(word, fc.array(word), (command, args) => {
      expect(wordsOf(targetOf({ command, args }))).toEqual([command, ...args])
    }),
  )
  expect(wordsOf(String.raw` node  "C:\My Files\a.js" --name='a b'`)).toEqual([
    'node',
    'C:\\My Files\\a.js',
    '--name=a b',
  ])
  expect(() => wordsOf('node "a')).toThrow(/never closed/)
})

test('an address without its scheme is not taken for a command', () => {
  for (const line of ['localhost:3000', '127.0.0.1:3000/mcp', 'example.com/v1/mcp'])
    expect(() => wordsOf(line)).toThrow(/begins with https/)
  for (const line of ['./mcp', '.venv/bin/mcp', 'bin/mcp']) expect(wordsOf(line)).toEqual([line])
})

test.each([
  ['{a}/{+a}{#a}', 'x%2Fy/x/y#x/y'],
  ['{/b,none,b}{.b}{;b}', '/1/1.1;b=1'],
  ['{?none,b,a:1}{&b}{?none}', '?b=1&a=x&b=1'],
])('the template %s expands', (template, uri) => {
  expect(expand(template, { a: 'x/y', b: '1' })).toBe(uri)
})
