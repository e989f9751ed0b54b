import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { RpcError } from './errors.js'
import {
  type DecodeOptions,
  decode,
  encodeError,
  encodeNotification,
  encodeRequest,
  encodeResult,
  type Id,
  type RpcParams,
} from './message.js'

const one = (text: string, options?: DecodeOptions): any => decode(text, options)
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth)

describe('ids', () => {
  test.each<[string, Id]>([
    ['0', 0],
    ['-7', -7],
    ['2.5', 2.5],
    ['""', ''],
    ['"7"', '7'],
    ['"a\\"b"', 'a"b'],
    ['null', null],
    ['9007199254740991', Number.MAX_SAFE_INTEGER],
    ['9007199254740992', 2n ** 53n],
    ['9007199254740993', 2n ** 53n + 1n],
    ['-18446744073709551617', -(2n ** 64n) - 1n],
  ])('%s is read and echoed exactly', (literal, id) => {
    const request = `{"jsonrpc":"2.0","params":{"id":1},"id" : ${literal} ,"method":"m"}`
    expect(one(request)).toMatchObject({ kind: 'request', id })
    expect(one(`[1,${request}]`)[1]).toMatchObject({ kind: 'request', id })
    expect(encodeResult(id, 1)).toBe(`{"jsonrpc":"2.0","id":${literal},"result":1}`)
  })

  test.each(['true', '{}', '[1]', '1e999'])('%s is no id', (literal) => {
    expect(one(`{"jsonrpc":"2.0","id":${literal},"method":"m"}`)).toMatchObject({
      kind: 'invalid',
      id: null,
      error: { code: -32600 },
    })
  })
})

describe('envelopes', () => {
  test.each([
    ['{"id":1,"method":"m"}', '"jsonrpc"'],
    ['{"jsonrpc":2.0,"id":1,"method":"m"}', '"jsonrpc"'],
    ['{"jsonrpc":"2.0","id":1,"method":5}', '"method"'],
    ['{"jsonrpc":"2.0","id":1,"method":"m","params":"x"}', '"params"'],
    ['{"jsonrpc":"2.0","id":1}', 'no "method", "result" or "error"'],
  ])('%s is invalid, and keeps its id', (text, fault) => {
    expect(one(text)).toMatchObject({ kind: 'invalid', id: 1, error: { code: -32600 } })
    expect(one(text).error.message).toContain(fault)
  })

  test('a parse error does not quote the text', () => {
    const { error } = one('{"token":hunter2}')
    expect(error.code).toBe(-32700)
    expect(error.message).not.toContain('hunter2')
  })

  test('answers are read as real peers write them', () => {
    expect(one('{"jsonrpc":"2.0","id":1,"result":0,"error":null}')).toEqual({ kind: 'result', id: 1, result: 0 })
    expect(one('{"id":1,"result":null}')).toEqual({ kind: 'result', id: 1, result: null })
    expect(one('{"id":1,"result":null,"error":{"code":4,"message":"m"}}').error).toMatchObject({ code: 4 })
    expect(one('{"id":1,"error":"down"}').error).toMatchObject({ code: -32603, message: 'down' })
    expect(one('{"jsonrpc":"2.0","error":{"code":4,"message":"m"}}')).toMatchObject({ kind: 'error', id: null })
  })

  test('verbatim keeps the numbers of params, results and errors', () => {
    const data = '{"n":12345678901234567890,"f":1.10}'
    const relay = (text: string) => one(text, { verbatim: true })
    const request = `{"jsonrpc":"2.0","id":1,"method":"m","params":${data}}`
    const result = `{"jsonrpc":"2.0","id":1,"result":${data}}`
    const error = `{"jsonrpc":"2.0","id":1,"error":{"code":1,"message":"m","data":${data},"extra":true}}`
    expect(encodeRequest(1, 'm', relay(request).params)).toBe(request)
    expect(encodeResult(1, relay(`[${result}]`)[0].result)).toBe(result)
    expect(encodeError(1, relay(error).error)).toBe(error)
  })
})

