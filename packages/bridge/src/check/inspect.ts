// The rules that hold for whatever a server sends, whichever step drew it out.

import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { ACKNOWLEDGED, Meta } from '@ferrule/protocol'
import { describeIssues, type Issue } from '@ferrule/protocol/schema'
import { fieldsOf, objectsIn } from '../loose-json.js'
import type { Probe } from './probe.js'
import { issuesIn } from './shapes.js'
import type { Exchange } from './wire.js'

const CACHEABLE = /^server\/discover$|\/list$|^resources\/read$/
const MAY_ASK = /^(tools\/call|prompts\/get|resources\/read)$/
const NEEDS_CAPABILITY = /^(sampling|roots|elicitation)\//
const CHANGE = /^notifications\/(tools|prompts|resources)\/(list_changed|updated)$/

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function faultOf(message: JsonObject): string | undefined {
  if (message.jsonrpc !== '2.0') return 'A message lacks "jsonrpc":"2.0"'
  if ('method' in message) {
    if (typeof message.method !== 'string') return "A message's method is not a string"
    if ('params' in message && !isObject(message.params)) return "A message's params are not an object"
    const { id } = message
    return 'id' in message && typeof id !== 'string' && !Number.isInteger(id)
      ? 'A message has an id that is neither a string nor an integer'
      : undefined
  }
  if ('result' in message === 'error' in message)
    return `A response has ${'result' in message ? 'both a result and' : 'neither a result nor'} an error`
  return 'result' in message && !isObject(message.result) ? 'A result is not an object' : undefined
}

/** The messages in one line, frame, event or body. A faulty one is reported, and kept if its meaning is clear. */
export function messagesIn(probe: Probe, text: string, via?: Exchange): JsonObject[] {
  via?.log(`< ${text}`)
  const lines = via?.lines ?? [`< ${text}`]
  const value = parse(text)
  // The body of an HTTP refusal, or of a receipt, may be anything.
  if (via?.refused) return isObject(value) && isObject(value.error) && 'jsonrpc' in value ? [value] : []
  if (via && /^(notifications\/|DELETE$|response$)/.test(via.method)) return []
  if (via?.method === 'GET' && !via.streamed) return []
  const batched = Array.isArray(value)
  const messages = objectsIn(batched ? value : [value]).filter((message) =>
    ['jsonrpc', 'method', 'result', 'error'].some((key) => key in message),
  )
  const rule = probe.address.kind === 'stdio' ? 'stdout' : 'envelope'
  if (
    !probe.expect(
      rule,
      messages.length > 0,
      `${rule === 'stdout' ? 'stdout holds' : 'The server sent'} text that is no message`,
      lines,
    )
  ) {
    // Text without a newline runs into the message after it.
    const rest = value === undefined ? parse(text.slice(Math.max(0, text.indexOf('{"')))) : undefined
    return isObject(rest) && 'jsonrpc' in rest ? [rest] : []
  }
  probe.expect('envelope', !batched || probe.revision === '2025-03-26', 'Messages came in a batch', lines)
  for (const message of messages) {
    const fault = faultOf(message)
    probe.expect('envelope', !fault, fault ?? '', lines)
  }
  return messages
}

/** The request, and the part of its result that a finding is about. */
export const focus = (exchange: Exchange, place: string, part: unknown): string[] => [
  ...exchange.lines.filter((line) => line.startsWith('>')),
  `< ${place} = ${JSON.stringify(part)}`,
]

