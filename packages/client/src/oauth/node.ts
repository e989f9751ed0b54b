import { type OAuth, type OAuthOptions, oauth } from './authorizer.js'
import { tokenFile } from './node/token-file.js'

export * from '../oauth.js'
export { type LoopbackOptions, loopback } from './node/loopback.js'
export { openBrowser } from './node/open-browser.js'
export { tokenFile } from './node/token-file.js'

/**
 * `oauth` over the token file that `ferrule login` writes. Without a `flow` it never asks for a person, and sends
 * nothing of its own unless a stored token has to be refreshed.
 */
export const storedLogins = (options: OAuthOptions = {}): OAuth =>
  oauth({ ...options, store: options.store ?? tokenFile() })
