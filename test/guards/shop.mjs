import { createServer } from '@ferrule/server'
import { serveStdio } from '@ferrule/server/node'

/** One of everything that is open, that needs a scope, and that needs a role. `ran` lists the guarded work done. */
export function shop() {
  const server = createServer({ name: 'shop', version: '1', cache: { ttlMs: 0, cacheScope: 'public' } })
  const ran = []
  const does = (name, value = name) => {
    ran.push(name)
    return value
  }
  const input = { type: 'object', properties: { id: { type: 'string' } } }
  server.tool('echo', {}, () => 'echo')
  server.tool('ran', {}, () => ran.join())
  server.prompt('greet', {}, () => 'greet')
  server.resource('shop://hours', {}, () => 'hours')
  for (const [name, rule] of Object.entries({ refund: { scopes: ['refunds'] }, payroll: { roles: ['admin'] } })) {
    const complete = { id: () => does(name, [name]) }
    const list = () => does(name, [{ uri: `shop://${name}/1`, name }])
    server.tool(name, rule, () => does(name))
    server.prompt(name, { ...rule, input, complete }, () => does(name))
    server.resource(`shop://${name}`, rule, () => does(name))
    server.resource(`shop://${name}/{id}`, { ...rule, complete, list }, () => does(name))
  }
  const confirm = async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action
  server.tool('confirm', {}, confirm)
  server.tool('export', { task: true, scopes: ['refunds'] }, confirm)
  server.tool('slow', {}, async (_, ctx) => {
    await ctx.progress(1)
    ctx.requireScopes('archive')
    return does('slow')
  })
  return server
}

if (process.argv[2] === 'stdio') serveStdio(shop(), { principal: JSON.parse(process.argv[3]) ?? undefined })
