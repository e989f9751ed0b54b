import { randomUUID } from 'node:crypto'
import { json } from 'node:stream/consumers'
import { mode } from './echo.mjs'

/** The least that resumption needs: the events of the last 100 streams. */
function eventStore() {
  const streams = new Map()
  return {
    async storeEvent(stream, message) {
      if (!streams.has(stream)) streams.set(stream, [])
      if (streams.size > 100) streams.delete(streams.keys().next().value)
      return `${stream}/${streams.get(stream).push(message)}`
    },
    async replayEventsAfter(id, { send }) {
      const [stream, position] = id.split('/')
      const events = streams.get(stream)
      for (let at = Number(position); at < events.length; at++) await send(`${stream}/${at + 1}`, events[at])
      return stream
    },
  }
}

/** A request listener that keeps one SDK server and transport for each session. */
export function warmSessions(Transport, createServer) {
  const sessions = new Map()
  return async (request, response) => {
    let transport = sessions.get(request.headers['mcp-session-id'])
    if (!transport) {
      transport = new Transport({
        sessionIdGenerator: randomUUID,
        ...(mode === 'http-resumable' ? { eventStore: eventStore() } : { enableJsonResponse: true }),
        onsessioninitialized: (id) => sessions.set(id, transport),
      })
      await createServer().connect(transport)
    }
    await transport.handleRequest(request, response, request.method === 'POST' ? await json(request) : undefined)
  }
}
