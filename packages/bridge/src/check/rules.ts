// What is checked, and on whose authority. A rule is MUST or SHOULD only in a revision whose text says so.
import type { Revision } from '@ferrule/protocol'

export const LEVELS = ['MUST', 'SHOULD', 'advice'] as const
export type Level = (typeof LEVELS)[number]

/** A level and a section. Each holds from its revision until the next entry, and null ends the rule. */
type Basis = Partial<Record<Revision, `${Level} ${string}` | null>>
type Rule = [fix: string, basis: Basis]

const FIRST = '2024-11-05'
const MARCH = '2025-03-26'
const JUNE = '2025-06-18'
const NOVEMBER = '2025-11-25'
const MODERN = '2026-07-28'

const JSON_RPC = 'https://www.jsonrpc.org/specification'
const HTTP = 'basic/transports/streamable-http'
const RESPONSES: Basis = { [FIRST]: 'MUST basic/messages#responses', [MARCH]: 'MUST basic#responses' }
const SCHEMA: Basis = { [FIRST]: 'MUST basic#schema' }
const TOOL_ADVICE: Basis = { [FIRST]: 'advice server/tools#tool' }
const TOOL_NAMES: Basis = { ...TOOL_ADVICE, [NOVEMBER]: 'SHOULD server/tools#tool-names' }
const SENDING: Basis = {
  [MARCH]: 'MUST basic/transports#sending-messages-to-the-server',
  [MODERN]: `MUST ${HTTP}#sending-messages`,
}

const always = (basis: Basis[Revision]): Basis => ({ [FIRST]: basis })
const legacy = (basis: Basis[Revision], from: Revision = FIRST): Basis => ({ [from]: basis, [MODERN]: null })
const modern = (basis: Basis[Revision]): Basis => ({ [MODERN]: basis })

