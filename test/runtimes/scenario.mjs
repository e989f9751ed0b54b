// One server and one use of it, for every runtime to run on either side.
import { connect } from '@ferrule/client'
import { createServer } from '@ferrule/server'

const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) })
const word = { type: 'string', pattern: '^\\p{L}+$' }

/** Unless it is read-only, a tool that asks needs a store. */
export function createShop(readOnlyHint = false) {
  const server = createServer({ name: 'shop', version: '1.0.0' })
  let finish
  server.tool('echo', { input: object({ text: word }), output: object({ text: word }) }, (args) => args)
  // It ends only after the client has seen its progress, so a runtime that buffers the stream hangs.
  server.tool('work', {}, async (_, ctx) => {
    const finished = new Promise((resolve) => {
      finish = resolve
    })
    await ctx.progress(1, 2)
    await finished
    await ctx.progress(2, 2)
    return 'done'
  })
  server.tool('finish', {}, () => finish())
  server.tool('greet', { annotations: { readOnlyHint } }, async (_, ctx) => {
    const greeting = await ctx.step('greeting', () => 'Hello')
    const { content } = await ctx.elicit('name', { message: 'Who?', schema: object({ name: word }) })
    return `${greeting}, ${content.name}`
  })
  server.resource('shop://bytes/{count}', {}, ({ count }) => new Uint8Array(Number(count)).fill(255))
  server.tool('restock', {}, () => server.resourceUpdated('shop://bytes/3'))
  return server
}

/** Reports what happened, as JSON. */
export async function visit(target, options) {
  const onElicit = () => ({ action: 'accept', content: { name: 'Zoë' } })
  const client = await connect(target, { timeoutMs: 20_000, onElicit, ...options })
  try {
    const text = async (...call) => (await client.callTool(...call)).content[0].text
    const progress = []
    const onProgress = (step) => progress.push(step.progress) === 1 && client.callTool('finish')
    const updated = async () => {
      let heard
      const hearing = new Promise((resolve) => {
        heard = resolve
      })
      const subscription = await client.subscribe('shop://bytes/3', heard)
      await client.callTool('restock')
      return hearing.finally(() => subscription.close())
    }
    return {
      transport: client.transport,
      revision: client.revision,
      tools: (await client.listTools()).map((tool) => tool.name),
      echoed: (await client.callTool('echo', { text: 'naïve日本語' })).structuredContent,
      refused: (await client.callTool('echo', { text: '1' })).isError,
      worked: await text('work', {}, { onProgress }),
      progress,
      greeted: await text('greet'),
      blob: (await client.readResource('shop://bytes/3')).contents[0].blob,
      updated: await updated(),
      diagnostics: client.diagnostics,
    }
  } finally {
    await client.close()
  }
}
