// A legacy server on stdio that goes on with cancelled calls, and answers them when `release` is called.
import { createInterface } from 'node:readline'

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
const say = (id, text) => send({ id, result: { content: [{ type: 'text', text: `${text}` }] } })
const question = { message: 'Sure?', requestedSchema: { type: 'object', properties: {} } }
const cancelled = []

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params: { name, arguments: args, ...params } = {}, error } = JSON.parse(line)
  if (method === 'notifications/cancelled') cancelled.push(params.requestId)
  else if (id === undefined) continue
  else if (!method) say(JSON.parse(id), error?.message ?? process.pid)
  else if (method === 'initialize') {
    const serverInfo = { name: 'stubborn', version: '1' }
    send({ id, result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } })
  } else if (method !== 'tools/call') send({ id, error: { code: -32601, message: 'Method not found' } })
  else if (name === 'ask' || args?.asks)
    send({ id: JSON.stringify(id), method: 'elicitation/create', params: question })
  else if (name === 'hold' && !args?.briefly)
    send({ method: 'notifications/progress', params: { progressToken: params._meta.progressToken, progress: 1 } })
  else {
    if (name === 'release') for (const late of cancelled.splice(0)) say(late, 'late')
    if (name === 'log') send({ method: 'notifications/message', params: { level: 'error', data: 'whose?' } })
    say(id, cancelled.length)
  }
}
