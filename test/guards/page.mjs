import { connect } from '@ferrule/client'

async function refund(url, options) {
  const client = await connect(url, options)
  const { content } = await client.callTool('refund')
  await client.close()
  return content[0].text
}

export const withHeaders = (url, headers) => refund(url, { headers }).catch((error) => error.code)

/** Like an OAuth client, it has a token only once it has been challenged. */
export async function afterChallenge(url, token) {
  let challenge
  const auth = {
    headers: () => (challenge ? { authorization: `Bearer ${token}` } : {}),
    async challenge({ header }) {
      challenge = header('www-authenticate')
      return true
    },
  }
  return [await refund(url, { auth }), challenge]
}
