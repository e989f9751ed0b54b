// A server with no protocol checks: the floor of the server rows, and the far end of the client and bridge rows.
// Run as `node floor.mjs MODE [ERA]`. With the era `legacy` it does not know `server/discover`.
import { readLines } from '../harness/lines.mjs'

const [mode, era] = process.argv.slice(2)
const capabilities = { tools: {} }
const serverInfo = { name: 'floor', version: '1.0.0' }
const inputSchema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
const tools = ['echo', 'large'].map((name) => ({ name, inputSchema }))
const resultType = era === 'modern' ? 'complete' : undefined
const cacheable = resultType && { resultType, ttlMs: 3_600_000, cacheScope: 'public' }

function resultOf(method, params) {
  if (method === 'tools/call') {
    const text = params.name === 'echo' ? params.arguments.text : 'abcdefg '.repeat(1024 * 1024)
    return { content: [{ type: 'text', text }], resultType }
  }
  if (method === 'initialize') return { protocolVersion: params.protocolVersion, capabilities, serverInfo }
  if (method === 'tools/list') return { tools, ...cacheable }
  if (method === 'ping') return {}
  if (method === 'server/discover' && era === 'modern') {
    const _meta = { 'io.modelcontextprotocol/serverInfo': serverInfo }
    return { supportedVersions: ['2026-07-28'], capabilities, _meta, ...cacheable }
  }
}

function answer({ id, method, params }) {
  if (id === undefined) return undefined
  const result = resultOf(method, params)
  if (result) return JSON.stringify({ jsonrpc: '2.0', id, result })
  return JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32601, message: 'Method not found' } })
}

function onRequest(request, response) {
  if (request.method !== 'POST') return response.writeHead(405).end()
  let body = ''
  request.on('data', (chunk) => {
    body += chunk
  })
  request.on('end', () => {
    const message = JSON.parse(body)
    const text = answer(message)
    if (!text) return response.writeHead(202).end()
    if (message.method === 'initialize') response.setHeader('mcp-session-id', 'floor')
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(text) }).end(text)
  })
}

if (mode === 'http') {
  const { createServer } = await import('node:http')
  // Clients idle between their rounds, and would otherwise race the closing of their connections.
  createServer({ keepAliveTimeout: 600_000 }, onRequest).listen(0, '127.0.0.1')
} else {
  let output = ''
  const onLine = (line) => {
    const text = answer(JSON.parse(line))
    if (text) output += `${text}\n`
  }
  readLines(process.stdin, onLine, () => {
    if (output) process.stdout.write(output)
    output = ''
  })
}
