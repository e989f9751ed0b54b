import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Names } from './names.js'

const assign = (names: Names, ...pairs: [string, string][]) =>
  names.assign(pairs.map(([server, name]) => ({ server, name })))

test('a tool keeps its own name unless it has a rival', () => {
  const names = new Names({ reserved: ['Read'] })
  expect(
    assign(
      names,
      ['a', 'x'],
      ['My Docs (EU)', 'x'],
      ['a', 'Read'],
      ['a', 'é.y'],
      ['a', '3d'],
      ['a', 'p_q'],
      ['a', 'p.q'],
    ),
  ).toEqual([
    'mcp__a__x',
    'mcp__My_Docs_EU__x',
    'mcp__a__Read',
    'e_y',
    '_3d',
    'p_q',
    expect.stringMatching(/^p_q_\w{8}$/),
  ])
  expect(assign(new Names({ alwaysPrefix: true }), ['a', 'x'])).toEqual(['mcp_a_x'])
})

test('L1: names are safe, unique and independent of order, and never change their meaning', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'a',
      'b',
      'a_b',
      'a.b',
      'a b',
      'a__b',
      'mcp__a__b',
      '',
      '1',
      '_1',
      '検索',
      'x'.repeat(70),
      `${'x'.repeat(70)}y`,
    ),
    fc.string({ unit: 'binary', maxLength: 80 }),
  )
  const servers = fc.uniqueArray(fc.tuple(word, fc.uniqueArray(word, { maxLength: 5 })), {
    selector: ([name]) => name,
    maxLength: 5,
  })
  fc.assert(
    fc.property(servers, fc.boolean(), (all, alwaysPrefix) => {
      const pairs = (some: typeof all) =>
        some.flatMap(([server, tools]) => tools.map((name): [string, string] => [server, name]))
      const atOnce = assign(new Names({ alwaysPrefix }), ...pairs(all))
      expect(new Set(atOnce).size).toBe(atOnce.length)
      for (const name of atOnce) expect(name).toMatch(/^[A-Za-z_][A-Za-z0-9_-]{0,63}$/)
      const names = new Names({ alwaysPrefix })
      const history = all
        .map((_, at) => pairs(all.slice(-at - 1)))
        .map((joined) => ({ joined, given: assign(names, ...joined) }))
      expect(history.at(-1)?.given ?? []).toEqual(atOnce)
      for (const { joined, given } of history)
        expect(given.map((name) => names.resolve(name))).toEqual(joined.map(([server, name]) => ({ server, name })))
    }),
  )
})
