import { expect, test } from 'vitest'
import { holds, mutateText } from './engine.js'
import { fuzz, targets } from './targets.js'

const seed = Number(process.env.FERRULE_SEED ?? 1)
const EXECUTIONS = { decode: 4000, lines: 1500, sse: 1500, splice: 5000, template: 8000, schema: 800 }

test.each(Object.keys(targets))('fuzzing %s finds nothing', (name) => {
  const report = fuzz(targets[name], { seed, executions: EXECUTIONS[name] })
  expect(report.findings).toEqual([])
  expect(report.behaviours).toBeGreaterThan(100)
})

test('the fuzzer finds a planted fault that takes three steps to reach, and shrinks it', () => {
  const report = fuzz<string>(
    {
      generate: () => 'plain text',
      mutate: (text, other, random) => mutateText(text, other, [...'<!>'], random),
      check(text) {
        holds(!text.includes('<!>'), 'planted')
        return `${text.includes('<')} ${text.includes('<!')}`
      },
    },
    { executions: 50_000 },
  )
  expect(report.findings).toMatchObject([{ problem: 'Error: planted', input: '<!>' }])
})