function expectShape(probe: Probe, exchange: Exchange, result: JsonObject): void {
  const issues: (Issue | undefined)[] = issuesIn(probe.revision, exchange.method, result) ?? [undefined]
  const seen = new Set<string>()
  for (const issue of issues) {
    // One mistake in the server shows in each item of a list.
    const kind = `${issue?.path.filter((step) => typeof step === 'string')} ${issue?.message}`
    if (seen.has(kind)) continue
    seen.add(kind)
    const [key, index] = issue?.path ?? []
    const items = key === undefined ? undefined : result[key]
    const evidence =
      Array.isArray(items) && typeof index === 'number'
        ? focus(exchange, `result.${key}[${index}]`, items[index])
        : exchange
    probe.expect('result-shape', !issue, `${exchange.method}: ${issue && describeIssues([issue])}`, evidence)
  }
  const blocks = [...objectsIn(result.content), ...objectsIn(result.messages).map(({ content }) => fieldsOf(content))]
  const blobs = [...objectsIn(result.contents), ...blocks.map(({ resource }) => fieldsOf(resource))].map(
    ({ blob }) => blob,
  )
  for (const data of [...blobs, ...blocks.map(({ type, data }) => (type === 'image' || type === 'audio') && data)]) {
    if (typeof data !== 'string') continue
    probe.expect(
      'base64',
      !/[^A-Za-z0-9+/\r\n]/.test(data.trimEnd().replace(/==?$/, '')),
      `${exchange.method} has binary data that is not base64`,
      exchange,
    )
  }
}

function inspectError(probe: Probe, exchange: Exchange): void {
  const { code, message } = fieldsOf(exchange.response?.error)
  probe.expect(
    'error-object',
    Number.isInteger(code) && typeof message === 'string',
    'An error lacks an integer code or a string message',
    exchange,
  )
  if (typeof code !== 'number' || exchange.id === undefined) return
  const reserved = code === -32002 || (code <= -32023 && code >= -32099)
  if (probe.expect('reserved-code', !reserved, `${exchange.method} got the reserved code ${code}`, exchange))
    probe.expect('legacy-code', code > -32000 || code < -32019, `${exchange.method} got the code ${code}`, exchange)
}

export function inspectResponse(probe: Probe, exchange: Exchange): void {
  const { method, result, header } = exchange
  if (probe.http && exchange.id !== undefined && exchange.status && !exchange.refused) {
    const type = header('content-type')
    probe.expect(
      'http-content-type',
      /^(application\/json|text\/event-stream)\s*(;|$)/i.test(type ?? ''),
      `A response came as ${type ?? 'no type'}`,
      exchange,
    )
    if (exchange.streamed)
      probe.expect('http-priming', exchange.primed, 'A stream did not begin with an event to resume from', exchange)
  }
  if (exchange.streamed) expectUnbuffered(probe, exchange)
  if (!result) {
    if (exchange.response && 'error' in exchange.response) inspectError(probe, exchange)
    return
  }
  if (exchange.id === undefined) return
  if (method === 'initialize' || method === 'server/discover') probe.capabilities ??= fieldsOf(result.capabilities)
  if (probe.modern) {
    const { resultType, ttlMs, cacheScope, inputRequests, requestState } = result
    probe.expect('server-info', fieldsOf(result._meta)[Meta.serverInfo], 'A result does not name the server', exchange)
    if (resultType === 'input_required') {
      probe.expect('input-required', MAY_ASK.test(method), `${method} asked for input`, exchange)
      probe.expect(
        'input-required',
        Object.keys(fieldsOf(inputRequests)).length === 0,
        `${method} asked a client that declared no capabilities`,
        exchange,
      )
      probe.expect(
        'input-required',
        inputRequests || typeof requestState === 'string',
        `${method} has neither inputRequests nor requestState`,
        exchange,
      )
      return
    }
    probe.expect(
      'result-type',
      resultType === 'complete',
      `${method} has ${resultType === undefined ? 'no resultType' : `the resultType ${JSON.stringify(resultType)}`}`,
      exchange,
    )
    if (CACHEABLE.test(method)) {
      const hinted =
        Number.isInteger(ttlMs) && (ttlMs as number) >= 0 && (cacheScope === 'public' || cacheScope === 'private')
      probe.expect('cache-hints', hinted, `${method} lacks a valid ttlMs or cacheScope`, exchange)
    }
  }
  expectShape(probe, exchange, result)
}

