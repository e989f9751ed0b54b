import { REVISIONS } from '@ferrule/protocol'
import { expect, test } from 'vitest'
import { RULES } from '../../packages/bridge/src/check/rules.js'
import { FAULTS } from './faults.mjs'
import { check, found, SCRIPTED, scripted } from './support.js'

async function entryFor(over: string, name = '') {
  if (over === 'stdio') return { command: process.execPath, args: [SCRIPTED, name] }
  const { headers } = FAULTS[name] ?? {}
  return { url: (await scripted(FAULTS[name]))[over], ...(headers && { headers }) }
}

test.for(['stdio', 'http', 'sse', 'ws'])('finds nothing in the faultless server over %s', async (over) => {
  const report = await check(await entryFor(over), { calls: [{ name: 'add', arguments: { region: 'é' } }] })
  expect(report).toMatchObject({ findings: [], notes: [], error: undefined })
  expect(Object.keys(report.tested)).toEqual(REVISIONS.slice(over === 'sse' ? 1 : 0))
})

for (const [name, { over, finds, revision, calls, cancels, timeoutMs }] of Object.entries(FAULTS)) {
  test(`${name}: ${finds}`, { retry: timeoutMs ? 2 : 0 }, async () => {
    const report = await check(await entryFor(over, name), {
      revisions: revision && [revision],
      calls,
      cancels,
      timeoutMs,
    })
    expect(report.error).toBeUndefined()
    expect(found(report)).toContain(finds)
    expect(found(report).filter((other) => other.startsWith('MUST') && other !== finds)).toEqual([])
    for (const { exchange } of report.findings) expect(exchange).not.toEqual([])
  })
}

test('every rule has a fault', () => {
  const planted = new Set(Object.values(FAULTS).map(({ finds }) => finds.split(' ')[1]))
  expect(Object.keys(RULES).filter((rule) => !planted.has(rule))).toEqual([])
})

test("a tool's objections from all providers make one finding", async () => {
  const report = await check(await entryFor('ws', 'every objection at once'), { revisions: ['2025-11-25'] })
  expect(report.findings.filter(({ rule }) => rule === 'provider-schema').map(({ message }) => message)).toEqual([
    expect.stringMatching(
      /^For OpenAI, Anthropic and Gemini, "anyOf".*; for OpenAI, an array.*; for Anthropic, .*: "add"$/,
    ),
  ])
})
