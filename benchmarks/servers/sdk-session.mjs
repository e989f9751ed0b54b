import { randomUUID } from 'node:crypto'
import { json } from 'node:stream/consumers'

/** A request listener that keeps one SDK server and transport for each session, and answers in plain JSON. */
export function warmSessions(Transport, createServer) {
  const sessions = new Map()
  return async (request, response) => {
    let transport = sessions.get(request.headers['mcp-session-id'])
    if (!transport) {
      transport = new Transport({
        sessionIdGenerator: randomUUID,
        enableJsonResponse: true,
        onsessioninitialized: (id) => sessions.set(id, transport),
      })
      await createServer().connect(transport)
    }
    await transport.handleRequest(request, response, await json(request))
  }
}