export const expectUnbuffered = (probe: Probe, exchange: Exchange): boolean =>
  probe.expect(
    'http-buffering',
    /^no$/i.test(exchange.header('x-accel-buffering') ?? ''),
    'An event stream lacks X-Accel-Buffering',
    exchange,
  )

function inspectProgress(probe: Probe, { progressToken, progress }: JsonObject, line: string, via?: Exchange): void {
  const call = probe.requests.get(JSON.stringify(progressToken))
  if (call !== via) call?.log(line)
  if (
    !probe.expect(
      'progress',
      call?.method === 'tools/call',
      'Progress came with a token that no request gave',
      via ?? [line],
    ) ||
    !call
  )
    return
  // Two HTTP streams have no order between them.
  if (!via || via === call) probe.expect('progress', !call.response, 'Progress came after the response', call)
  if (typeof progress !== 'number') return
  probe.expect('progress', progress > call.progress, 'Progress did not rise', call)
  call.progress = progress
}

/** The check's one subscription asks for changes to lists, and for nothing else. */
function inspectSubscribed(probe: Probe, method: string, params: JsonObject, line: string, via?: Exchange): void {
  const tagged = probe.requests.get(JSON.stringify(fieldsOf(params._meta)[Meta.subscriptionId]))
  const listen = [...probe.requests.values()].find((request) => request.method === 'subscriptions/listen')
  if (listen !== via) listen?.log(line)
  if (!listen) return void probe.expect('subscription', false, `${method} came without a subscription`, via ?? [line])
  probe.expect('subscription', tagged === listen, `${method} lacks its subscription's id`, listen)
  probe.expect('subscription', !method.endsWith('/updated'), `${method} was not asked for`, listen)
  if (method === ACKNOWLEDGED) listen.acknowledged = true
  probe.expect('subscription', listen.acknowledged, `${method} came before the acknowledgment`, listen)
}

/** A request or a notification. The check declares no capabilities, and asks for no logs. */
export function inspectIncoming(probe: Probe, message: JsonObject, line: string, via?: Exchange): void {
  const { method } = message
  if (typeof method !== 'string') return
  const params = fieldsOf(message.params)
  const lines = via?.lines ?? [line]
  if (method.startsWith('notifications/')) probe.expect('envelope', !('id' in message), `${method} has an id`, lines)
  else if ('id' in message) {
    probe.expect('server-request', false, `The server sent the request ${method}`, lines)
    probe.expect(
      'early-request',
      probe.initialized || method === 'ping',
      `${method} came before the handshake had ended`,
      lines,
    )
    probe.expect(
      'capability-use',
      !NEEDS_CAPABILITY.test(method),
      `${method} was sent to a client that did not declare it`,
      lines,
    )
    return
  }
  const issues = method.startsWith('notifications/') ? issuesIn(probe.revision, method, params) : undefined
  probe.expect('notification-shape', !issues, `${method}: ${issues && describeIssues(issues)}`, lines)
  const [, feature, event] = CHANGE.exec(method) ?? []
  if (method === 'notifications/progress') inspectProgress(probe, params, line, via)
  else if (method === 'notifications/message') {
    probe.expect('log-unasked', false, 'A log message came that no request asked for', lines)
    if (probe.capabilities)
      probe.expect(
        'capability-declared',
        probe.declares('logging'),
        'A log message came without the logging capability',
        lines,
        'utilities/logging',
      )
  } else if (probe.modern && (feature || method === ACKNOWLEDGED)) inspectSubscribed(probe, method, params, line, via)
  else if (feature && probe.capabilities) {
    const flag = event === 'updated' ? 'subscribe' : 'listChanged'
    probe.expect(
      'capability-use',
      probe.declares(feature, flag),
      `${method} came without the capability ${feature}.${flag}`,
      lines,
    )
  }
}