describe('limits', () => {
  const deep = (depth: number) => `{"jsonrpc":"2.0","method":"m","params":${nested(depth - 1)},"id":9007199254740993}`

  test('256 levels pass, and more are refused to their id', () => {
    expect(one(deep(256)).kind).toBe('request')
    for (const depth of [257, 1_000_000]) {
      expect(one(deep(depth))).toMatchObject({ kind: 'invalid', id: 9007199254740993n, maybeResponse: false })
    }
    expect(one(deep(4), { maxDepth: 3 }).error.message).toContain('3 levels (maxDepth)')
  })

  test('brackets in strings are not nesting', () => {
    expect(one(encodeRequest(1, 'm', [`\\"${'['.repeat(1000)}\\`, '{'.repeat(1000)])).kind).toBe('request')
  })

  test('a batch holds 1,000 messages', () => {
    const batch = (size: number) => `[${Array(size).fill(encodeNotification('m'))}]`
    expect(decode(batch(1000))).toHaveLength(1000)
    expect(one(batch(1001)).error.message).toContain('maxBatch')
    expect(one(batch(3), { maxBatch: 2 }).kind).toBe('invalid')
  })
})

describe('properties', () => {
  const text = fc.string({ unit: 'binary' })
  const json = fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)))
  const params = fc.option(fc.oneof(fc.array(json), fc.record({ id: json, method: json })), { nil: undefined })
  const id = fc.oneof(
    text,
    fc.maxSafeInteger(),
    fc.bigInt(2n ** 53n, 2n ** 200n),
    fc.bigInt(-(2n ** 200n), -(2n ** 53n)),
    fc.constant(null),
  )
  const request = fc.record({ kind: fc.constant('request'), id, method: text, params })
  const notification = fc.record({ kind: fc.constant('notification'), method: text, params })
  const result = fc.record({ kind: fc.constant('result'), id, result: json })
  const error = fc.record({
    kind: fc.constant('error'),
    id,
    error: fc.record({ code: fc.integer(), message: text, data: fc.option(json, { nil: undefined }) }),
  })
  const message = fc.oneof(request, notification, result, error)

  function encode({ kind, id, method, params, result, error }: any): string {
    if (kind === 'request') return encodeRequest(id, method, params as RpcParams)
    if (kind === 'notification') return encodeNotification(method, params)
    if (kind === 'result') return encodeResult(id, result)
    return encodeError(id, new RpcError(error.code, error.message, error.data))
  }
  const plain = ({ text: _, ...rest }: any) => (rest.error ? { ...rest, error: rest.error.toJSON() } : rest)

  test('encode then decode is the identity, alone and in batches', () => {
    fc.assert(
      fc.property(fc.array(message, { minLength: 1, maxLength: 4 }), (messages) => {
        const texts = messages.map(encode)
        expect(texts.join('')).not.toMatch(/[\r\n]/)
        expect(texts.map((each) => plain(decode(each)))).toEqual(messages)
        expect(one(`[ ${texts.join(' ,\n')}]`).map(plain)).toEqual(messages)
      }),
      { numRuns: 200 },
    )
  })

  test('no text throws, and what is not JSON is invalid', () => {
    const damaged = fc
      .tuple(message.map(encode), fc.nat(80), fc.nat(5), fc.constantFrom('', '"', '\\', '[', '}', ',', ':', '1e999'))
      .map(([whole, at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut))
    const options = fc.record({ verbatim: fc.boolean(), maxDepth: fc.constantFrom(1, 2, 256) })
    fc.assert(
      fc.property(fc.oneof(text, fc.json(), damaged), options, (input, each) => {
        const decoded = [decode(input, each)].flat()
        try {
          JSON.parse(input)
        } catch {
          expect(decoded).toMatchObject([{ kind: 'invalid' }])
        }
        // Whatever is refused can be answered.
        for (const refused of decoded) {
          if (refused.kind === 'invalid') expect(one(encodeError(refused.id, refused.error)).kind).toBe('error')
        }
      }),
      { numRuns: 1000 },
    )
  })
})
