// A stdio server that can crash. Each start appends its process id to the file in STARTS.
import { appendFileSync } from 'node:fs'
import { createServer } from '@ferrule/server'
import { serveStdio } from '@ferrule/server/node'

if (process.env.STARTS) appendFileSync(process.env.STARTS, `${process.pid}\n`)
const server = createServer({ name: 'child', version: '1' })
server.tool('pid', { description: process.env.DESCRIPTION ?? 'Tells the process id' }, () => String(process.pid))
server.tool('crash', {}, () => process.exit(3))
server.tool('touch', {}, () => {
  server.resourceUpdated('note://1')
  return 'touched'
})
server.resource('note://1', { name: 'note' }, () => 'A note')
serveStdio(server)
