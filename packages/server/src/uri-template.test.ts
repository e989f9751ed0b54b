import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { UriTemplate } from './uri-template.js'

test.each([
  ['users://{id}/profile', 'users://a%20b%2Fc/profile', { id: 'a b/c' }],
  ['users://{id}', 'users://ada@example.com', { id: 'ada@example.com' }],
  ['users://{id}', 'users://', undefined],
  ['users://{id}', 'users://a/b', undefined],
  ['users://{id}', 'users://a?b', undefined],
  ['users://{id}', 'users://%E0%A4', undefined],
  ['users://{id}', 'users://\ud800', undefined],
  ['file:///{+path}', 'file:///a/b c.txt', { path: 'a/b c.txt' }],
  ['file:///{+path}/raw', 'file:///a/raw/b/raw', { path: 'a/raw/b' }],
  ['file:///{+path}{?v}{#part}', 'file:///a/b?v=1#x/y', { path: 'a/b', v: '1', part: 'x/y' }],
  ['x://{name}.{ext}', 'x://a.tar.gz', { name: 'a.tar', ext: 'gz' }],
  ['x://{name}{.ext}', 'x://a.txt', { name: 'a', ext: 'txt' }],
  ['x://{name}{.ext}', 'x://a', { name: 'a' }],
  ['x://r{/path*}', 'x://r/a/b%2Fc', { path: ['a', 'b/c'] }],
  ['x://r{/path*}', 'x://r', {}],
  ['x://r{/path*}{/file}', 'x://r/a/b/c', { path: ['a', 'b'], file: 'c' }],
  ['x://{ids*}', 'x://1', { ids: ['1'] }],
  ['x://{a,b}', 'x://1,2', { a: '1', b: '2' }],
  ['x://{a,b}', 'x://1', undefined],
  ['x://f{.kind,ext}', 'x://f.src.tar.gz', { kind: 'src', ext: 'tar.gz' }],
  ['x://{+a,b}', 'x://1,2,3', { a: '1', b: '2,3' }],
  ['x://p{#a,b}', 'x://p#1,2', { a: '1', b: '2' }],
  ['x://p{#a,b}', 'x://p', {}],
  ['x://p{#a,b}', 'x://p,2', undefined],
  ['x://s{?q,page}', 'x://s?page=2&other=1&q=a%26b+c', { q: 'a&b+c', page: '2' }],
  ['x://s{?q,page}', 'x://s', {}],
  ['x://s{?q}', 'x://s?q=1&q=2', undefined],
  ['x://s{?q}{&tag*}', 'x://s?tag=a&q=&tag=b', { q: '', tag: ['a', 'b'] }],
  ['x://s?fixed=1{&q}', 'x://s?fixed=1&q=2', { q: '2' }],
  ['x://m{;a,b}/z', 'x://m;b;a=1/z', { a: '1', b: '' }],
  ['x://{word:1}/{word}', 'x://%C3%A9/%C3%A9t%C3%A9', { word: 'été' }],
  ['x://{word:1}/{word}', 'x://d/cat', undefined],
  ['x://{a:2}{b}', 'x://1%C3%A934', { a: '1é', b: '34' }],
  ['x://{a:2}', 'x://123', undefined],
  ['x://café/{id}', 'x://caf%c3%a9/é', { id: 'é' }],
  ['x://{a}0', 'x://1%20', undefined],
  ['x://a.b', 'x://a-b', undefined],
  ['x://{__proto__}', 'x://1', JSON.parse('{"__proto__":"1"}')],
])('%s with %s', (template, uri, variables) => {
  expect(new UriTemplate(template).match(uri)).toEqual(variables)
})

test('lists each variable once', () => {
  expect(new UriTemplate('x://{a:1}/{a}{/b*}{?c}{&d}').variables).toEqual(['a', 'b', 'c', 'd'])
})

test.each(['{a', 'a}', '{}', '{{a}}', '{a b}', '{=a}', '{a,}', '{a:0}', '{a:3*}', '{a..b}', '100%', '{a}'.repeat(129)])(
  '%s is refused',
  (template) =>
    expect(() => new UriTemplate(template)).toThrow(expect.objectContaining({ code: 'invalid_uri_template' })),
)

// A backtracking matcher would not finish any of these.
test.each([
  ['x://r{/id*}/end', `x://r/${'a,'.repeat(30_000)}/`],
  ['x://{id*}!', `x://${'a,'.repeat(30_000)}`],
  ['x://{+a}/{+b}/{+c}/{+d}/{+e}!', `x://${'/'.repeat(60_000)}`],
  ['x://{a}{b}{c}{d}{.e*}{.f*}', `x://${'a.'.repeat(30_000)}/`],
  ['x://{+a}', `x://${'a'.repeat(5_000_000)}`],
])('B5: %s refuses a long URI in linear time', (template, uri) => {
  expect(new UriTemplate(template).match(uri)).toBeUndefined()
})

test('B5: a long list still matches', () => {
  expect(new UriTemplate('x://r{/id*}').match(`x://r${'/a'.repeat(30_000)}`)?.id).toHaveLength(30_000)
})

type Variables = [name: string, value: string | string[] | undefined][]

/** Expansion as in RFC 6570, section 3.2, for strings and exploded lists. */
function expand(operator: string, variables: Variables): string {
  const reserved = operator === '+' || operator === '#'
  const encode = (text: string) =>
    reserved
      ? text.replace(/[^#]+/g, encodeURI)
      : encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  const parts = variables.flatMap(([name, value = []]) =>
    [value].flat().map((item) => {
      if (!/[;?&]/.test(operator)) return encode(item)
      return operator === ';' && !item ? name : `${name}=${encode(item)}`
    }),
  )
  const separator = !operator || reserved ? ',' : operator === '?' ? '&' : operator
  return parts.length ? operator.replace('+', '') + parts.join(separator) : ''
}

test('matching an expansion gives back its variables', () => {
  const expression = fc.constantFrom('', '+', '#', '.', '/', ';', '?', '&').chain((operator) => {
    const named = /[;?&]/.test(operator)
    // Expansion loses information where it leaves a separator unescaped, or has two lists with no names.
    const unescaped = { '+': ',', '#': ',', '.': '.' }[operator]
    const unit = fc.constantFrom(...'a1 %/?#&=;,.!é😀').filter((character) => character !== unescaped)
    const text = fc.string({ unit, minLength: /^\+?$/.test(operator) ? 1 : 0, maxLength: 5 })
    const either = fc.oneof(text, fc.array(text, { minLength: 1, maxLength: 3 }))
    const values = named
      ? fc.array(fc.option(either, { nil: undefined }), { minLength: 1, maxLength: 3 })
      : fc.tuple(fc.array(text, { maxLength: 2 }), either).map(([first, last]) => [...first, last])
    return fc.tuple(fc.constant(operator), values)
  })
  fc.assert(
    fc.property(fc.array(expression, { minLength: 1, maxLength: 3 }), (expressions) => {
      let template = 'x://'
      let uri = template
      const all: Variables = []
      for (const [index, [operator, values]] of expressions.entries()) {
        const variables: Variables = values.map((value, position) => [`v${index}_${position}`, value])
        const specs = variables.map(([name, value]) => name + (Array.isArray(value) ? '*' : ''))
        template += `{${operator}${specs}}/part${index}/`
        uri += `${expand(operator, variables)}/part${index}/`
        all.push(...variables)
      }
      expect(new UriTemplate(template).match(uri), `${template} ${uri}`).toEqual(Object.fromEntries(all))
    }),
    { numRuns: 500 },
  )
})
