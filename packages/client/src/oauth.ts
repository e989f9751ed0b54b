export { type LoginStatus, type LogoutResult, type OAuth, type OAuthOptions, oauth } from './oauth/authorizer'
export { type AuthorizationCodeOptions, authorizationCode } from './oauth/code-flow'
export { type DevicePrompt, deviceCode } from './oauth/device-flow'
export type { ClientIdentity } from './oauth/endpoint'
export { LoginRequiredError } from './oauth/errors'
export type { Flow } from './oauth/flow'
export type { SigningKey } from './oauth/jwt'
export {
  clientCredentials,
  type EnterpriseOptions,
  enterpriseManaged,
  type TokenSource,
  workloadIdentity,
} from './oauth/machine-flows'
export { pageRedirect, type RedirectOptions } from './oauth/redirect-flow'
export { memoryStore, type TokenStore, type WebStorage, webStore } from './oauth/store'
