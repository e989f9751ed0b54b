import { type MaybePromise, sleep, unlessAborted } from '@ferrule/jsonrpc'
import { endpointOf } from './endpoint.js'
import { failure, printable, refusedFor, shown } from './errors.js'
import { accessParams, callerFor, type Flow } from './flow.js'
import { Unreachable } from './http.js'
import { clientFor } from './registration.js'

const GRANT = 'urn:ietf:params:oauth:grant-type:device_code'

/** What to show the person. All of it is safe to print. */
export interface DevicePrompt {
  userCode: string
  verificationUri: string
  /** The same address with the code filled in, for a link or a QR code. */
  verificationUriComplete?: string
  expiresAt: number
}

const milliseconds = (seconds: unknown, fallback: number) =>
  Math.min(Number(seconds) > 0 ? Number(seconds) : fallback, 3600) * 1000

/** The device flow (RFC 8628): the person enters a code on any machine that has a browser. */
export const deviceCode = (show: (prompt: DevicePrompt) => MaybePromise<void>): Flow => ({
  interactive: true,
  async run(attempt) {
    const { http, signal } = attempt
    const { authority, resource } = attempt.target
    endpointOf(authority, 'device_authorization')
    const client = await clientFor(attempt, GRANT)
    const caller = callerFor(attempt, client)
    const body = await caller.post('device_authorization', accessParams(attempt), signal)
    const { device_code, user_code, verification_uri_complete: complete } = body
    if (typeof device_code !== 'string' || typeof user_code !== 'string')
      throw failure(`${shown(authority.issuer)} answered without a device_code and a user_code`)
    const page = (address: unknown) => http.check(address, 'The verification page').href
    const expiresAt = Date.now() + milliseconds(body.expires_in, 600)
    const prompt = {
      userCode: printable(user_code),
      verificationUri: page(body.verification_uri ?? body.verification_url),
      verificationUriComplete: complete ? page(complete) : undefined,
      expiresAt,
    }
    await unlessAborted(Promise.resolve(show(prompt)), signal)
    let interval = Math.max(milliseconds(body.interval, 5), 100)
    while (Date.now() < expiresAt) {
      try {
        return { client, tokens: await caller.tokens({ grant_type: GRANT, device_code, resource }, signal) }
      } catch (error) {
        if (refusedFor(error, 'slow_down')) interval += 5000
        else if (error instanceof Unreachable) interval *= 2
        else if (!refusedFor(error, 'authorization_pending')) throw error
      }
      await sleep(Math.min(interval, expiresAt - Date.now() + 1), signal)
    }
    throw failure(`The code for ${shown(authority.issuer)} expired before it was entered. Log in again`)
  },
})
