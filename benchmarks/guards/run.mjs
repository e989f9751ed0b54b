// The CPU time that authentication and guards add to a call, with no transport in the way.
import { execFileSync } from 'node:child_process'
import { generateKeyPairSync, randomBytes, sign } from 'node:crypto'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const build = fileURLToPath(new URL('../../scripts/build.mjs', import.meta.url))
execFileSync(process.execPath, [build, '--no-types'], { stdio: ['ignore', 2, 2] })
const { Call, Exchange, LATEST } = await import('@ferrule/protocol')
const { createServer, guard } = await import('@ferrule/server')
const { authenticator } = await import('@ferrule/server/auth')
const { jwt } = await import('@ferrule/server/jwt')

const TARGET_US = 5
const CALLERS = 1000
const CALLS = 50_000
const ROUNDS = 7

const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
const [issuer, audience] = ['https://issuer.example', 'https://shop.example']
function tokenFor(sub) {
  const claims = { iss: issuer, aud: audience, sub, roles: ['staff'], exp: Date.now() / 1000 + 3600 }
  const text = [{ alg: 'RS256' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  return `${text}.${sign('sha256', Buffer.from(text), privateKey).toString('base64url')}`
}
const apiKeys = Array.from({ length: CALLERS }, (_, index) => ({
  name: `caller-${index}`,
  key: randomBytes(32).toString('base64'),
  roles: ['staff'],
}))
const keys = apiKeys.map(({ key }) => key)
const tokens = apiKeys.map(({ name }) => tokenFor(name))
const authenticate = authenticator({
  apiKeys,
  jwt: jwt({ issuer, audience, jwks: { keys: [publicKey.export({ format: 'jwk' })] } }),
})

function echo(guards, options) {
  const server = createServer({ name: 'echo', version: '1', ...options })
  const input = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
  server.tool('echo', { input, ...guards }, ({ text }) => text)
  return server.service
}
const rule = { roles: ['staff'], rateLimit: { perCaller: 1e9 } }
const everything = { ...rule, concurrency: 100, timeoutMs: 60_000, maxResultBytes: 1e6 }
const rows = [
  { name: 'No guards', service: echo() },
  { name: 'API key, roles, rate limit', service: echo(rule), secrets: keys, held: true },
  { name: 'The same by pattern', service: guard({ tools: { 'e*': rule } })(echo()), secrets: keys, held: true },
  { name: 'Repeated JWT, roles, rate limit', service: echo(rule), secrets: tokens },
  { name: 'API key, every guard, audit', service: echo(everything, { audit() {} }), secrets: keys },
]

const client = { revision: LATEST, info: undefined, capabilities: {}, logLevel: undefined }
const requestWith = (value) => ({ header: (name) => (name === 'authorization' ? value : undefined) })

function measure({ service, secrets }) {
  const headers = (secrets ?? keys).map((secret) => Buffer.from(`Bearer ${secret}`))
  const before = process.cpuUsage()
  for (let index = 0; index < CALLS; index++) {
    // As from a socket, each header is a new string, whose hash the engine has not seen.
    const request = requestWith(headers[index % CALLERS].toString('latin1'))
    const principal = secrets && authenticate(request)
    const params = { name: 'echo', arguments: { text: 'hi' } }
    const result = service(new Call('tools/call', params, client, new Exchange(), principal))
    if (result.content[0].text !== 'hi') throw new Error('The answer is wrong')
  }
  const { user, system } = process.cpuUsage(before)
  return (user + system) / CALLS
}

let signatures = 0
const verify = crypto.subtle.verify.bind(crypto.subtle)
crypto.subtle.verify = (...args) => {
  signatures++
  return verify(...args)
}
for (const token of tokens) await authenticate(requestWith(`Bearer ${token}`))
const first = signatures

const samples = rows.map(() => [])
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, row] of rows.entries()) samples[index].push(measure(row))
  await new Promise(setImmediate)
}
const medians = samples.map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1])

console.log(`Node ${process.versions.node}, ${cpus()[0].model}, ${CALLERS} callers, median of ${ROUNDS} rounds`)
for (const [index, { name, held }] of rows.entries()) {
  const added = medians[index] - medians[0]
  const verdict = held ? `  ${added < TARGET_US ? 'under' : 'OVER'} the target of ${TARGET_US} µs` : ''
  console.log(`${name.padEnd(32)} ${medians[index].toFixed(2)} µs  (+${added.toFixed(2)})${verdict}`)
  if (held && added >= TARGET_US) process.exitCode = 1
}
console.log(`Signature checks: ${first} for ${CALLERS} new tokens, ${signatures - first} for ${ROUNDS * CALLS} repeats`)
if (first !== CALLERS || signatures !== first) process.exitCode = 1
