// What HTTP adds: origins, credentials, headers, streams and sessions.

import { Meta, REVISION_HEADER } from '@ferrule/protocol'
import { isLoopbackName } from '../loopback.js'
import { aside, longGrace, NO_REVISION, NOTHING } from './basics.js'
import type { Probe } from './probe.js'
import { Exchange, type Remote, SESSION } from './wire.js'

/** Only ever a header's value. The top-level domain is reserved, so no server has a reason to trust it. */
const FOREIGN = 'ferrule-check.invalid'

/** Greets the server on a connection of its own. A refusal is what is hoped for, so it starts no login. */
async function greetWith(probe: Probe, remote: Remote, headers: Record<string, string>): Promise<Exchange> {
  const { auth } = remote
  const address = { ...remote, headers: { ...remote.headers, ...headers }, auth: auth && { headers: auth.headers } }
  const answer = await aside(probe, (other) => other.greet(), address)
  answer.lines.unshift(...Object.entries(headers).map(([name, value]) => `> ${name}: ${value}`))
  return answer
}

export async function origin(probe: Probe): Promise<void> {
  const { address } = probe
  if (address.kind === 'stdio') return
  const { hostname, port, protocol } = address.url
  const host = port ? `${FOREIGN}:${port}` : FOREIGN
  const cases: [string, Record<string, string>][] = [['A foreign Origin', { origin: `https://${FOREIGN}` }]]
  // After DNS rebinding, a page's Origin and Host agree.
  if (isLoopbackName(hostname) && !protocol.endsWith('s:'))
    cases.push(['A foreign Origin with its own Host', { origin: `http://${host}`, host }])
  for (const [subject, headers] of cases) {
    const answer = await (probe.http
      ? probe.attempt(probe.trivial, undefined, { headers })
      : greetWith(probe, address, headers))
    const socket = address.kind === 'websocket'
    if (!probe.expect(socket ? 'origin-websocket' : 'origin', !answer.result, `${subject} was served`, answer)) return
    if (probe.http && !headers.host)
      probe.expect('origin-status', answer.status === 403, `${subject} got ${answer.outcome}`, answer)
  }
}

export async function credentials(probe: Probe): Promise<void> {
  const { address } = probe
  if (address.kind === 'stdio' || address.kind === 'websocket') return
  const url = Object.assign(new URL(address.url), { username: '', password: '' })
  const stranger = { ...address, url, headers: {}, auth: undefined }
  const bare = await greetWith(probe, stranger, {})
  if (bare.status !== 401) return
  const challenge = bare.header('www-authenticate')
  probe.expect('auth-challenge', challenge, 'A 401 has no WWW-Authenticate', bare)
  // A server may have a scheme of its own, and then the rules for OAuth do not bind it.
  if (!challenge?.includes('resource_metadata')) return
  const forged = await greetWith(probe, stranger, { authorization: `Bearer ${NOTHING}` })
  probe.expect('auth-invalid', forged.status === 401, `A made-up token got ${forged.outcome}`, forged)
}

async function bodiless(probe: Probe, method: 'GET' | 'DELETE'): Promise<Exchange> {
  const exchange = probe.send(undefined, new Exchange(method), {}, method)
  await probe.until(() => exchange.streamed || exchange.ended, method === 'GET' ? longGrace(probe) : undefined)
  return exchange
}

/** Opens the stream for messages outside any request, and leaves it open for the later steps. */
export async function listening(probe: Probe): Promise<void> {
  if (!probe.http || probe.modern) return
  const get = await bodiless(probe, 'GET')
  // Some servers hold their headers back until the first event.
  if (get.status === undefined && !get.ended)
    return probe.plan.findings.note('GET got no headers in time, so its stream was not judged')
  probe.expect('http-get', get.streamed || get.status === 405, `GET got ${get.outcome}, and no event stream`, get)
}

export async function headers(probe: Probe): Promise<void> {
  if (!probe.http) return
  if (!probe.modern) {
    if (probe.revision < '2025-06-18') return
    const odd = await probe.ask('ping', undefined, { headers: { [REVISION_HEADER]: NO_REVISION } })
    probe.expect('http-version', odd.status === 400, `An unknown MCP-Protocol-Version got ${odd.outcome}`, odd)
    return
  }
  const refuses = async (subject: string, ...request: Parameters<Probe['ask']>) =>
    probe.expectError('http-headers', subject, await probe.ask(...request), -32020, 400)
  await refuses('A request without Mcp-Method', probe.trivial, undefined, { headers: { 'mcp-method': undefined } })
  await refuses('A different Mcp-Method', probe.trivial, undefined, {
    headers: { 'mcp-method': 'completion/complete' },
  })
  await refuses('A version that differs between header and body', probe.trivial, undefined, {
    meta: { [Meta.revision]: '2999-01-01' },
  })
  const [method, key] = probe.declares('prompts') ? ['prompts/get', 'name'] : ['resources/read', 'uri']
  if (!probe.declares('prompts') && !probe.declares('resources')) return
  const name = `ferrule-check://${NOTHING}`
  await refuses('A request without Mcp-Name', method, { [key]: name }, { headers: { 'mcp-name': undefined } })
  await refuses('A different Mcp-Name', method, { [key]: name }, { headers: { 'mcp-name': 'other' } })
  const encoded = await probe.ask(method, { [key]: `${name}-é` })
  probe.expect('http-headers', encoded.error?.code !== -32020, 'An Mcp-Name in base64 was not decoded', encoded)
}

/** For a server that speaks no legacy revision. */
export async function sessionless(probe: Probe): Promise<void> {
  if (!probe.http) return
  for (const method of ['GET', 'DELETE'] as const) {
    const answer = await bodiless(probe, method)
    answer.abort()
    probe.expect('http-sessionless', answer.status === 405, `${method} got ${answer.outcome}`, answer)
  }
  const answer = await probe.ask(probe.trivial, undefined, { headers: { [SESSION]: NOTHING } })
  probe.expect('http-sessionless', answer.result && !answer.header(SESSION), 'Mcp-Session-Id was not ignored', answer)
}

export async function streams(probe: Probe): Promise<void> {
  const answered = [...probe.requests.values()].filter(({ streamed, response }) => streamed && response)
  if (!probe.http || answered.length === 0) return
  await probe.until(() => answered.every(({ ended }) => ended), longGrace(probe))
  const open = answered.find(({ ended }) => !ended)
  probe.expect('http-stream-end', !open, 'A stream stayed open after its response', open ?? [])
}

/** Ends the session, so it comes last. */
export async function session(probe: Probe): Promise<void> {
  const id = probe.session[SESSION]
  if (id === undefined) return
  const lines = [`< ${SESSION}: ${id.replace(/[!-~]/g, '*')}`]
  probe.expect('session-id', /^[!-~]+$/.test(id), 'The session id has other characters than visible ASCII', lines)
  probe.expect(
    'session-guessable',
    id.length >= 12 && !/^\D{0,10}\d{1,13}$/.test(id),
    'The session id is short, a counter or a time',
    lines,
  )
  const bare = await probe.ask('ping', undefined, { headers: { [SESSION]: undefined } })
  probe.expect(
    'session-missing',
    bare.result || bare.status === 400,
    `A request without the session id got ${bare.outcome}`,
    bare,
  )
  const goodbye = await bodiless(probe, 'DELETE')
  if (!goodbye.status || goodbye.refused) return
  const after = await probe.ask('ping')
  delete probe.session[SESSION]
  probe.expect('session-ended', after.status === 404, `A request in an ended session got ${after.outcome}`, [
    ...goodbye.lines,
    ...after.lines,
  ])
}
