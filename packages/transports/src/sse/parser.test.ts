import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createParser } from 'eventsource-parser'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { encodeComment, encodeEvent, type SseEvent, SseParser, type SseParserOptions } from '../sse.js'

const utf8 = (text: string) => new TextEncoder().encode(text)
const message = (data: string, id = '', type = 'message'): SseEvent => ({ type, data, id })

function parse(chunks: (string | Uint8Array)[], options: Partial<SseParserOptions> = {}) {
  const events: (SseEvent | string)[] = []
  const parser = new SseParser({ ...options, onEvent: (e) => events.push(e), onError: (e) => events.push(e.code) })
  for (const chunk of chunks) {
    const buffer = typeof chunk === 'string' ? utf8(chunk) : chunk.slice()
    parser.push(buffer)
    // A caller may reuse its buffer.
    buffer.fill(0x0a)
  }
  return { events, lastEventId: parser.lastEventId, retry: parser.retry }
}

function split(bytes: Uint8Array, sizes: number[]): Uint8Array[] {
  const chunks: Uint8Array[] = []
  for (let at = 0; at < bytes.length; at += chunks.at(-1)!.length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]!))
  }
  return chunks
}

/** Parses the text whole, byte by byte, and cut at every point. All must agree. */
function everyWay(text: string, options?: Partial<SseParserOptions>) {
  const bytes = utf8(text)
  const whole = parse([bytes], options)
  expect(parse(split(bytes, [1]), options)).toEqual(whole)
  for (let at = 0; at <= bytes.length; at++) {
    expect(parse([bytes.subarray(0, at), bytes.subarray(at)], options)).toEqual(whole)
  }
  return whole
}

describe('the WHATWG rules', () => {
  test.each<[string, string, SseEvent[]]>([
    ['data lines are joined', 'data: a\ndata:b\ndata\n\n', [message('a\nb\n')]],
    ['one space is removed', 'data:  a \n\ndata:\ta\n\n', [message(' a '), message('\ta')]],
    ['empty data is an event', 'data\n\ndata:\n\ndata: \n\n', [message(''), message(''), message('')]],
    ['line ends may be mixed', 'data: a\r\ndata: b\rdata: c\n\rdata: d\r\r\n', [message('a\nb\nc'), message('d')]],
    ['a final CR needs no lookahead', 'data: a\r\r', [message('a')]],
    ['an unfinished event is not sent', 'data: a\n', []],
    ['comments and unknown fields are ignored', ': a\nData: b\ndata : c\ndatas: d\ndat\n data: e\n\n', []],
    ['a type lasts for one event', 'event: a\ndata: 1\n\ndata: 2\n\n', [message('1', '', 'a'), message('2')]],
    ['a type without data is forgotten', 'event: a\n\ndata: 1\n\n', [message('1')]],
    ['an id lasts until reset', 'id: 1\n\ndata: a\n\nid\ndata: b\n\n', [message('a', '1'), message('b')]],
    ['an id with NUL is ignored', 'id: 1\nid: 2\0\ndata: \0\n\n', [message('\0', '1')]],
    ['a leading BOM is removed', '\ufeffdata: \ufeffa\n\n', [message('\ufeffa')]],
    ['a second BOM is part of the name', '\ufeff\ufeffdata: a\n\n\ufeffdata: b\n\n', []],
    ['other line separators are text', 'data: a\u2028\u0085\vb\n\n', [message('a\u2028\u0085\vb')]],
  ])('%s', (_name, text, events) => expect(everyWay(text).events).toEqual(events))

  test('retry takes only digits, and at once', () => {
    expect(everyWay('retry: 010\nretry: 1x\nretry: -1\nretry:  2\nretry: 1.5\nretry\nretry: ٣\n').retry).toBe(10)
    expect(everyWay('data: a\n\n').retry).toBeUndefined()
  })

  test('the last event id advances only at a blank line', () => {
    expect(everyWay('id: 2\ndata: a\n', { lastEventId: '1' }).lastEventId).toBe('1')
    expect(everyWay('id: 2\n\n', { lastEventId: '1' }).lastEventId).toBe('2')
    expect(everyWay('data: a\n\n', { lastEventId: '1' }).events).toEqual([message('a', '1')])
  })

  test('the last event id is current inside the callback', () => {
    const seen: string[] = []
    const parser: SseParser = new SseParser({ onEvent: () => seen.push(parser.lastEventId) })
    parser.push(utf8('id: 1\ndata\n\nid: 2\ndata\n\n'))
    expect(seen).toEqual(['1', '2'])
  })

  test.each(['\n', '\r', '\r\n'])('T2: every split gives the same events with %j', (end) => {
    const text = 'id: 7\ndata:\n\ndata: {"a":\ndata: "😀"}\n\n'.replaceAll('\n', end)
    expect(everyWay(text).events).toEqual([message('', '7'), message('{"a":\n"😀"}', '7')])
  })
})

