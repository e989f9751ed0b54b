import {
  authorizationCode,
  clientCredentials,
  enterpriseManaged,
  type OAuth,
  oauth,
  workloadIdentity,
} from '@ferrule/client/oauth'

/** The suite's authorization server consents at once, so the browser's whole part is to read one redirect. */
const consent = authorizationCode({
  redirectUri: 'http://127.0.0.1:3000/callback',
  async authorize(url, signal) {
    const response = await fetch(url, { redirect: 'manual', signal })
    await response.body?.cancel()
    const location = response.headers.get('location')
    if (!location) throw new Error(`The authorization endpoint answered HTTP ${response.status} without a redirect`)
    return location
  },
})

function flowFor(scenario: string, context: Record<string, any>) {
  if (scenario.startsWith('auth/client-credentials')) return clientCredentials()
  if (context.valid_jwt) return workloadIdentity(context.valid_jwt)
  if (!context.idp_id_token) return consent
  return enterpriseManaged({
    issuer: context.idp_issuer,
    client: { id: context.idp_client_id },
    token: context.idp_id_token,
  })
}

/** The authorizer that a host would write, given the credentials that the suite hands over for a scenario. */
export function authorizerFor(scenario: string, context: Record<string, any>): OAuth {
  const privateKey = context.private_key_pem && { key: context.private_key_pem, algorithm: context.signing_algorithm }
  return oauth({
    flow: flowFor(scenario, context),
    client: context.client_id && { id: context.client_id, secret: context.client_secret, privateKey },
    clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
  })
}
