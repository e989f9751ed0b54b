// Faults to plant in scripted.mjs. `finds` is the level and the rule that each must draw.
// `edit` changes the answer to the method `on`, `http` changes an HTTP reply, and `drops` takes a guard away.
export const MODERN = '2026-07-28'
const LEGACY = '2025-11-25'
const META = 'io.modelcontextprotocol/'
const jsonrpc = '2.0'

const fault = (revision) => (over, finds, how) => ({ revision, over, finds, ...how })
const legacy = fault(LEGACY)
const modern = fault(MODERN)
const on = (method, edit) => ({ on: method, edit })
const firstTool = (fields) => on('tools/list', ({ result }) => result && Object.assign(result.tools[0], fields))
const schema = (fields) => firstTool({ inputSchema: { type: 'object', properties: {}, ...fields } })
const before = (method, message) => on(method, ({ out }) => out.unshift({ jsonrpc, ...message }))
const recode = (method, code) => on(method, ({ error }) => error && Object.assign(error, { code }))
function replace(response, fields) {
  delete response.result
  delete response.error
  Object.assign(response, fields)
}
const refuse = (response, code) => replace(response, { error: { code, message: 'No' } })
const unknown = (edit) => ({ edit: (answer) => answer.error?.code === -32601 && edit(answer) })
const restatus = (from, status) => ({ http: (reply) => reply.status === from && Object.assign(reply, { status }) })
const version = (edit) => on('initialize', (answer) => answer.params.protocolVersion < '2000' && edit(answer))
const log = { method: 'notifications/message', params: { level: 'info', data: 'hi' } }
const guarded = (accepts, headers) => ({
  headers: { authorization: 'Bearer right-token' },
  http: (reply, request) =>
    accepts(request.headers.authorization) || Object.assign(reply, { status: 401, headers, body: '', open: false }),
})
const add = { calls: [{ name: 'add', arguments: { region: 'eu' } }] }
/** For a fault that shows only as silence. Were an honest answer this late, the test would be tried again. */
const brief = { timeoutMs: 700 }

