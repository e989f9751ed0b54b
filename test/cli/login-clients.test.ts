// The ways to log in other than the default, against a real authorization server. No browser is needed.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createServer } from '@ferrule/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { consent, serve, startProvider } from '../support/oidc.js'
import { serveProtected } from '../support/protected.js'
import { ferrule, home, start } from './support.js'

// Every provider warns that it is set up for development.
vi.spyOn(console, 'warn').mockImplementation(() => {})

const SECRET = 'the-secret-of-the-client'

async function setUp() {
  const provider = await startProvider({
    clients: [
      {
        client_id: 'cli',
        client_secret: SECRET,
        application_type: 'native',
        redirect_uris: ['http://127.0.0.1/callback'],
        grant_types: ['authorization_code', 'refresh_token'],
      },
    ],
  })
  const server = createServer({ name: 'vault', version: '1' })
  server.tool('whoami', {}, (_, { principal }) => `${principal?.claims?.sub} ${principal?.claims?.client_id}`)
  server.tool('erase', { scopes: ['write'] }, () => 'Erased')
  const { url, close } = await serveProtected(server, provider.issuer)
  onTestFinished(() => close(0).then(provider.close))
  return { ...provider, url }
}

test('--device shows a code, and a socket that lacks a scope says what to run', { timeout: 60_000 }, async () => {
  const { url, issuer } = await setUp()
  const run = start(['login', '--device', url])
  const [, address, code] = await run.until(/open (\S+)\nThe code is (\S+)/)
  expect(address).toContain(code)
  await consent(address!, 'ada')
  expect(await run.done).toMatchObject({ code: 0, stderr: expect.stringContaining(`Logged in at ${issuer}`) })
  const socket = url.replace('http', 'ws')
  expect((await ferrule('call', 'whoami', socket)).stdout).toMatch(/^ada /)
  const narrow = await ferrule('call', 'erase', socket)
  expect(narrow).toMatchObject({ code: 1, stderr: expect.stringMatching(/Run: ferrule login .*--scope=write/) })
  expect((await ferrule('logout', socket)).stderr).toBe('Logged out\n')
})

test('--client-id logs in with a secret that only its issuer sees', { timeout: 60_000 }, async () => {
  const { url, issuer, count, requests, settings } = await setUp()
  const login = (...more: string[]) =>
    start(['login', '--no-browser', '--client-id', 'cli', ...more, url], { FERRULE_CLIENT_SECRET: SECRET })
  expect(await login().done).toMatchObject({ code: 2, stderr: expect.stringContaining('needs --issuer') })
  const other = await serve((_, response) => response.writeHead(404).end())
  onTestFinished(other.close)
  expect(await login('--issuer', other.origin).done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('belongs to'),
  })
  expect(requests.filter((request) => request.startsWith('POST'))).toEqual([])

  settings.lifetime = 1
  const run = login('--issuer', issuer)
  await fetch(await consent((await run.until(/(http\S+\/auth\?\S+)\n/))[1]!, 'grace'))
  const { code, stdout, stderr } = await run.done
  expect([code, `${stdout}${stderr}`.includes(SECRET), count('POST /reg')]).toEqual([0, false, 0])
  settings.lifetime = 3600
  const [{ tokens }] = Object.values<any>(JSON.parse(readFileSync(join(home, 'tokens.json'), 'utf8')).logins)
  await vi.waitUntil(() => Date.now() > tokens.expiresAt, 5000)
  // The later commands have no secret but the stored one.
  expect((await ferrule('call', 'whoami', url)).stdout).toBe('grace cli')
  expect(count('POST /token refresh_token')).toBe(1)
  expect((await ferrule('logout', url)).stderr).toBe('Logged out\n')
})
