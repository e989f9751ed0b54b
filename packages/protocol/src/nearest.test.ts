import { expect, test } from 'vitest'
import { nearest } from './nearest.js'

const names = ['read_file', 'read_files', 'write_file', 'enabled', 'url', 'id']

test.each([
  ['readFile', 'read_file'],
  ['READ-FILES', 'read_files'],
  ['raed_file', 'read_file'],
  ['write_fle', 'write_file'],
  ['enabeld', 'enabled'],
  ['ulr', 'url'],
  ['ix', undefined],
  ['delete_everything', undefined],
  ['', undefined],
  ['__', undefined],
])('%j suggests %j', (word, expected) => {
  expect(nearest(word, names)).toBe(expected)
})

test('a huge word reads no candidate', () => {
  const candidates = { [Symbol.iterator]: () => expect.unreachable() }
  expect(nearest('x'.repeat(1e7), candidates)).toBeUndefined()
})

test('finds a slip among 10,000 ordinary names', () => {
  const many = [...Array.from({ length: 10_000 }, (_, i) => `tool_number_${i}`), 'create_issue']
  expect(nearest('craete_issue', many)).toBe('create_issue')
})

test('past the budget only case and separators are forgiven', () => {
  const stem = 'a'.repeat(100)
  const many = [...Array.from({ length: 10_000 }, (_, i) => `${stem}${i + 10_000}`), `${stem}vwxyz`]
  expect(nearest(`${stem}vwxzy`, many)).toBeUndefined()
  expect(nearest(`${stem}_VWXYZ`, many)).toBe(`${stem}vwxyz`)
})
