import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { exceedsBytes, LineDecoder } from './lines.js'
import { decode } from './message.js'

const bytes = (text: string) => new TextEncoder().encode(text)
const MIB = 1024 * 1024

function reader(maxMessageBytes?: number) {
  const seen: unknown[] = []
  const decoder = new LineDecoder({
    maxMessageBytes,
    onLine: (line) => seen.push(line),
    onOversize: ({ id, maybeResponse }) => seen.push({ id, maybeResponse }),
    onFlood: (error) => seen.push(error),
  })
  return { seen, decoder }
}

function read(input: Uint8Array, sizes: number[], limit?: number): unknown[] {
  const { seen, decoder } = reader(limit)
  for (let at = 0, turn = 0; at < input.length; turn++) {
    const end = at + sizes[turn % sizes.length]!
    decoder.push(input.subarray(at, end))
    at = end
  }
  decoder.end()
  return seen
}

test('only LF ends a line; CR, a BOM and blank lines are dropped', () => {
  const input = bytes('\ufeff{"a":"\u2028😀"}\r\n\n \t\r\nb\rc\nlast')
  for (const size of [1, 2, 3, Infinity]) expect(read(input, [size])).toEqual(['{"a":"\u2028😀"}', 'b\rc', 'last'])
})

describe('oversize lines', () => {
  const big = JSON.stringify({ id: 99, text: '\\"}'.repeat(1000) })

  test('the limit counts bytes', () => {
    expect(read(bytes('éé\nééa\nok\n'), [Infinity], 4)).toEqual(['éé', { id: null, maybeResponse: true }, 'ok'])
  })

  test.each([
    [`{"jsonrpc":"2.0","id":7,"result":${big}}`, 7, true],
    [`{"result":${big},"jsonrpc":"2.0","id":"a,b"}`, 'a,b', true],
    [`{"method":"m","params":${big},"id":9007199254740993}`, 9007199254740993n, false],
    [`{"result":"${'\\\\'.repeat(3000)}","id":8}`, 8, true],
    [`{"method":"m","params":${big}}`, null, false],
  ])('line %# is refused to its id, and the next is read', (line, id, maybeResponse) => {
    for (const size of [1, 64, Infinity]) {
      expect(read(bytes(`${line}\nnext\n`), [size], 100)).toEqual([{ id, maybeResponse }, 'next'])
    }
  })

  test('a line whose owner is known is refused before it ends', () => {
    const { seen, decoder } = reader(100)
    decoder.push(bytes(`{"id":7,"result":"${'x'.repeat(100)}`))
    expect(seen).toEqual([{ id: 7, maybeResponse: true }])
  })

  test('a line without end is reported once as a flood', () => {
    const { seen, decoder } = reader(100)
    decoder.push(bytes(`{"id":7,"result":"${'x'.repeat(100)}`))
    const chunk = new Uint8Array(MIB).fill(120)
    for (let count = 0; count < 200; count++) decoder.push(chunk)
    expect(seen).toMatchObject([{ id: 7 }, { code: 'message_too_large' }])
  })
})

describe('properties', () => {
  const pieces = ['\n', '\r\n', '{', '}', '[', ']', ',', '"', '\\', ' ', '\ufeff', '😀', 'xxxxxxxxxx']
  const members = ['{"id":1,', '"id":23,', '"id":"é",', '"method":"m",', '"result":', '"error":{},']
  const piece = fc.oneof(fc.constantFrom(...pieces, ...members).map(bytes), fc.uint8Array({ maxLength: 3 }))
  const owned = fc.array(fc.constantFrom(...members, '"k":"xxxxxxxxxx",')).map((all) => bytes(`\n{${all.join('')}}\n`))
  const input = fc.array(fc.oneof(piece, piece, piece, owned), { maxLength: 60 }).map((all) => Buffer.concat(all))
  const sizes = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 })

  test('no chunking changes the output, oversize lines included', () => {
    fc.assert(
      fc.property(input, sizes, fc.integer({ min: 1, max: 80 }), (whole, each, limit) => {
        const expected = read(whole, [Infinity], limit)
        expect(read(whole, each, limit)).toEqual(expected)
        expect(read(whole, [1], limit)).toEqual(expected)
      }),
      { numRuns: 500 },
    )
  })

  test('arbitrary bytes give the lines that splitting their text gives, and each decodes', () => {
    fc.assert(
      fc.property(fc.oneof(input, fc.uint8Array({ maxLength: 600, size: 'max' })), sizes, (whole, each) => {
        const expected = Buffer.from(whole)
          .toString()
          .split('\n')
          .filter((line) => line.trim())
          .map((line) => line.replace(/^\ufeff|\r$/g, ''))
        expect(read(whole, each)).toEqual(expected)
        for (const line of expected) expect(() => decode(line)).not.toThrow()
      }),
      { numRuns: 300 },
    )
  })
})

describe('cost', () => {
  function cpu(size: number, limit?: number): number {
    const input = bytes(`{"result":"${'x'.repeat(size)}","id":1}\n`)
    const before = process.cpuUsage()
    expect(read(input, [1], limit)).toHaveLength(1)
    const { user, system } = process.cpuUsage(before)
    return user + system
  }

  test.each([undefined, 1000])('one-byte chunks take linear time (limit %s)', (limit) => {
    // Sixteen times the input: a quadratic cost would be 256 times as high.
    const small = cpu(MIB / 16, limit)
    expect(cpu(MIB, limit)).toBeLessThan(64 * small)
  })

  test.each([
    [undefined, 4 * MIB],
    [1000, MIB / 2],
  ])('one-byte chunks take linear memory, and none past the limit (limit %s)', (limit, allowed) => {
    setFlagsFromString('--expose-gc')
    const gc = runInNewContext('gc')
    const used = () => {
      gc()
      gc()
      const { heapUsed, arrayBuffers } = process.memoryUsage()
      return heapUsed + arrayBuffers
    }
    const { seen, decoder } = reader(limit)
    const before = used()
    for (let count = 0; count < MIB; count++) decoder.push(Uint8Array.of(120))
    expect(used() - before).toBeLessThan(allowed)
    decoder.end()
    expect(seen).toHaveLength(1)
  })
})

test.each(['a', 'é', '界', '🌍', 'a🌍', '\ud800'])('a long text of %j is measured to the byte', (unit) => {
  for (const lead of [0, 65_533, 65_535]) {
    const text = 'x'.repeat(lead) + unit.repeat(70_000)
    const { length } = bytes(text)
    expect([length - 1, length].map((limit) => exceedsBytes(text, limit))).toEqual([true, false])
  }
})
