import { createServer } from '@ferrule/server'
import { listen, serveStdio } from '@ferrule/server/node'
import { description, echo, info, jsonSchema, mode, zodSchema } from './echo.mjs'

const server = createServer(info)
server.tool('echo', { description, input: zodSchema ?? jsonSchema }, echo)

if (mode === 'http') await listen(server, { port: 0 })
else serveStdio(server)
