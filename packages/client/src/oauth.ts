export { type LoginStatus, type LogoutResult, type OAuth, type OAuthOptions, oauth } from './oauth/authorizer.js'
export { type AuthorizationCodeOptions, authorizationCode } from './oauth/code-flow.js'
export { type DevicePrompt, deviceCode } from './oauth/device-flow.js'
export type { ClientIdentity } from './oauth/endpoint.js'
export { LoginRequiredError } from './oauth/errors.js'
export type { Flow } from './oauth/flow.js'
export type { SigningKey } from './oauth/jwt.js'
export {
  clientCredentials,
  type EnterpriseOptions,
  enterpriseManaged,
  type TokenSource,
  workloadIdentity,
} from './oauth/machine-flows.js'
export { pageRedirect, type RedirectOptions } from './oauth/redirect-flow.js'
export { memoryStore, type TokenStore, type WebStorage, webStore } from './oauth/store.js'
