import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import Provider from 'oidc-provider'

/** An HTTP server on a free loopback port. */
export async function serve(listener?: RequestListener, port = 0) {
  const server = createServer(listener)
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    server,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close().closeAllConnections(),
  }
}

export interface ProviderOptions {
  /** What every resource offers. Default: read and write. */
  scopes?: string[]
  /** Pre-registered clients, as RFC 7591 metadata. Dynamic registration is open too. */
  clients?: Record<string, unknown>[]
  /** Makes the token endpoint demand a nonce in DPoP proofs. */
  dpopNonce?: boolean
}

const signingKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })

/**
 * A real authorization server. It issues RS256 JWTs whose audience is the `resource` asked for, and single-use refresh
 * tokens whose reuse revokes the grant. Its login page takes any name and password.
 */
export async function startProvider({ scopes = ['read', 'write'], clients = [], dpopNonce }: ProviderOptions = {}) {
  const { server, origin: issuer, close } = await serve()
  /** Seconds that access tokens last from now on. */
  const settings = { lifetime: 3600 }
  const provider = new Provider(issuer, {
    clients,
    scopes: ['openid', 'offline_access', ...scopes],
    jwks: { keys: [signingKey] },
    cookies: { keys: [randomBytes(16).toString('hex')] },
    findAccount: (_: unknown, accountId: string) => ({ accountId, claims: () => ({ sub: accountId }) }),
    clientBasedCORS: () => true,
    rotateRefreshToken: true,
    ttl: {
      ...Object.fromEntries(['Interaction', 'Session', 'Grant', 'RefreshToken', 'DeviceCode'].map((it) => [it, 3600])),
      AccessToken: () => settings.lifetime,
      ClientCredentials: () => settings.lifetime,
    },
    features: {
      registration: { enabled: true },
      revocation: { enabled: true },
      clientCredentials: { enabled: true },
      deviceFlow: { enabled: true },
      dPoP: { enabled: true, nonceSecret: dpopNonce ? randomBytes(32) : undefined, requireNonce: () => !!dpopNonce },
      resourceIndicators: {
        getResourceServerInfo: (_: unknown, audience: string) => ({
          audience,
          scope: scopes.join(' '),
          accessTokenFormat: 'jwt',
        }),
      },
    },
  })
  /** Every request so far, such as `GET /auth` or `POST /token refresh_token`. */
  const requests: string[] = []
  provider.use(async (context: any, next: () => Promise<void>) => {
    await next()
    requests.push([context.method, context.path, context.oidc?.params?.grant_type].filter(Boolean).join(' '))
    // The built-in pages import a web font, which a browser under test must not fetch.
    if (typeof context.body === 'string') context.body = context.body.replace(/@import url\([^)]*\);/g, '')
  })
  server.on('request', provider.callback())
  const count = (request: string) => requests.filter((seen) => seen === request).length
  return { issuer, jwksUri: `${issuer}/jwks`, provider, settings, requests, count, close }
}

/**
 * Does by plain HTTP what a person does in a browser: follows redirects and submits each form. Resolves to the first
 * address outside the provider, without visiting it, or to the last page of a device login.
 */
export async function consent(start: string | URL, login = 'user'): Promise<URL> {
  const cookies = new Map<string, string>()
  let url = new URL(start)
  let body: URLSearchParams | undefined
  for (let step = 0; step < 20; step++) {
    if (url.origin !== new URL(start).origin) return url
    const headers = { cookie: [...cookies.values()].join('; ') }
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, headers, redirect: 'manual' })
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0]!, cookie.split(';')[0]!)
    const page = await response.text()
    if (response.status >= 400) throw new Error(`${url.pathname} answered ${response.status}: ${page.slice(-600)}`)
    const location = response.headers.get('location')
    const next = location ?? /<form[^>]* action="([^"]+)"/.exec(page)?.[1]
    if (!next) return url
    const hidden = [...page.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map((match) => match.slice(1))
    body = location ? undefined : new URLSearchParams({ ...Object.fromEntries(hidden), login, password: 'any' })
    url = new URL(next, url)
  }
  throw new Error('The login did not end within 20 steps')
}
