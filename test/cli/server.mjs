// A stdio server for the command's tests. It answers with NAME, and each start appends its process id to STARTS.
import { appendFileSync } from 'node:fs'
import { createServer, RpcError, ToolError } from '@ferrule/server'
import { serveStdio } from '@ferrule/server/node'

const { NAME = 'plain', STARTS } = process.env
if (STARTS) appendFileSync(STARTS, `${process.pid}\n`)
const server = createServer({ name: NAME, version: '1' })
server.tool('who', {}, () => NAME)
server.tool(`only_${NAME}`, {}, () => NAME)
server.tool('never', {}, () => new Promise(() => {}))
server.resource('note://shared', {}, () => NAME)
server.resource(`note://${NAME}/{id}`, {}, ({ id }) => `${NAME} ${id}`)
server.prompt(`greet_${NAME}`, {}, () => `Hello from ${NAME}`)

let calls = 0
server.tool('flaky', {}, () => (++calls % 4 === 0 ? Promise.reject(new ToolError('Every fourth')) : 'fine'))
let [running, most] = [0, 0]
server.tool('slow', {}, async () => {
  most = Math.max(most, ++running)
  await new Promise((resolve) => setTimeout(resolve, 20))
  running--
  return 'done'
})
process.on('exit', () => process.env.MOST && appendFileSync(process.env.MOST, `${most}`))

// Every text that a server controls, with codes that retitle, clear, recolour, overwrite and reverse a terminal.
if (NAME === 'codes') {
  const text = (where) => `${where}\x1b]0;title\x07\x1b[2J\x9b31m\r\u202e`
  console.error(text('stderr'))
  const schema = {
    type: 'object',
    properties: { [text('key')]: { type: 'string', description: text('field'), enum: [text('choice')] } },
  }
  server.tool('show', { description: text('description'), input: schema }, async (_, ctx) => {
    await ctx.log('error', text('log'))
    await ctx.progress(1, 2, text('progress'))
    await ctx.elicit('question', { message: text('question'), schema })
    return text('result')
  })
  server.tool('fail', {}, () => Promise.reject(new ToolError(text('failure'))))
  server.prompt('refuse', { description: text('prompt') }, () => Promise.reject(new RpcError(4000, text('error'))))
  server.resource('note://codes', { description: text('resource') }, () => text('contents'))
}
serveStdio(server)