// biome-ignore format: a table
export const FAULTS = {
  'a banner on stdout': legacy('stdio', 'MUST stdout', { start: () => console.log('ready!') }),
  'text that runs into a message': modern('stdio', 'MUST stdout', { start: () => process.stdout.write('loading...') }),
  'a JSON log on stdout': legacy('stdio', 'MUST stdout', on('tools/list', ({ out }) => out.unshift({ level: 30, msg: 'listing' }))),
  'Latin-1': legacy('stdio', 'MUST utf8', on('tools/list', () => process.stdout.write(`${JSON.stringify({ jsonrpc, method: 'café' })}\n`, 'latin1'))),
  'a crash on a list': legacy('stdio', 'MUST no-response', on('prompts/list', () => process.exit(3))),
  'a crash on bad JSON': legacy('stdio', 'advice malformed-survival', on('invalid', () => process.exit(3))),
  'a crash on a stray cancellation': legacy('stdio', 'SHOULD cancel-invalid', on('notifications/cancelled', () => process.exit(3))),
  'outliving stdin': modern('stdio', 'SHOULD shutdown', { ...on('invalid', () => setTimeout(() => {}, 20_000)), ...brief }),
  'a list for each process': modern('stdio', 'MUST list-varies', on('tools/list', ({ result }) => result && Object.assign(result.tools[0], { name: `t${process.pid}` }))),

  'no jsonrpc field': legacy('ws', 'MUST envelope', on('tools/list', ({ response }) => delete response.jsonrpc)),
  'a result beside an error': legacy('http', 'MUST envelope', on('ping', ({ response }) => Object.assign(response, { error: null }))),
  'a notification with an id': legacy('ws', 'MUST envelope', before('tools/list', { ...log, id: null })),
  'an error code as text': legacy('ws', 'MUST error-object', recode('prompts/get', 'INVALID')),
  'ids turned into numbers': legacy('ws', 'MUST response-id', on('ping', ({ response, id }) => Object.assign(response, { id: Number(id) || id }))),
  'a fixed id': legacy('http', 'MUST response-id', on('prompts/get', ({ response }) => Object.assign(response, { id: 'x' }))),
  'two responses': modern('ws', 'MUST response-id', on('tools/list', ({ out }) => out.push(out[0]))),
  'the id 0 taken for none': legacy('http', 'MUST no-response', on('ping', ({ out, id }) => id || out.pop())),
  'silence for an unknown method': legacy('ws', 'MUST no-response', { ...unknown(({ out }) => out.pop()), ...brief }),
  'an answer to a notification': legacy('sse', 'MUST notification-answered', before('notifications/initialized', { id: null, error: { code: -32601, message: 'No' } })),
  'a result for an unknown method': legacy('ws', 'MUST unknown-method', unknown(({ response }) => replace(response, { result: {} }))),
  'another code for an unknown method': legacy('ws', 'advice unknown-method-code', unknown(({ response }) => refuse(response, -32603))),
  'bad JSON ignored': legacy('ws', 'advice malformed', on('invalid', ({ out }) => out.pop())),
  'no batches': fault('2025-03-26')('ws', 'MUST batch', { drops: 'batch' }),
  'a retired code': modern('ws', 'MUST reserved-code', recode('prompts/get', -32042)),
  'a code of the old range': modern('ws', 'SHOULD legacy-code', recode('prompts/get', -32000)),
  'no version in serverInfo': legacy('ws', 'MUST result-shape', on('initialize', ({ result }) => Object.assign(result, { serverInfo: { name: 'x' } }))),
  'no inputSchema': modern('ws', 'MUST result-shape', firstTool({ inputSchema: undefined })),
  'a null cursor': legacy('ws', 'MUST result-shape', on('tools/list', ({ result }) => result && Object.assign(result, { nextCursor: null }))),
  'a system role': legacy('ws', 'MUST result-shape', on('prompts/get', ({ result }) => result && Object.assign(result.messages[0], { role: 'system' }))),
  'audio before its revision': fault('2024-11-05')('sse', 'MUST result-shape', { ...add, ...on('tools/call', ({ result }) => result?.content.push({ type: 'audio', data: '', mimeType: 'audio/wav' })) }),
  'a log level of its own': legacy('ws', 'MUST notification-shape', before('tools/list', { ...log, params: { level: 'warn', data: 1 } })),
  'no resultType': modern('http', 'MUST result-type', on('prompts/get', ({ result }) => delete result?.resultType)),
  'a negative ttlMs': modern('http', 'MUST cache-hints', on('resources/read', ({ result }) => result && Object.assign(result, { ttlMs: -1 }))),
  'no serverInfo': modern('ws', 'SHOULD server-info', on('tools/list', ({ result }) => delete result?._meta)),
  'a modern request': modern('ws', 'MUST server-request', before('tools/list', { id: 1, method: 'ping' })),
  'a question without the capability': modern('ws', 'MUST input-required', on('prompts/get', ({ result }) => result && Object.assign(result, { resultType: 'input_required', inputRequests: { a: { method: 'roots/list' } } }))),

  'any version agreed to': legacy('ws', 'MUST version-negotiation', version(({ result, params }) => Object.assign(result, { protocolVersion: params.protocolVersion }))),
  'an old version offered': legacy('ws', 'SHOULD version-latest', version(({ result }) => Object.assign(result, { protocolVersion: '2024-11-05' }))),
  'an unknown version refused': legacy('ws', 'advice version-refused', version(({ response }) => refuse(response, -32602))),
  'a request before the handshake': legacy('ws', 'SHOULD early-request', before('initialize', { id: 1, method: 'acme/hello' })),
  'roots without the capability': legacy('ws', 'MUST capability-use', before('notifications/initialized', { id: 1, method: 'roots/list' })),
  'the same, when it was a SHOULD': fault('2025-03-26')('ws', 'SHOULD capability-use', before('tools/list', { method: 'notifications/prompts/list_changed' })),
  'no ping': legacy('ws', 'MUST ping', on('ping', ({ response }) => refuse(response, -32601))),
  'no discovery': modern('ws', 'MUST discover', on('server/discover', ({ response }) => refuse(response, -32601))),
  'any modern version served': modern('http', 'MUST unsupported-version', { drops: 'version' }),
  'no capabilities required': modern('ws', 'MUST required-meta', { drops: 'meta' }),
  'discovery required first': modern('ws', 'MUST stateless', { edit: ({ state, method, response }) => (method === 'server/discover' ? Object.assign(state, { met: true }) : state.met || refuse(response, -32600)) }),
  'initialize refused without a hint': fault()('ws', 'SHOULD initialize-hint', on('initialize', ({ response }) => refuse(response, -32601))),

  'prompts undeclared': legacy('ws', 'MUST capability-declared', on('initialize', ({ result }) => delete result.capabilities.prompts)),
  'prompts declared and missing': modern('ws', 'MUST list-declared', on('prompts/list', ({ response }) => refuse(response, -32601))),
  'a list without end': legacy('ws', 'advice cursor-loop', on('resources/list', ({ result }) => result && Object.assign(result, { nextCursor: 'next' }))),
  'its own cursor refused': legacy('ws', 'SHOULD cursor-stable', on('resources/list', ({ response, params }) => params?.cursor && refuse(response, -32602))),
  'any cursor accepted': legacy('ws', 'SHOULD cursor-invalid', { drops: 'cursor' }),
  'a public second page': modern('ws', 'MUST page-scope', on('resources/list', ({ result, params }) => result && params.cursor && Object.assign(result, { cacheScope: 'public' }))),
  'shuffled tools': modern('ws', 'SHOULD tool-order', on('tools/list', ({ result, id }) => id > 4 && result?.tools.reverse())),
  'a space in a name': legacy('ws', 'SHOULD tool-name', firstTool({ name: 'add up' })),
  'the same, before names had rules': fault('2025-06-18')('ws', 'advice tool-name', firstTool({ name: 'add up' })),
  'one name twice': legacy('ws', 'SHOULD tool-unique', firstTool({ name: 'slow' })),
  'no description': legacy('ws', 'advice tool-description', firstTool({ description: undefined })),
  'a type that does not exist': legacy('ws', 'MUST tool-schema', schema({ properties: { a: { type: 'int' } } })),
  'a reference to nothing': modern('ws', 'MUST tool-schema', schema({ properties: { a: { $ref: '#/$defs/gone' } } })),
  'an old dialect': legacy('ws', 'advice tool-schema-portable', schema({ $schema: 'http://json-schema.org/draft-04/schema#' })),
  'a pattern for another engine': legacy('ws', 'advice tool-schema-portable', schema({ properties: { a: { pattern: '(?P<a>x)' } } })),
  'a number in a header': modern('http', 'MUST tool-header', schema({ properties: { a: { type: 'number', 'x-mcp-header': 'A' } } })),
  'a dot in a name': legacy('ws', 'advice provider-name', firstTool({ name: 'math.add' })),
  'anyOf at the top': legacy('ws', 'advice provider-schema', schema({ anyOf: [{ required: ['a'] }, { required: ['b'] }] })),
  'an array without items': legacy('ws', 'advice provider-schema', schema({ properties: { a: { type: 'array' } } })),
  'brackets in a parameter': legacy('ws', 'advice provider-schema', schema({ properties: { 'filter[id]': { type: 'string' } } })),
  'every objection at once': legacy('ws', 'advice provider-schema', schema({ properties: { 'filter[id]': { type: 'array' } }, anyOf: [{ required: ['a'] }, { required: ['b'] }] })),
  'output against its schema': modern('http', 'MUST tool-output', { ...add, ...on('tools/call', ({ result }) => result && Object.assign(result, { structuredContent: { sum: '3' } })) }),
  'output without text': legacy('ws', 'SHOULD tool-output-text', { ...add, ...on('tools/call', ({ result }) => result?.content.pop()) }),
  'a result for an unknown tool': legacy('ws', 'advice tool-unknown', { ...add, ...on('tools/call', ({ response, error }) => error && replace(response, { result: { content: [], isError: true } })) }),
  'empty contents for a missing resource': modern('ws', 'MUST resource-missing', on('resources/read', ({ response, error }) => error && replace(response, { result: { contents: [], resultType: 'complete', ttlMs: 0, cacheScope: 'private' } }))),
  'another code for a missing resource': legacy('ws', 'SHOULD resource-missing', recode('resources/read', -32603)),
  'a listed resource that is missing': legacy('ws', 'advice resource-unreadable', on('resources/read', ({ response }) => refuse(response, -32002))),
  'subscriptions declared and missing': legacy('ws', 'advice resource-subscribe', on('initialize', ({ result }) => Object.assign(result.capabilities.resources, { subscribe: true }))),
  'a data URL as a blob': legacy('ws', 'MUST base64', on('resources/read', ({ result }) => result && Object.assign(result.contents[0], { blob: 'data:;base64,AP8=' }))),
  'another code for an unknown prompt': legacy('ws', 'SHOULD prompt-errors', recode('prompts/get', -32603)),
  'another code in completion': legacy('ws', 'SHOULD completion-errors', recode('completion/complete', -32603)),
  'any log level accepted': legacy('ws', 'SHOULD log-level', { drops: 'levels' }),
  'a log that nobody asked for': modern('http', 'MUST log-unasked', before('prompts/list', log)),
  'progress that stands still': legacy('http', 'MUST progress', { ...add, ...on('tools/call', ({ out }) => out.unshift(out[0])) }),
  'progress after the result': modern('ws', 'MUST progress', { ...add, ...on('tools/call', ({ out }) => out.reverse()) }),
  'an answer after cancellation': legacy('ws', 'SHOULD cancel-honoured', { cancels: [{ name: 'slow', arguments: {} }], ...on('notifications/cancelled', ({ out, params }) => params.requestId > 0 && out.push({ jsonrpc, id: params.requestId, error: { code: 1, message: 'Cancelled' } })) }),
  'an acknowledgment without its id': modern('http', 'MUST subscription', on('subscriptions/listen', ({ response }) => delete response.params._meta)),
  'a change before the acknowledgment': modern('ws', 'MUST subscription', on('subscriptions/listen', ({ out, id }) => out.unshift({ jsonrpc, method: 'notifications/tools/list_changed', params: { _meta: { [`${META}subscriptionId`]: id } } }))),

  'any Origin': modern('http', 'MUST origin', { drops: 'origin' }),
  'any Origin on SSE': fault('2024-11-05')('sse', 'MUST origin', { drops: 'origin' }),
  'Origin compared with Host': legacy('http', 'MUST origin', { drops: 'host' }),
  'an Origin refused with 400': legacy('http', 'MUST origin-status', restatus(403, 400)),
  'any Origin on a WebSocket': legacy('ws', 'advice origin-websocket', { drops: 'origin' }),
  'a bare 401': legacy('http', 'advice auth-challenge', guarded(Boolean, {})),
  'any token': modern('http', 'MUST auth-invalid', guarded(Boolean, { 'www-authenticate': 'Bearer resource_metadata="/metadata"' })),
  'an event before the endpoint': legacy('sse', 'MUST sse-endpoint', { http: (reply) => reply.open && Object.assign(reply, { body: `data: hello\n\n${reply.body}` }) }),
  'JSON as plain text': legacy('http', 'MUST http-content-type', { http: (reply, _, message) => message?.method === 'tools/list' && Object.assign(reply.headers, { 'content-type': 'text/plain' }) }),
  '204 for a notification': legacy('http', 'MUST http-accepted', restatus(202, 204)),
  'a stream left open': modern('http', 'SHOULD http-stream-end', { http: (reply) => Object.assign(reply, { open: reply.body.startsWith('data:') }), ...brief }),
  'an unprimed stream': legacy('http', 'SHOULD http-priming', { http: (reply) => Object.assign(reply, { body: reply.body.replace(/^id.*\ndata:\n\n/, '') }) }),
  'one id for each stream': legacy('http', 'MUST http-event-id', { ...add, http: (reply) => Object.assign(reply, { body: reply.body.replace(/^id.*/, 'id: 1') }) }),
  '404 for GET': legacy('http', 'MUST http-get', restatus(405, 404)),
  'any version header': legacy('http', 'MUST http-version', { drops: 'version header' }),
  'a space in a session id': legacy('http', 'MUST session-id', { session: () => `session ${Math.random()}` }),
  'counted sessions': legacy('http', 'SHOULD session-guessable', { session: (count) => `${count + 1}` }),
  '500 without a session': legacy('http', 'SHOULD session-missing', { http: (reply, { headers }) => reply.status === 400 && !headers['mcp-session-id'] && Object.assign(reply, { status: 500 }) }),
  '400 for an ended session': legacy('http', 'MUST session-ended', restatus(404, 400)),
  'a session that outlives DELETE': legacy('http', 'MUST session-ended', { drops: 'delete' }),
  'Mcp-Method unchecked': modern('http', 'MUST http-headers', { drops: 'method header' }),
  'Mcp-Name unchecked': modern('http', 'MUST http-headers', { drops: 'name header' }),
  'Mcp-Name not decoded': modern('http', 'MUST http-headers', { drops: 'decoding' }),
  'Mcp-Param unchecked': modern('http', 'MUST http-headers', { drops: 'param header', ...add }),
  '200 for an unknown method': modern('http', 'MUST http-unknown-method', restatus(404, 200)),
  'a buffered stream': modern('http', 'SHOULD http-buffering', { http: (reply) => delete reply.headers['x-accel-buffering'] }),
  '404 for GET, with no legacy': fault()('http', 'SHOULD http-sessionless', { drops: 'legacy', ...restatus(405, 404) }),
}
