import { expect, vi } from 'vitest'
import { textOf, until } from '../stdio/support.js'

/** Any library's client, connected with `ANSWERS` to one of the servers in test/fixtures/interop. */
export interface Caller {
  listTools(): Promise<{ name: string }[]>
  callTool(name: string, args?: any, options?: { signal: AbortSignal; onProgress(value: object): void }): Promise<any>
  readResource(uri: string): Promise<any>
  getPrompt(name: string, args: Record<string, string>): Promise<any>
  watchLists(listener: () => void): Promise<unknown>
}

export async function useBasics(caller: Omit<Caller, 'watchLists'>): Promise<void> {
  expect((await caller.listTools()).map(({ name }) => name)).toEqual(expect.arrayContaining(['echo', 'add', 'wait']))
  const text = `"é😀\n\u2028${'x'.repeat(100_000)}`
  expect(textOf(await caller.callTool('echo', { text }))).toBe(text)
  expect((await caller.callTool('add', { a: 2, b: 3 })).structuredContent).toEqual({ sum: 5 })
  expect(await caller.callTool('refuse')).toMatchObject({ isError: true, content: [{ text: 'Out of stock' }] })
  expect(await caller.callTool('echo', { text: 1 })).toMatchObject({ isError: true })
  expect((await caller.readResource('note://7')).contents).toMatchObject([{ uri: 'note://7', text: 'Note 7' }])
  await expect(caller.readResource('other://7')).rejects.toThrow(/not found/i)
  expect((await caller.getPrompt('greet', { name: 'Ada' })).messages).toMatchObject([
    { content: { text: 'Greet Ada' } },
  ])
}

export async function useEverything(caller: Caller): Promise<void> {
  await useBasics(caller)

  const answers = await Promise.all(['elicit', 'sample', 'roots'].map((name) => caller.callTool(name)))
  expect(answers.map(textOf)).toEqual(['Hello Ada', 'A poem', 'file:///project'])

  const key = crypto.randomUUID()
  const controller = new AbortController()
  const onProgress = vi.fn(() => controller.abort(new Error('enough')))
  await expect(caller.callTool('wait', { key }, { signal: controller.signal, onProgress })).rejects.toThrow('enough')
  expect(onProgress.mock.calls).toMatchObject([[{ progress: 1, total: 2, message: 'half' }]])
  await until(async () => expect(textOf(await caller.callTool('cancelled', { key }))).toBe('true'))

  const changed = vi.fn()
  await caller.watchLists(changed)
  await caller.callTool('change')
  await until(() => expect(changed).toHaveBeenCalled())
}
