import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDemand } from './challenge.js'

test('reads the OAuth challenges among several, and no parameter inside a quoted string', () => {
  const header =
    'Basic scope="no", Negotiate abc==, bearer realm="a, scope=\\"no\\"", Error=invalid_token, scope = "a  b",' +
    ' DPoP algs="ES256", resource_metadata=https://a.example/m?x=1'
  expect(parseDemand(header)).toEqual({
    schemes: ['basic', 'negotiate', 'bearer', 'dpop'],
    error: 'invalid_token',
    scopes: ['a', 'b'],
    resourceMetadata: 'https://a.example/m?x=1',
  })
  expect(parseDemand(undefined)).toEqual({ schemes: [], scopes: [] })
})

test('any quoted value comes back as it was, and leaves its neighbours alone', () => {
  fc.assert(
    fc.property(fc.string(), (description) => {
      const header = `Bearer error_description="${description.replace(/["\\]/g, '\\$&')}", scope="s"`
      expect(parseDemand(header)).toEqual({ schemes: ['bearer'], description, scopes: ['s'] })
    }),
  )
})
