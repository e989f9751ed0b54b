// A traced server. Run with `stdio`, and optionally a revision, it serves on stdio.
import { createServer, ToolError } from '@ferrule/server'
import { serveStdio } from '@ferrule/server/node'
import { telemetry } from '@ferrule/server/otel'
import { propagation, trace } from '@opentelemetry/api'

export function shop(options) {
  const server = createServer({ name: 'shop', version: '1', onError() {} }).use(telemetry(options))
  server.tool('price', { input: { type: 'object' } }, async () => {
    await new Promise((resolve) => setTimeout(resolve, 1))
    trace.getTracer('shop').startSpan('query').end()
    return propagation.getActiveBaggage()?.getEntry('tenant')?.value ?? 'nobody'
  })
  server.tool('broken', {}, () => {
    throw new ToolError('Out of stock')
  })
  server.tool('hang', {}, (_, ctx) => ctx.progress(1).then(() => new Promise(() => {})))
  server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action)
  server.prompt('leaky', {}, () => {
    throw new Error('password=hunter2')
  })
  server.resource('note://a', {}, () => 'a')
  return server
}

if (process.argv[2] === 'stdio') serveStdio(shop(), { revisions: process.argv[3] && [process.argv[3]] })
