// JSON-RPC, versions, cancellation and the end of a process.
import { ErrorCode, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { hasCode, Meta, REVISION_HEADER } from '@ferrule/protocol'
import { fieldsOf } from '../loose-json.js'
import { expectUnbuffered } from './inspect.js'
import { Probe, Unanswered } from './probe.js'
import type { RuleId } from './rules.js'
import { type Address, Exchange } from './wire.js'

/** A date on which no revision was published. */
export const NO_REVISION = '1999-01-01'
/** A name that no server has. */
export const NOTHING = 'ferrule-check-no-such-thing'
/** How long an answer may trail that of a later request. */
const GRACE_MS = 250
const LONG_GRACE_MS = 3000

export const longGrace = (probe: Probe): number => Math.min(LONG_GRACE_MS, probe.plan.timeoutMs)

/** Uses a second connection, whose own faults the first has already shown. */
export async function aside<T>(
  probe: Probe,
  use: (other: Probe) => Promise<T>,
  address: Address = probe.address,
): Promise<T> {
  const other = new Probe(address, probe.revision, probe.plan)
  try {
    return await use(other)
  } finally {
    await other.close()
  }
}

async function expectAlive(probe: Probe, rule: RuleId, subject: string, sent: Exchange): Promise<void> {
  const alive = await probe.alive()
  const why = `< (${probe.closed ? messageOf(probe.closed) : 'the next request got no response'})`
  if (!probe.expect(rule, alive, `The server stopped answering after ${subject}`, [...sent.lines, why]))
    throw new Unanswered()
}

export async function requests(probe: Probe): Promise<void> {
  // Ids that are falsy, that look like numbers, or that do not fit in 32 bits.
  for (const id of [0, '700', 'é 1', 2 ** 40]) {
    const answer = await probe.ask(probe.trivial, undefined, { id })
    const empty = answer.result && Object.keys(answer.result).every((key) => key === '_meta')
    probe.expect('ping', empty, `ping got ${answer.result ? 'a result that is not empty' : answer.outcome}`, answer)
  }
}

export async function unknownMethod(probe: Probe): Promise<void> {
  const answer = await probe.ask(`${NOTHING}/request`)
  const subject = 'An unknown method'
  if (!probe.expect('unknown-method', !answer.result, `${subject} got a result`, answer)) return
  if (probe.modern && probe.http)
    probe.expectError('http-unknown-method', subject, answer, ErrorCode.MethodNotFound, 404)
  else probe.expectError('unknown-method-code', subject, answer, ErrorCode.MethodNotFound)
}

export async function notifications(probe: Probe): Promise<void> {
  const unknown = await probe.notify(`notifications/${NOTHING}`)
  await expectAlive(probe, 'no-response', 'an unknown notification', unknown)
  probe.expect('notification-answered', true, '', [])
  if (probe.modern && probe.http) return
  for (const params of [{ requestId: NOTHING }, { requestId: {} }])
    await expectAlive(
      probe,
      'cancel-invalid',
      'a cancellation of no request',
      await probe.notify('notifications/cancelled', params),
    )
}

export async function batch(probe: Probe): Promise<void> {
  if (probe.revision !== '2025-03-26') return
  const pings = [probe.compose('ping'), probe.compose('ping')]
  const sent = await probe.tell(JSON.stringify(pings.map(([message]) => message)), new Exchange('malformed'))
  const answered = () => pings.every(([, exchange]) => exchange.response)
  await expectAlive(probe, 'batch', 'a batch', sent)
  await probe.until(() => answered() || probe.settled(sent), longGrace(probe))
  probe.expect('batch', answered(), 'A batch of two pings did not get two responses', sent)
}

export async function malformed(probe: Probe): Promise<void> {
  const request = () => probe.compose(probe.trivial)[0]
  const cases: [string, string | JsonObject, number][] = [
    ['text that is not JSON', '{"jsonrpc":"2.0","method":', ErrorCode.ParseError],
    ['a request whose method is a number', { ...request(), method: 7 }, ErrorCode.InvalidRequest],
    ['a request of JSON-RPC 1.0', { ...request(), jsonrpc: '1.0' }, ErrorCode.InvalidRequest],
    ['a request whose id is null', { ...request(), id: null }, ErrorCode.InvalidRequest],
    ['the JSON value null', 'null', ErrorCode.InvalidRequest],
  ]
  const missed: [string, Exchange][] = []
  for (const [subject, message, code] of cases) {
    const sent = new Exchange('malformed')
    if (typeof message !== 'string' && message.id !== null) probe.requests.set(JSON.stringify(message.id), sent)
    await probe.tell(message, sent)
    await expectAlive(probe, 'malformed-survival', subject, sent)
    await probe.until(() => probe.settled(sent), missed.length > 0 ? 0 : GRACE_MS)
    if (sent.error?.code !== code && (sent.error || !sent.refused))
      missed.push([`${subject} got ${sent.outcome}`, sent])
  }
  const message = missed.map(([text]) => text).join('; ')
  probe.expect(
    'malformed',
    missed.length === 0,
    message.replace(/^./, (first) => first.toUpperCase()),
    missed.flatMap(([, sent]) => sent.lines),
  )
}

/** Runs in the newest legacy revision that the server agreed to. */
export async function negotiation(probe: Probe): Promise<void> {
  const answer = await aside(probe, (other) => other.greet(NO_REVISION))
  const { protocolVersion: named } = answer.result ?? {}
  if (
    !probe.expect(
      'version-refused',
      answer.result,
      `initialize with an unknown version got ${answer.outcome}`,
      answer,
    ) ||
    typeof named !== 'string'
  )
    return
  if (
    probe.expect(
      'version-negotiation',
      named !== NO_REVISION,
      `The server agreed to the version ${NO_REVISION}, which does not exist`,
      answer,
    )
  )
    probe.expect(
      'version-latest',
      named >= probe.revision,
      `The server offered ${named}, though it speaks ${probe.revision}`,
      answer,
    )
}

export async function metadata(probe: Probe): Promise<void> {
  if (!probe.modern) return
  const method = probe.declares('tools') ? 'tools/list' : probe.trivial
  const bare = await probe.ask(method, undefined, { meta: { [Meta.capabilities]: undefined } })
  probe.expectError('required-meta', 'A request without clientCapabilities', bare, ErrorCode.InvalidParams, 400)
  const odd = await probe.ask(method, undefined, {
    meta: { [Meta.revision]: '2999-01-01' },
    headers: { [REVISION_HEADER]: '2999-01-01' },
  })
  if (probe.expectError('unsupported-version', 'An unknown version', odd, -32022, 400)) {
    const { supported, requested } = fieldsOf(odd.error?.data)
    const listed = Array.isArray(supported) && supported.includes(probe.revision) && typeof requested === 'string'
    probe.expect('unsupported-version', listed, 'The error does not give the supported and the requested versions', odd)
  }
  const anonymous = await probe.ask(probe.trivial, undefined, { meta: { [Meta.clientInfo]: undefined } })
  probe.expect(
    'required-meta',
    anonymous.result,
    `A request without clientInfo, which is optional, got ${anonymous.outcome}`,
    anonymous,
  )
}

export async function subscription(probe: Probe): Promise<void> {
  const features = ['tools', 'prompts', 'resources'].filter((feature) => probe.declares(feature, 'listChanged'))
  if (!probe.modern || features.length === 0) return
  const notifications = Object.fromEntries(features.map((feature) => [`${feature}ListChanged`, true]))
  const listen = probe.start('subscriptions/listen', { notifications })
  await probe.until(() => listen.acknowledged || probe.settled(listen))
  probe.expect(
    'subscription',
    listen.acknowledged,
    `subscriptions/listen got ${listen.outcome}, and no acknowledgment`,
    listen,
  )
  if (listen.streamed) expectUnbuffered(probe, listen)
  await cancel(probe, listen)
}

/** Cancels a request in its revision's way, and waits until the server has read that. */
export async function cancel(probe: Probe, request: Exchange): Promise<void> {
  if (probe.modern && probe.http) request.abort()
  else
    for (const line of (await probe.notify('notifications/cancelled', { requestId: request.id })).lines)
      request.log(line)
  await expectAlive(probe, 'no-response', 'a cancellation', request)
}

export async function shutdown(probe: Probe): Promise<void> {
  if (!probe.wire.end) return
  probe.wire.end()
  await probe.until(() => probe.closed, longGrace(probe))
  const lines = ['> (end of stdin)', `< (still running after ${longGrace(probe)} ms)`]
  probe.expect('shutdown', hasCode(probe.closed, 'process_exited'), 'The process outlived its stdin', lines)
}
