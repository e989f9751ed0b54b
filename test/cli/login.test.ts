// A real authorization server, a protected Ferrule server and a real browser.
import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createServer } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { jwt } from '@ferrule/server/jwt'
import { nodeHandler } from '@ferrule/server/node'
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { chromiumPath, launchChromium, servePage } from '../support/browser.js'
import { serve, startProvider } from '../support/oidc.js'
import { ferrule, home, SERVER, save, start } from './support.js'

// Every provider warns that it is set up for development.
vi.spyOn(console, 'warn').mockImplementation(() => {})

let browser: Browser

/** `site` is the origin of a web page. It is registered beforehand, as the provider lets no page register itself. */
async function setUp(site?: string) {
  const web = { client_id: 'web', redirect_uris: [`${site}/`], token_endpoint_auth_method: 'none' }
  const provider = await startProvider({ clients: site ? [web] : [] })
  const http = await serve()
  const url = `${http.origin}/mcp`
  const server = createServer({ name: 'vault', version: '1' })
  server.tool('whoami', { scopes: ['read'] }, (_, ctx) => String(ctx.principal?.claims?.sub))
  server.tool('erase', { scopes: ['write'] }, () => 'Erased')
  const authenticate = authenticator({
    jwt: jwt({ issuer: provider.issuer, audience: url, clockToleranceMs: 0 }),
    loginScopes: ['read'],
  })
  http.server.on('request', nodeHandler(server, { authenticate, allowedOrigins: site ? [site] : [] }))
  const page = await browser.newPage()
  onTestFinished(async () => {
    await page.close()
    http.close()
    provider.close()
  })
  return { ...provider, url, page }
}

/** What a person does on the provider's pages. One who is signed in already is only asked to consent. */
async function signIn(page: Page, name?: string) {
  if (name) {
    await page.fill('[name=login]', name)
    await page.fill('[name=password]', 'any')
    await page.getByRole('button', { name: 'Sign-in' }).click()
  }
  await page.getByRole('button', { name: 'Continue' }).click()
}

const advised = ({ stderr }: { stderr: string }) => /Run: ferrule (.*)/.exec(stderr)![1]!.split(' ')
const stored = () => Object.values<any>(JSON.parse(readFileSync(join(home, 'tokens.json'), 'utf8')).logins)

