import { expect, test } from 'vitest'
import { encodeComment, encodeEvent } from './encoder.js'

test('writes the fields that are given', () => {
  expect(encodeEvent({ data: ' a', type: 'b', id: '1', retry: 0 })).toBe('event: b\nid: 1\nretry: 0\ndata:  a\n\n')
  expect(encodeEvent({ id: '1', data: '' })).toBe('id: 1\ndata: \n\n')
  expect(encodeEvent({ id: '' })).toBe('id: \n\n')
})

test('line breaks in data and comments start no other field', () => {
  expect(encodeEvent({ data: 'a\r\n\rid: $&\n' })).toBe('data: a\ndata: \ndata: id: $&\ndata: \n\n')
  expect(encodeComment('a\r\rdata: b')).toBe(': a\n: \n: data: b\n\n')
  expect(encodeComment()).toBe(':\n\n')
})

test.each([
  { type: 'a\nb' },
  { type: 'a\r' },
  { id: 'a\nb' },
  { id: '\r' },
  { id: 'a\0' },
  { retry: -1 },
  { retry: 1.5 },
  { retry: 1e21 },
  { retry: Number.NaN },
])('refuses %j', (fields) => {
  const message = expect.stringContaining(Object.keys(fields)[0]!)
  expect(() => encodeEvent(fields)).toThrow(expect.objectContaining({ code: 'invalid_sse_field', message }))
})
