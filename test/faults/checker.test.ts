import { expect, test } from 'vitest'
import { check } from './checker.mjs'

function sound(): any {
  const progress = [1, 2, 3].map((step) => ({ kind: 'progress', token: 'a-1', step }))
  const seen = [...progress, { kind: 'result', token: 'a-1', user: 'a' }]
  const cut = [{ kind: 'progress', token: 'b-2', step: 1 }]
  const calls = [
    { token: 'a-1', user: 'a', tool: 'charge', steps: 3, outcomes: ['result'], seen },
    { token: 'b-2', user: 'b', tool: 'charge', steps: 3, outcomes: ['error'], seen: cut },
  ]
  return { calls, runs: ['a-1', 'b-2'], strays: [] }
}

test('a call may fail part way', () => expect(check(sound())).toEqual([]))

test.each<[string, (history: any) => unknown]>([
  ['no outcome', ({ calls }) => calls[1].outcomes.pop()],
  ['two outcomes', ({ calls }) => calls[0].seen.push({ kind: 'error' })],
  ['failed', ({ calls }) => (calls[1].mustSucceed = true)],
  ['lost', ({ calls }) => calls[0].seen.splice(2, 1)],
  ['lost', ({ calls }) => (calls[1].seen[0].step = 2)],
  ['repeated', ({ calls }) => calls[0].seen.splice(2, 0, calls[0].seen[0])],
  ['reordered', ({ calls }) => calls[0].seen.unshift(...calls[0].seen.splice(1, 1))],
  ['reordered', ({ calls }) => calls[0].seen.unshift(calls[0].seen.pop())],
  ['wrong caller', ({ calls }) => (calls[0].seen[1].token = 'b-2')],
  ['wrong caller', ({ calls }) => (calls[0].seen[3].user = 'b')],
  ['wrong caller', ({ strays }) => strays.push('a got inbox://b')],
  ['ran twice', ({ runs }) => runs.push('b-2')],
  ['never ran', ({ runs }) => runs.shift()],
])('the checker finds a planted "%s", and nothing else', (rule, plant) => {
  const history = sound()
  plant(history)
  expect(check(history).map((each: any) => each.rule)).toEqual([rule])
})