// biome-ignore format: a table
export const RULES = {
  // Messages
  stdout: ['Write logs to stderr, and each message to stdout as one line of JSON.', { [FIRST]: 'MUST basic/transports#stdio', [MODERN]: 'MUST basic/transports/stdio' }],
  utf8: ['Encode messages as UTF-8.', { [FIRST]: 'advice basic/transports', [MARCH]: 'MUST basic/transports' }],
  envelope: ['Send JSON objects with "jsonrpc":"2.0", and either a method, a result object or an error.', { [FIRST]: 'MUST basic/messages', [MARCH]: 'MUST basic#messages' }],
  'error-object': ['Give each error an integer code and a string message.', RESPONSES],
  'response-id': ["Answer each request once, with the request's own id, of the same type.", RESPONSES],
  'no-response': ['Answer every request with a result or an error. If the server is only slow, raise --timeout.', always(`MUST ${JSON_RPC}#response_object`)],
  'notification-answered': ['Send nothing back for a message without an id, even if its method is unknown.', always(`MUST ${JSON_RPC}#notification`)],
  'unknown-method': ['Answer a method that you do not have with an error.', always(`MUST ${JSON_RPC}#response_object`)],
  'unknown-method-code': ['Use the code -32601.', always(`advice ${JSON_RPC}#error_object`)],
  malformed: ['Answer text that is not JSON with -32700, and an invalid request with -32600, so that the sender need not wait.', always(`advice ${JSON_RPC}#error_object`)],
  'malformed-survival': ['Catch the failure, answer with an error and go on serving.', always(`advice ${JSON_RPC}#error_object`)],
  batch: ['Answer each request of a JSON array, or do not agree to this revision.', { [MARCH]: 'MUST basic#batching', [JUNE]: null }],
  'reserved-code': ['Use -32602 for a missing resource, and a code outside -32768 to -32000 for errors of your own.', modern('MUST basic#error-codes')],
  'legacy-code': ['Use a standard code, or one outside -32768 to -32000.', modern('SHOULD basic#error-codes')],
  'result-shape': ['Give the named fields the types of this revision. Leave an optional field out, and do not send null.', SCHEMA],
  'notification-shape': ['Give the named fields the types of this revision.', SCHEMA],
  'result-type': ['Put "resultType":"complete" in every final result.', modern('MUST basic#result-responses')],
  'cache-hints': ['Add ttlMs, 0 or more, and cacheScope, "private" or "public".', modern('MUST server/utilities/caching#cacheable-results')],
  'server-info': ['Put io.modelcontextprotocol/serverInfo in the _meta of every result.', modern('SHOULD basic#meta')],
  'server-request': ['Ask by returning an input_required result, and send no requests.', modern('MUST basic/transports#messages')],
  'input-required': ['Ask only in tools/call, prompts/get and resources/read, and only for what the client declared. Otherwise fail with -32021.', modern('MUST basic/patterns/mrtr')],

  // Handshake and discovery
  'version-negotiation': ['Agree to a version only if you support it. Otherwise answer with one that you do.', legacy('MUST basic/lifecycle#version-negotiation')],
  'version-latest': ['Answer an unknown version with the newest that you support.', legacy('SHOULD basic/lifecycle#version-negotiation')],
  // The same page that asks for another version also shows this error as an example.
  'version-refused': ['Answer with a version that you support, so that newer clients can fall back to it.', legacy('advice basic/lifecycle#version-negotiation')],
  'early-request': ['Wait for notifications/initialized before any request but ping.', legacy('SHOULD basic/lifecycle#initialization')],
  'capability-use': ['Use only what the handshake declared, on either side.', { ...legacy('SHOULD basic/lifecycle#operation'), [JUNE]: 'MUST basic/lifecycle#operation' }],
  ping: ['Answer ping with an empty result.', legacy('MUST basic/utilities/ping#behavior-requirements')],
  discover: ['Implement server/discover.', modern('MUST server/discover')],
  'unsupported-version': ['Refuse with -32022, whose data has "supported" and "requested". Over HTTP, use status 400.', modern('MUST basic/versioning#protocol-version-negotiation')],
  'required-meta': ['Refuse a request that lacks a required _meta field with -32602. Over HTTP, use status 400.', modern('MUST basic#meta')],
  stateless: ["Serve each request from its own _meta, whatever came before it.", modern('MUST basic#statelessness')],
  'initialize-hint': ['Name the versions that you support in the error for initialize.', modern('SHOULD basic/versioning#backward-compatibility-with-initialization-based-versions')],
  shutdown: ['Exit when stdin ends.', { [FIRST]: 'advice basic/lifecycle#shutdown', [MODERN]: 'SHOULD basic/transports/stdio#shutdown' }],

  // Lists. * stands for the page of the feature.
  'capability-declared': ['Declare the capability.', always('MUST server/*#capabilities')],
  'list-declared': ['Answer with a list, even an empty one, or drop the capability.', { [FIRST]: 'advice server/*#capabilities', [MODERN]: 'MUST server/*#capabilities' }],
  'list-varies': ['Give every connection of one caller the same list.', modern('MUST server/*#capabilities')],
  'cursor-loop': ['Leave nextCursor out of the last page.', always('advice server/utilities/pagination#response-format')],
  'cursor-stable': ['Accept the cursors that you gave out, and give the same page for the same cursor.', always('SHOULD server/utilities/pagination#implementation-guidelines')],
  'cursor-invalid': ['Refuse a cursor that you did not give out with -32602.', always('SHOULD server/utilities/pagination#error-handling')],
  'page-scope': ['Give every page of a list the same cacheScope.', modern('MUST server/utilities/caching#interaction-with-pagination')],

  // Tools
  'tool-order': ['List tools in a fixed order.', modern('SHOULD server/tools#capabilities')],
  'tool-name': ['Use 1 to 128 letters, digits, underscores, hyphens and dots.', TOOL_NAMES],
  'tool-unique': ['Give each tool a name of its own.', TOOL_NAMES],
  'tool-description': ['Say what the tool does, because a model chooses by it.', TOOL_ADVICE],
  'tool-schema': ['Correct the schema. Without $schema it is read as JSON Schema 2020-12.', { ...TOOL_ADVICE, [NOVEMBER]: 'MUST basic#schema-validation' }],
  'tool-schema-portable': ['Use JSON Schema 2020-12, with local references and plain patterns.', TOOL_ADVICE],
  'tool-header': ['Put x-mcp-header, with a unique header name, only on a string, integer or boolean property.', modern('MUST server/tools#x-mcp-header')],
  'provider-name': ['Use up to 64 letters, digits, underscores and hyphens, and begin with a letter.', TOOL_ADVICE],
  'provider-schema': ['Simplify the schema, or each host has to rewrite it for this provider.', TOOL_ADVICE],
  'tool-output': ['Return structuredContent that matches outputSchema.', { [JUNE]: 'MUST server/tools#output-schema' }],
  'tool-output-text': ['Also return the JSON in a text block.', { [JUNE]: 'SHOULD server/tools#structured-content' }],
  'tool-unknown': ['Answer an unknown tool with the JSON-RPC error -32602.', always('advice server/tools#error-handling')],

  // Resources, prompts and utilities
  'resource-missing': ['Answer a missing resource with the error -32602 in 2026-07-28, and -32002 before it.', { [FIRST]: 'SHOULD server/resources#error-handling', [MODERN]: 'MUST server/resources#error-handling' }],
  'resource-unreadable': ['List only what can be read, and answer resources/templates/list, even with an empty list.', always('advice server/resources#protocol-messages')],
  'resource-subscribe': ['Answer resources/subscribe and resources/unsubscribe, or drop the capability.', legacy('advice server/resources#subscriptions')],
  base64: ['Encode binary data as base64, with no data: prefix.', SCHEMA],
  'prompt-errors': ['Answer an unknown prompt or a missing argument with -32602.', always('SHOULD server/prompts#error-handling')],
  'completion-errors': ['Answer an unknown prompt with -32602.', { [MARCH]: 'SHOULD server/utilities/completion#error-handling' }],
  'log-level': ['Refuse an unknown level with -32602.', always('SHOULD server/utilities/logging#error-handling')],
  'log-unasked': ['Send log messages only for a request whose _meta has logLevel.', modern('MUST server/utilities/logging#per-request-log-level')],
  progress: ["Report progress only with a running request's token, and with a value that rises.", { [FIRST]: 'MUST basic/utilities/progress', [MODERN]: 'MUST basic/patterns/progress' }],
  'cancel-invalid': ['Ignore a cancellation that is malformed or names no running request.', { [FIRST]: 'SHOULD basic/utilities/cancellation#error-handling', [MODERN]: 'SHOULD basic/patterns/cancellation#error-handling' }],
  // The page on stdio says MUST NOT, but this one lets a server ignore what it cannot cancel.
  'cancel-honoured': ['Stop the work, and send nothing more for the request.', { [FIRST]: 'SHOULD basic/utilities/cancellation#behavior-requirements', [MODERN]: 'SHOULD basic/patterns/cancellation#behavior-requirements' }],
  subscription: ["Acknowledge first, tag each notification with the listen request's id, and send only what it asked for.", modern('MUST basic/patterns/subscriptions')],

  // HTTP
  origin: ['Refuse, with 403, a request whose Origin is not on a list of your own. Comparing it with Host is not enough.', { [FIRST]: 'MUST basic/transports#security-warning', [MODERN]: `MUST ${HTTP}#security--endpoint` }],
  'origin-status': ['Use status 403.', { [NOVEMBER]: 'MUST basic/transports#security-warning', [MODERN]: `MUST ${HTTP}#security--endpoint` }],
  'origin-websocket': ['Refuse an upgrade whose Origin is not on a list of your own: any web page can open a WebSocket.', always('advice basic/transports#custom-transports')],
  'auth-challenge': ['Send WWW-Authenticate with each 401, so that a client learns how to log in.', { [MARCH]: 'advice basic/authorization' }],
  'auth-invalid': ['Verify the token, and answer a bad one with 401.', { [MARCH]: 'MUST basic/authorization#token-handling' }],
  'sse-endpoint': ['Begin the stream with an endpoint event that holds the address to POST to.', always(`MUST ${FIRST}/basic/transports#http-with-sse`)],
  'http-content-type': ['Answer a request as application/json or text/event-stream.', SENDING],
  'http-accepted': ['Answer an accepted notification with 202 and no body.', SENDING],
  'http-stream-end': ['End the event stream after the response.', { [MARCH]: 'SHOULD basic/transports#sending-messages-to-the-server', [MODERN]: `SHOULD ${HTTP}#receiving-messages` }],
  'http-priming': ['Begin the stream with an event that has an id and empty data.', legacy('SHOULD basic/transports#sending-messages-to-the-server', NOVEMBER)],
  'http-event-id': ['Give no two events of a session the same id.', legacy('MUST basic/transports#resumability-and-redelivery', MARCH)],
  'http-get': ['Answer GET with an event stream that carries no responses, or with 405.', legacy('MUST basic/transports#listening-for-messages-from-the-server', MARCH)],
  'http-version': ['Answer an unsupported MCP-Protocol-Version with 400.', legacy('MUST basic/transports#protocol-version-header', JUNE)],
  'session-id': ['Use only visible ASCII characters in a session id.', legacy('MUST basic/transports#session-management', MARCH)],
  'session-guessable': ['Make session ids random, as a UUID is.', legacy('SHOULD basic/transports#session-management', MARCH)],
  'session-missing': ['Answer a request without its session id with 400.', legacy('SHOULD basic/transports#session-management', MARCH)],
  'session-ended': ['Answer the id of an ended session with 404, which tells the client to begin another.', legacy('MUST basic/transports#session-management', MARCH)],
  'http-headers': ['Decode the Mcp-* headers and compare them with the body. Refuse a missing or different one with 400 and -32020.', modern(`MUST ${HTTP}#server-validation`)],
  'http-unknown-method': ['Answer an unknown method with 404 and -32601.', modern(`MUST ${HTTP}#protocol-version-header`)],
  'http-buffering': ['Send X-Accel-Buffering: no with each event stream.', modern(`SHOULD ${HTTP}#receiving-messages`)],
  'http-sessionless': ['Answer GET and DELETE with 405, and ignore Mcp-Session-Id.', modern(`SHOULD ${HTTP}#earlier-streamable-http-revisions`)],
} satisfies Record<string, Rule>

export type RuleId = keyof typeof RULES

/** Undefined in a revision that has no such rule. */
export function basisOf(rule: RuleId, revision: Revision, page = 'tools'): { level: Level; link: string } | undefined {
  const basis: Basis = RULES[rule][1]
  const from = (Object.keys(basis) as Revision[])
    .filter((date) => date <= revision)
    .sort()
    .at(-1)
  const [level, section] = (from && basis[from])?.split(' ') ?? []
  if (!section) return undefined
  const path = /^\d/.test(section) ? section : `${revision}/${section.replace('*', page)}`
  return {
    level: level as Level,
    link: section.startsWith('https:') ? section : `https://modelcontextprotocol.io/specification/${path}`,
  }
}
