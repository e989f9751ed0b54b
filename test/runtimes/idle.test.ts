import { httpHandler, memoryStore } from '@ferrule/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createShop } from './scenario.mjs'

test("a fetch handler's idle stream speaks well before Bun's ten seconds of silence are over", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const handler = httpHandler(createShop(), { store: memoryStore() })
  const reader = (await handler(new Request('http://localhost/sse'))).body!.getReader()
  await reader.read()
  vi.advanceTimersByTime(6000)
  await handler.close()
  expect(new TextDecoder().decode((await reader.read()).value)).toMatch(/^:/)
})
