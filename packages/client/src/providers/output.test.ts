import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { IMAGES, type OutputOptions, PDF, renderer, textOf } from './output.js'

const data = 'iVBORw0KGgoAAAAA'
const image = { type: 'image', mimeType: 'image/png', data }
const text = (text: string) => ({ type: 'text', text })
const render = (content: any, options: OutputOptions = {}, structuredContent?: unknown) =>
  renderer(options, [...IMAGES, PDF])({ content, structuredContent }).parts

test('renders every kind of content, in order', () => {
  const resource = (fields: object) => ({ type: 'resource', resource: { uri: 'x:1', ...fields } })
  expect(
    render([
      text('one'),
      image,
      { type: 'resource_link', uri: 'x:2', name: 'two' },
      resource({ text: 'three' }),
      resource({ mimeType: 'text/csv; charset=utf-8', blob: Buffer.from('fö,ur').toString('base64') }),
      resource({ mimeType: PDF, blob: 'JVBERi0x' }),
      { type: 'audio', mimeType: 'audio/wav', data },
      { type: 'hologram', depth: 3 },
      { ...text('private'), annotations: { audience: ['user'] } },
    ]),
  ).toEqual([
    'one',
    { mimeType: 'image/png', data },
    'Link to a resource: {"uri":"x:2","name":"two"}\n\nResource x:1:\n\nthree\n\nResource x:1:\n\nfö,ur\n\nResource x:1:',
    { mimeType: PDF, data: 'JVBERi0x' },
    '{"type":"hologram","depth":3}',
    '[Left out: audio/wav of about 12 bytes (unsupported format); content meant only for the user]',
  ])
})

test('shows structured content when it is all there is, or on request', () => {
  expect(render([], {}, { a: 1 })).toEqual(['{"a":1}'])
  expect(render([text('one')], {}, { a: 1 })).toEqual(['one'])
  expect(render([text('one')], { structuredContent: true }, 0)).toEqual(['one\n\n0'])
})

test('never produces a block that a provider would reject', () => {
  for (const content of [[], [text(' ')], undefined])
    expect(render(content)).toEqual(['[The tool returned no content.]'])
  expect(render([{ ...image, mimeType: 'image/jpg', data: `${data}\r\n` }])).toEqual([{ mimeType: 'image/png', data }])
  expect(render([{ ...image, data: 'data:image/png;base64,AA' }])).toEqual([
    expect.stringContaining('not valid base64'),
  ])
  expect(render([{ ...image, data: 'AAAA' }])).toEqual([expect.stringContaining('unsupported format')])
  expect(textOf(render([text('😀'.repeat(50))], { maxOutputChars: 11 }))).not.toMatch(/\p{Surrogate}/u)
})

test('cuts the middle of the text, keeps the media, and says how much went', () => {
  const parts = render([text('abcdefghij'), image, text('klmnopqrst')], { maxOutputChars: 10 })
  expect(parts).toEqual([expect.stringMatching(/^abcdefgh\n\[Cut here: 10 of 20 characters/), expect.anything(), 'st'])
})

test('the text that is kept is exactly the budget', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 }), fc.nat(200), (sizes, maxOutputChars) => {
      const shown = textOf(
        render(
          sizes.flatMap((size) => [text('#'.repeat(size)), image]),
          { maxOutputChars },
        ),
      )
      const total = sizes.reduce((sum, size) => sum + size)
      expect(shown.split('#').length - 1).toBe(Math.min(total, maxOutputChars))
      expect(shown.includes(`${total - maxOutputChars} of ${total}`)).toBe(total > maxOutputChars)
    }),
  )
})

test('media past the budget is named, briefly', () => {
  const note = '[Left out: image/png of about 12 bytes (over the media budget)]'
  expect(render([image, image], { maxMediaBytes: 31 })).toEqual([{ mimeType: 'image/png', data }, note])
  expect(render(Array(1000).fill(image)).slice(20)).toEqual([expect.stringMatching(/; and 975 more]$/)])
  expect(render([{ ...image, data: data.padEnd(2 ** 24, 'A') }])).toEqual([expect.stringContaining('media budget')])
  expect(render([image], { mediaTypes: [] })).toEqual([expect.stringContaining('unsupported format')])
})

test('refuses a budget that is not a count', () => {
  expect(() => render([], { maxOutputChars: -1 })).toThrow('maxOutputChars is -1')
})
