import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const cache = mkdtempSync(join(tmpdir(), 'ferrule-agent-'))
afterAll(() => rmSync(cache, { recursive: true }))

const script = [
  { name: 'ToolSearch', input: { query: 'sum of two numbers', limit: 1 } },
  { name: 'get-sum', input: { a: 19, b: 23 } },
]
type Step = (typeof script)[number] | undefined
const usage = { input_tokens: 1, output_tokens: 1 }
const answers = {
  'anthropic.mjs': (step: Step, text: string) => ({
    content: [step ? { type: 'tool_use', id: step.name, ...step } : { type: 'text', text }],
  }),
  'ai-sdk.mjs': (step: Step, text: string) => ({
    id: 'response',
    created_at: 0,
    usage,
    output: [
      step
        ? {
            type: 'function_call',
            id: step.name,
            call_id: step.name,
            name: step.name,
            arguments: JSON.stringify(step.input),
          }
        : { type: 'message', id: 'end', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] },
    ],
  }),
}

// The second program finds the first one's catalogues, so the loop runs both with a cold cache and with a warm one.
test.each(['ai-sdk.mjs', 'anthropic.mjs'] as const)('%s searches, calls what it found and answers', async (program) => {
  const offered: string[][] = []
  const model = createServer(async (request, response) => {
    const body = (await json(request)) as { tools: { name: string }[] }
    const step = script[offered.push(body.tools.map(({ name }) => name)) - 1]
    const heard = /The sum[^"]*/.exec(JSON.stringify(body))?.[0] ?? 'No result'
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answers[program](step, heard)))
  })
  await once(model.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => model.close().closeAllConnections())
  const url = `http://127.0.0.1:${(model.address() as AddressInfo).port}`
  const keys = {
    OPENAI_BASE_URL: url,
    OPENAI_API_KEY: 'scripted',
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'scripted',
  }
  const env = { PATH: process.env.PATH, FERRULE_CACHE_DIR: cache, ...keys }
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [fileURLToPath(new URL(program, import.meta.url))],
    { env },
  )
  expect(offered).toEqual([['ToolSearch'], ['ToolSearch', 'get-sum'], ['ToolSearch', 'get-sum']])
  expect(stdout).toBe('The sum of 19 and 23 is 42.\n')
  expect(stderr).toContain('[everything] calling "get-sum"')
})
