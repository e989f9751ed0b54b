import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from 'jose'

export const AUDIENCE = 'https://shop.example/mcp'

/** An issuer on loopback, with its metadata and key set. */
export async function startIssuer(algorithm = 'ES256') {
  const { publicKey, privateKey } = await generateKeyPair(algorithm)
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'one' }]
  const state = { down: false, requests: [] as string[], metadata: {} }
  const server = createServer(({ url = '' }, response) => {
    state.requests.push(url)
    const metadata = { issuer, jwks_uri: `${issuer}/jwks`, ...state.metadata }
    const body = { '/jwks': { keys }, '/.well-known/openid-configuration': metadata }[url]
    response.writeHead(state.down ? 500 : body ? 200 : 404).end(JSON.stringify(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const sign = (claims: JWTPayload = {}, key = privateKey) =>
    new SignJWT({ iss: issuer, aud: AUDIENCE, sub: 'alice', exp: Date.now() / 1000 + 600, ...claims })
      .setProtectedHeader({ alg: algorithm, kid: 'one' })
      .sign(key)
  return { issuer, keys, state, sign, close: () => server.close().closeAllConnections() }
}

export type Issuer = Awaited<ReturnType<typeof startIssuer>>

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` })

/** What a promise rejects with. */
export const refusalOf = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a refusal, and got ${JSON.stringify(value)}`)),
    (error) => error,
  )

/** The JSON-RPC error of a refusal, which over HTTP is the cause of the error for its status. */
export const rpcErrorOf = (promise: Promise<unknown>): Promise<any> =>
  refusalOf(promise).then((error) => (error.status && error.cause) || error)
