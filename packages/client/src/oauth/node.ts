import { type OAuth, type OAuthOptions, oauth } from './authorizer'
import { tokenFile } from './node/token-file'

export * from '../oauth'
export { type LoopbackOptions, loopback } from './node/loopback'
export { openBrowser } from './node/open-browser'
export { defaultTokenPath, tokenFile } from './node/token-file'

/**
 * `oauth` over the token file that `ferrule login` writes. Without a `flow` it never asks for a person, and sends
 * nothing of its own unless a stored token has to be refreshed.
 */
export const storedLogins = (options: OAuthOptions = {}): OAuth =>
  oauth({ ...options, store: options.store ?? tokenFile() })
