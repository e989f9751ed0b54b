// A hand-written MCP caller: the load generator of the server and bridge rows, and the floor of the client rows.
import { httpConnection } from './http-connection.mjs'
import { readLines } from './lines.mjs'

export const revisions = { modern: '2026-07-28', legacy: '2025-11-25' }
export const clientInfo = { name: 'bench', version: '1.0.0' }

const modernMeta = `,"_meta":${JSON.stringify({
  'io.modelcontextprotocol/protocolVersion': revisions.modern,
  'io.modelcontextprotocol/clientInfo': clientInfo,
  'io.modelcontextprotocol/clientCapabilities': {},
})}`

/** A wire's `send(text, id)` gives the result of request `id`, or the whole message if it has none. */
export function stdioWire({ stdin, stdout }) {
  const pending = new Map()
  let queued = ''
  readLines(stdout, (line) => {
    const message = parse(line)
    // What is not JSON answers every open call, and so fails its check.
    for (const id of message ? [message.id] : [...pending.keys()]) {
      pending.get(id)?.(message?.result ?? message ?? line)
      pending.delete(id)
    }
  })
  function flush() {
    stdin.write(queued)
    queued = ''
  }
  return {
    setHeaders() {},
    send(text, id) {
      if (queued === '') process.nextTick(flush)
      queued += `${text}\n`
      if (id !== undefined) return new Promise((resolve) => pending.set(id, resolve))
    },
  }
}

function parse(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export const baseHeaders = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }

/** Opens as many keep-alive connections as there are calls in flight. `close` drops them, and calls may go on. */
export function httpWire(port) {
  const idle = []
  let head = ''
  let session
  function setHeaders(extra) {
    const headers = {
      host: `127.0.0.1:${port}`,
      ...baseHeaders,
      ...extra,
      ...(session && { 'mcp-session-id': session }),
    }
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    head = `POST /mcp HTTP/1.1\r\n${lines.join('')}`
  }
  setHeaders({})
  return {
    setHeaders,
    async send(text, id) {
      const connection = idle.pop() ?? httpConnection(port)
      const response = await connection.send(`${head}content-length: ${text.length}\r\n\r\n${text}`)
      idle.push(connection)
      const { status, body } = response
      if (status >= 300) throw new Error(`HTTP ${status}: ${body.slice(0, 200)}`)
      if (id === undefined) return
      if (id === 1) session = /^mcp-session-id: *(\S+)/im.exec(response.head)?.[1]
      // In an event stream, the answer is the last event that holds a message.
      const start = body[0] === '{' ? 0 : body.lastIndexOf('data: {') + 6
      const message = JSON.parse(start === 0 ? body : body.slice(start, body.indexOf('\n', start)))
      return (message.id === id && message.result) || message
    },
    close() {
      for (const connection of idle.splice(0)) connection.close()
    },
  }
}

/** Shakes hands if the era has a handshake. Returns a function that calls `tool` with a text. */
export async function openCaller(wire, era, tool = 'echo') {
  let lastId = 1
  if (era === 'modern') {
    wire.setHeaders({ 'mcp-protocol-version': revisions.modern, 'mcp-method': 'tools/call', 'mcp-name': tool })
  } else {
    const params = { protocolVersion: revisions.legacy, capabilities: {}, clientInfo }
    const result = await wire.send(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }), 1)
    if (!result.protocolVersion) throw new Error(`initialize failed: ${JSON.stringify(result)}`)
    wire.setHeaders({ 'mcp-protocol-version': result.protocolVersion })
    await wire.send('{"jsonrpc":"2.0","method":"notifications/initialized"}')
  }
  const meta = era === 'modern' ? modernMeta : ''
  return (text) => {
    const id = ++lastId
    const params = `{"name":"${tool}","arguments":{"text":${JSON.stringify(text)}}${meta}}`
    return wire.send(`{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":${params}}`, id)
  }
}
