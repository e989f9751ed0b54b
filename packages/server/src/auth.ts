export type { Authenticator } from '@ferrule/transports'
export type { ApiKey } from './auth/api-keys.js'
export { type AuthOptions, authenticator, type TokenVerifier } from './auth/authenticator.js'