describe.skipIf(!chromiumPath)('with oidc-provider and Chromium', { timeout: 90_000 }, () => {
  beforeAll(async () => {
    browser = await launchChromium()
  }, 90_000)
  afterAll(() => browser.close())

  test('login, a call, step-up, expiry and refresh, and logout', async () => {
    const { url, page, issuer, settings, count } = await setUp()
    const opener = save('browser', '#!/bin/sh\necho "$1" > "$0.url"\n')
    chmodSync(opener, 0o700)
    async function login(args: string[], name?: string) {
      const run = start(args, { BROWSER: opener })
      const [, address] = await run.until(/(http\S+\/auth\?\S+)\n/)
      await vi.waitFor(() => expect(readFileSync(`${opener}.url`, 'utf8')).toBe(`${address}\n`), 20_000)
      await page.goto(address!)
      await signIn(page, name)
      await page.getByText('Close this tab').waitFor()
      return run.done
    }

    const refused = await ferrule('call', 'whoami', url)
    expect([refused.code, advised(refused)]).toEqual([1, ['login', url]])
    const first = await login(advised(refused), 'ada')
    expect(first).toEqual({ code: 0, stdout: '', stderr: expect.stringContaining(`Logged in at ${issuer}`) })
    expect(await ferrule('call', 'whoami', url)).toEqual({ code: 0, stdout: 'ada', stderr: '' })

    const checked = await ferrule('check', '--json', '--revision', '2026-07-28', '--call', 'whoami', url)
    expect(checked.code).toBe(0)
    expect(JSON.parse(checked.stdout).servers[0].tested['2026-07-28']).toContain('auth-invalid')

    const narrow = await ferrule('call', 'erase', url)
    expect(narrow).toMatchObject({ code: 1, stderr: expect.stringContaining('with more scopes') })
    settings.lifetime = 1
    const second = await login([...advised(narrow), '--json'])
    settings.lifetime = 3600
    expect(JSON.parse(second.stdout).scopes).toEqual(expect.arrayContaining(['read', 'write']))

    const { access, refresh } = stored()[0].tokens
    for (const token of [access, refresh]) expect(second.stdout + second.stderr).not.toContain(token)
    const headers = { authorization: `Bearer ${access}` }
    await vi.waitFor(async () => expect((await fetch(url, { headers })).status).toBe(401), 20_000)
    expect(count('POST /token refresh_token')).toBe(0)
    expect(await ferrule('call', 'erase', url)).toEqual({ code: 0, stdout: 'Erased', stderr: '' })
    expect((await ferrule('call', 'whoami', '--revision', '2025-11-25', url)).stdout).toBe('ada')
    expect(count('POST /token refresh_token')).toBe(1)

    const [{ tokens, client }] = stored()
    expect(await ferrule('logout', url)).toEqual({ code: 0, stdout: '', stderr: 'Logged out\n' })
    expect(stored()).toEqual([])
    const grant = { grant_type: 'refresh_token', refresh_token: tokens.refresh, client_id: client.id }
    const reuse = await fetch(`${issuer}/token`, { method: 'POST', body: new URLSearchParams(grant) })
    expect(await reuse.json()).toMatchObject({ error: 'invalid_grant' })
    expect(advised(await ferrule('call', 'whoami', url))).toEqual(['login', url])
  })

  test('a server of a config that needs a login holds back no other, and doctor says what to run', async () => {
    const { url, page } = await setUp()
    const mcpServers = { vault: { url }, plain: { command: process.execPath, args: [SERVER] } }
    const config = ['--config', save('mcp.json', { mcpServers })]
    expect(await ferrule('call', 'who', ...config)).toMatchObject({ code: 0, stdout: 'plain' })
    const { code, stdout } = await ferrule('doctor', ...config)
    expect([code, stdout]).toEqual([1, expect.stringMatching(/✗ vault +needs a login.*✓ plain/s)])

    const run = start([...advised({ stderr: stdout }), '--no-browser'])
    await page.goto((await run.until(/(http\S+\/auth\?\S+)\n/))[1]!)
    await signIn(page, 'grace')
    expect((await run.done).code).toBe(0)
    expect(await ferrule('call', 'whoami', ...config)).toMatchObject({ code: 0, stdout: 'grace' })
    expect((await ferrule('logout', 'vault', ...config)).stderr).toBe('Logged out\n')
  })

  test('a person who cancels gets exit code 1, and no login', async () => {
    const { url, page } = await setUp()
    const run = start(['login', '--no-browser', url])
    await page.goto((await run.until(/(http\S+\/auth\?\S+)\n/))[1]!)
    await page.getByRole('link', { name: 'Cancel' }).click()
    expect(await run.done).toMatchObject({ code: 1, stderr: expect.stringContaining('access_denied') })
    expect((await ferrule('logout', url)).stderr).toBe('There was no login\n')
  })

  test("the official SDK's client logs in to the same server", async () => {
    const { url, page } = await setUp()
    const callback = await serve((_, response) => response.end('Back'))
    onTestFinished(callback.close)
    const redirectUrl = `${callback.origin}/callback`
    const kept: Record<string, any> = {}
    const keep = (name: string) => (value: unknown) => void Object.assign(kept, { [name]: value })
    const authProvider = {
      redirectUrl,
      clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
      clientInformation: () => kept.client,
      saveClientInformation: keep('client'),
      tokens: () => kept.tokens,
      saveTokens: keep('tokens'),
      codeVerifier: () => kept.verifier,
      saveCodeVerifier: keep('verifier'),
      discoveryState: () => kept.discovery,
      saveDiscoveryState: keep('discovery'),
      redirectToAuthorization: async (address: URL) => void (await page.goto(address.href)),
    }
    const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider })
    const info = { name: 'official', version: '1' }
    const first = transport()
    await expect(new Client(info).connect(first)).rejects.toThrow(UnauthorizedError)
    await signIn(page, 'alan')
    await page.waitForURL(`${redirectUrl}?*`)
    await first.finishAuth(new URL(page.url()).searchParams)
    for (const mode of ['legacy', 'auto'] as const) {
      const client = new Client(info, { versionNegotiation: { mode } })
      await client.connect(transport())
      expect((await client.callTool({ name: 'whoami' })).content).toEqual([{ type: 'text', text: 'alan' }])
      await client.close()
    }
  })

  test('a web page logs in by redirect, steps up, and keeps the code out of its address', async () => {
    const site = await servePage(join(import.meta.dirname, 'page.mjs'))
    onTestFinished(site.close)
    const { url, page } = await setUp(site.origin)
    const call = (tool: string) => page.evaluate(`app.call('${url}', '${tool}')`)
    async function logInFor(tool: string, name?: string) {
      await page.evaluate(`void app.call('${url}', '${tool}').catch(() => {})`)
      await signIn(page, name)
      await page.waitForURL(`${site.origin}/?code=*`)
    }
    await page.goto(site.origin)
    await logInFor('whoami', 'edsger')
    expect(await call('whoami')).toBe('edsger')
    expect(await page.evaluate('location.href')).toBe(`${site.origin}/`)
    await logInFor('erase')
    expect(await call('erase')).toBe('Erased')
    await page.reload()
    expect(await call('whoami')).toBe('edsger')
  })
})
