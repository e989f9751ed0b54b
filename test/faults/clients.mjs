// Each kind of client behind one face: `call(record, args, signal)` notes in the record what reaches the caller.
import { connect } from '@ferrule/client'
import * as sdk2 from '@modelcontextprotocol/client'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'

/** The run decides for itself when a call has hung. */
const NEVER_MS = 3_600_000

const progressOf = ({ progress, message }) => ({ kind: 'progress', step: progress, token: message.split(' ')[0] })

function resultOf({ content, isError }) {
  const [user, token] = content[0].text.split(' ')
  return isError ? { kind: 'error' } : { kind: 'result', user, token }
}

function answer({ user, records, strays }, { message: token }) {
  if (records.get(token)?.user === user) records.get(token).seen.push({ kind: 'question', token })
  else strays.push(`${user} was asked about ${token}`)
  return { action: 'accept', content: { token } }
}

const ferrule = (revision) => async (context) => {
  const { url, user, strays } = context
  const onElicit = (params) => answer(context, params)
  const onNotification = (method, params) =>
    method.endsWith('/list_changed') || strays.push(`${user} got ${method} ${JSON.stringify(params)}`)
  const options = { revision, headers: { 'x-user': user }, timeoutMs: NEVER_MS, onElicit, onNotification }
  const client = await connect(url, { ...options, transport: 'streamable-http' })
  await client.listTools()
  const face = {
    updates: 0,
    async call({ tool, seen }, args, signal) {
      const onProgress = (params) => seen.push(progressOf(params))
      const result = await client.callTool(tool, args, { signal, onProgress })
      seen.push(resultOf(result))
      return result
    },
    close: () => client.close(),
  }
  await client.subscribe(`inbox://${user}`, () => face.updates++)
  return face
}

/** These are read at their transport, where a second answer, or one for nobody, would still show. */
const official = (version, mode) => async (context) => {
  const { url, user, records, strays } = context
  const info = { name: user, version: '1.0.0' }
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode } }
  const client = new (version === 1 ? Client : sdk2.Client)(info, options)
  client.setRequestHandler(version === 1 ? ElicitRequestSchema : 'elicitation/create', ({ params }) =>
    answer(context, params),
  )
  const transport = new (version === 1 ? StreamableHTTPClientTransport : sdk2.StreamableHTTPClientTransport)(
    new URL(url),
    { requestInit: { headers: { 'x-user': user } } },
  )
  await client.connect(transport)
  if (mode === 'auto' && client.getNegotiatedProtocolVersion() !== '2026-07-28') throw new Error('It chose legacy')
  const byId = new Map()
  const { send, onmessage } = transport
  transport.send = (message, extra) => {
    if (message.method === 'tools/call') byId.set(message.id, records.get(message.params.arguments.token))
    return send.call(transport, message, extra)
  }
  transport.onmessage = (message, extra) => {
    const { id, method, params, result } = message
    const isAnswer = !method && result?.resultType !== 'input_required'
    if (isAnswer || method === 'notifications/progress') {
      const seen = method ? progressOf(params) : result ? resultOf(result) : { kind: 'error', error: message.error }
      const record = byId.get(id ?? params?.progressToken)
      if (record) record.seen.push(seen)
      else strays.push(`${user} got ${JSON.stringify(message)}`)
    } else if (method === 'notifications/resources/updated') strays.push(`${user} heard of ${params.uri}`)
    onmessage(message, extra)
  }
  return {
    call({ tool }, args, signal) {
      const rest = [...(version === 1 ? [undefined] : []), { signal, timeout: NEVER_MS, onprogress() {} }]
      return client.callTool({ name: tool, arguments: args }, ...rest)
    },
    close: () => client.close(),
  }
}

export const CLIENTS = {
  'ferrule-modern': ferrule('2026-07-28'),
  'ferrule-legacy': ferrule('2025-11-25'),
  'ferrule-2025-06': ferrule('2025-06-18'),
  'sdk2-modern': official(2, 'auto'),
  'sdk2-legacy': official(2, 'legacy'),
  'sdk1-legacy': official(1),
}
