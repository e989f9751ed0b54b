import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer as createHttpsServer } from 'node:https'
import { type AddressInfo, connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { createServer } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { nodeHandler } from '@ferrule/server/node'
import { expect, onTestFinished, test } from 'vitest'
import { serve } from '../support/oidc.js'
import { findProgram } from '../support/programs.js'
import { save, start } from './support.js'

const openssl = findProgram('openssl')
// Only the test's proxy knows these names, and the command may look up none.
const [MCP, ISSUER] = ['https://mcp.ferrule.test/mcp', 'https://login.ferrule.test']
const NO_LOOKUPS = `import dns from 'node:dns'
const { lookup } = dns
dns.lookup = (host, ...rest) => host === '127.0.0.1' ? lookup(host, ...rest) : rest.at(-1)(new Error('No lookup: ' + host))`

test.skipIf(!openssl)('login, refresh and logout go through HTTPS_PROXY, and trust extra certificates', async () => {
  const args = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1 -subj /CN=test -addext'
  const pem = execFileSync(openssl!, [...args.split(' '), 'subjectAltName=DNS:*.ferrule.test'], { stdio: 'pipe' })
  const [key, cert = ''] = `${pem}`.split(/(?=-----BEGIN CERTIFICATE)/)

  const server = createServer({ name: 'far', version: '1' })
  server.tool('hello', {}, () => 'Hello')
  const verify = (token: string) => (token === 'by-refresh_token' ? { id: 'user' } : undefined)
  const authenticate = authenticator({ verify, resource: MCP, authorizationServers: [ISSUER] })
  const mcp = nodeHandler(server, { authenticate, allowedHosts: ['mcp.ferrule.test'] })
  const seen: string[] = []
  const site = createHttpsServer({ key, cert }, async (request, response) => {
    if (request.headers.host === 'mcp.ferrule.test') return mcp(request, response)
    const grant = new URLSearchParams(await text(request)).get('grant_type')
    seen.push(grant ?? request.url!)
    const endpoints = ['authorization', 'token', 'registration', 'revocation'].map((name) => [
      `${name}_endpoint`,
      `${ISSUER}/${name}`,
    ])
    const metadata = { issuer: ISSUER, code_challenge_methods_supported: ['S256'], ...Object.fromEntries(endpoints) }
    const tokens = { access_token: `by-${grant}`, token_type: 'Bearer', refresh_token: 'again' }
    response.setHeader('content-type', 'application/json')
    response.end(JSON.stringify(grant ? tokens : request.method === 'GET' ? metadata : { client_id: 'new' }))
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  const proxy = await serve()
  proxy.server.on('connect', (_, socket) => {
    const tunnel = connect((site.address() as AddressInfo).port, '127.0.0.1')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    for (const end of [socket, tunnel]) end.on('error', () => {})
    socket.pipe(tunnel).pipe(socket)
  })
  onTestFinished(() => {
    proxy.close()
    site.close().closeAllConnections()
  })

  const ca = save('ca.pem', cert)
  const env = { HTTPS_PROXY: proxy.origin, NODE_OPTIONS: `--import=${pathToFileURL(save('dns.mjs', NO_LOOKUPS))}` }
  const untrusted = await start(['login', '--no-browser', MCP], env).done
  expect(untrusted).toMatchObject({ code: 1, stderr: expect.stringMatching(/self.signed certificate/) })

  const login = start(['login', '--no-browser', '--ca', ca, MCP], env)
  const query = new URL((await login.until(/(https\S+\/authorization\?\S+)\n/))[1]!).searchParams
  await fetch(`${query.get('redirect_uri')}?code=1&state=${query.get('state')}`)
  expect((await login.done).code).toBe(0)
  const call = await start(['call', 'hello', '--ca', ca, MCP], env).done
  expect(call).toEqual({ code: 0, stdout: 'Hello', stderr: '' })
  expect((await start(['logout', MCP], { ...env, NODE_EXTRA_CA_CERTS: ca }).done).stderr).toBe('Logged out\n')
  expect([...new Set(seen)]).toEqual([
    '/.well-known/oauth-authorization-server',
    '/registration',
    'authorization_code',
    'refresh_token',
    '/revocation',
  ])
})
