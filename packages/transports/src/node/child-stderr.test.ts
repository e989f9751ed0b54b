import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { printable, StderrLog } from './child-stderr.js'

function show(secrets: string[], chunks: string[]): string {
  let shown = ''
  const log = new StderrLog(secrets, (text) => {
    shown += text
  })
  for (const chunk of chunks) log.push(chunk)
  log.end()
  expect(log.tail).toBe(shown)
  return shown
}

test('terminal controls are removed', () => {
  expect(printable('\x1b[1;31ma\x1b]0;title\x07\tb\r\n\x9b\b\u202eé\x1b')).toBe('a\tb\né')
})

test('a secret is masked whole, as text, even with colours inside it', () => {
  expect(show(['a.c+', 'a.c+d'], ['abcc a.c+d a.', '\x1b[0mc+ a.'])).toBe('abcc *** *** a.')
})

test('no chunking changes what is masked', () => {
  const text = (minLength: number) => fc.string({ unit: fc.constantFrom('a', 'b', '\n'), minLength, maxLength: 6 })
  const property = fc.property(fc.array(text(2), { maxLength: 3 }), fc.array(text(0)), (secrets, chunks) => {
    const shown = show(secrets, chunks)
    expect(shown).toBe(show(secrets, [chunks.join('')]))
    for (const secret of secrets) expect(shown).not.toContain(secret)
  })
  fc.assert(property, { numRuns: 1000 })
})
