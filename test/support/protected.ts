import type { Server } from '@ferrule/server'
import { type AuthOptions, authenticator } from '@ferrule/server/auth'
import { jwt } from '@ferrule/server/jwt'
import { listen } from '@ferrule/server/node'

/** Serves every transport on a free port, to holders of this issuer's tokens. A first login asks for `read`. */
export async function serveProtected(server: Server, issuer: string, options?: AuthOptions) {
  // The audience is the address, which is known only once the port is.
  const authenticate = Object.assign((request: any) => check(request), { challenge: 'Bearer' })
  const listening = await listen(server, { port: 0, authenticate })
  const audience = new URL(listening.url).origin
  const check = authenticator({ jwt: jwt({ issuer, audience }), loginScopes: ['read'], ...options })
  Object.assign(authenticate, check)
  return listening
}
