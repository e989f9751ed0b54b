import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Roster } from './roster.js'

test('a roster behaves as a map, through its renewals', () => {
  const key = fc.constantFrom<unknown>(undefined, 0, 1, '1', 1n, {})
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), key), { maxLength: 600, size: 'max' }), (steps) => {
      const [roster, map] = [new Roster<unknown, number>(), new Map<unknown, number>()]
      for (const [value, [sets, key]] of steps.entries()) {
        if (sets) for (const each of [roster, map]) each.set(key, value)
        else expect(roster.delete(key)).toBe(map.delete(key))
        expect([roster.size, roster.get(key), roster.values()]).toEqual([map.size, map.get(key), [...map.values()]])
      }
    }),
    { numRuns: 30 },
  )
})