describe('the size limit', () => {
  test('counts bytes, exactly', () => {
    const text = 'data: é😀\ndata: b\n\n'
    const size = utf8(text).length
    expect(everyWay(text + text, { maxEventBytes: size }).events).toEqual([message('é😀\nb'), message('é😀\nb')])
    expect(everyWay(`${text}data: c\n\n`, { maxEventBytes: size - 1 }).events).toEqual([
      'message_too_large',
      message('c'),
    ])
  })

  test('reports on crossing, once, and no part of the event leaks', () => {
    const options = { maxEventBytes: 16 }
    expect(everyWay('data: 0123456789', options).events).toEqual([])
    expect(everyWay('data: 0123456789x', options).events).toEqual(['message_too_large'])
    const text = `event: big\ndata: 0123456789data: ${'x'.repeat(50)}\ndata: y\nid: 4\n\ndata: z\n\n`
    expect(everyWay(text, options).events).toEqual(['message_too_large', message('z', '4')])
  })

  test('keep-alive comments do not add up', () => {
    expect(everyWay(`${': ping\r\n'.repeat(20)}data: a\n\n`, { maxEventBytes: 9 }).events).toEqual([message('a')])
  })

  test('the default is 32 MiB', () => {
    const data = 'x'.repeat(32 * 1024 * 1024 - 'data: \n\n'.length)
    const { events } = parse(split(utf8(`data: ${data}\n\ndata: x${data}\n\n`), [65_536]))
    expect(events.map((event) => (typeof event === 'string' ? event : event.data === data))).toEqual([
      true,
      'message_too_large',
    ])
  })

  test.each([0, -1, Number.NaN])('%d is refused', (maxEventBytes) => {
    expect(() => parse([], { maxEventBytes })).toThrow(/maxEventBytes must be 1 or more/)
  })

  test.each([
    ['a line without end', 'data: ', 'x'.repeat(65_536), 1000],
    ['a comment without end', ': ', 'x'.repeat(65_536), 1000],
    ['an event without end', '', 'data\n'.repeat(1000), 390],
    ['a line that comes byte by byte', 'data: ', 'x', 500_000],
  ])('bounds the memory for %s', (_name, opening, piece, count) => {
    setFlagsFromString('--expose-gc')
    const collect = runInNewContext('gc')
    const used = () => {
      collect()
      return process.memoryUsage().heapUsed
    }
    const parser = new SseParser({ onEvent() {}, maxEventBytes: 2_000_000 })
    const chunk = utf8(piece)
    const before = used()
    parser.push(utf8(opening))
    for (let i = 0; i < count; i++) parser.push(chunk)
    expect(used() - before).toBeLessThan(6_000_000)
    parser.push(utf8('\nid: end\n\n'))
    expect(parser.lastEventId).toBe('end')
  })
})

describe('properties', () => {
  const runs = { numRuns: 1000 }
  const sizes = fc.array(fc.integer({ min: 1, max: 24 }), { minLength: 1, maxLength: 8 })
  const word = fc.constantFrom(
    ...'data|data: |data:|event: |event|id: |id:|id|retry: |:| |12|x|é|日本|😀|\0'.split('|'),
  )
  const end = fc.constantFrom('\n', '\n', '\n\n', '\r', '\r\n', '\r\n\r\n')
  const broken = fc.constantFrom(
    [0xf0, 0x9f],
    [0xf0, 0x9f, 0x98],
    [0xe0, 0x80],
    [0xf4, 0x90, 0x80],
    [0xc3],
    [0x80],
    [0xff],
  )
  const piece = fc.oneof(
    { weight: 6, arbitrary: word.map((text) => [...utf8(text)]) },
    { weight: 4, arbitrary: end.map((text) => [...utf8(text)]) },
    { weight: 1, arbitrary: fc.oneof(broken, fc.constant([0xef, 0xbb, 0xbf])) },
  )
  const stream = fc.array(piece, { maxLength: 80, size: 'max' }).map((pieces) => Uint8Array.from(pieces.flat()))
  const limit = fc.option(fc.integer({ min: 1, max: 60 }), { nil: undefined })

  test('no chunking changes the output, at any limit', () => {
    const property = fc.property(stream, sizes, limit, (bytes, cuts, maxEventBytes) => {
      expect(parse(split(bytes, cuts), { maxEventBytes })).toEqual(parse([bytes], { maxEventBytes }))
    })
    fc.assert(property, runs)
  })

  test('it agrees with eventsource-parser', () => {
    const property = fc.property(stream, sizes, (bytes, cuts) => {
      const events: Partial<SseEvent>[] = []
      let retry: number | undefined
      // It gives an id only with the event that set one, and waits to see what follows a final CR.
      createParser({
        onEvent: ({ event = 'message', data, id }) =>
          events.push({ type: event, data, ...(id !== undefined && { id }) }),
        onRetry: (value) => {
          retry = value
        },
      }).feed(`${new TextDecoder().decode(bytes)}\n`)
      expect(parse([...split(bytes, cuts), '\n'])).toMatchObject({ events, retry })
    })
    fc.assert(property, runs)
  })

  test('encode then decode is the identity', () => {
    const text = fc.string({ unit: fc.oneof(word, fc.constant('\n'), fc.string({ unit: 'binary', maxLength: 1 })) })
    const line = text.map((value) => value.replace(/[\r\n\0]/g, ''))
    const event = fc.record({ data: text.map((v) => v.replaceAll('\r', '')), type: line.filter(Boolean), id: line })
    const property = fc.property(fc.array(event), text, fc.nat(), sizes, (events, comment, retry, cuts) => {
      const encoded = events.map(encodeEvent).join(encodeComment(comment)) + encodeEvent({ retry })
      expect(parse(split(utf8(encoded), cuts))).toEqual({ events, retry, lastEventId: events.at(-1)?.id ?? '' })
    })
    fc.assert(property, { numRuns: 300 })
  })

  test('arbitrary bytes never throw, nor spoil the next event', () => {
    const noise = fc.array(fc.oneof(fc.uint8Array({ maxLength: 200, size: 'max' }), stream))
    const property = fc.property(noise, fc.integer({ min: 20, max: 300 }), (chunks, maxEventBytes) => {
      const { events } = parse([...chunks, '\n\n\nid: 1\ndata: ok\n\n'], { maxEventBytes })
      expect(events.at(-1)).toEqual(message('ok', '1'))
    })
    fc.assert(property, { numRuns: 300 })
  })
})
