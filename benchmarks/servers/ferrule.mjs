import { createServer, httpHandler } from '@ferrule/server'
import { listen, serveStdio } from '@ferrule/server/node'
import { description, echo, featureFor, info, jsonSchema, mode, serveFetch, zodSchema } from './echo.mjs'

const server = createServer(info)
server.tool('echo', { description, input: zodSchema ?? jsonSchema }, echo)
const extend = await featureFor('ferrule')
extend?.(server)

if (mode === 'http' || mode === 'sse') await listen(server, { port: 0 })
else if (mode === 'fetch') await serveFetch(httpHandler(server))
else serveStdio(server)
