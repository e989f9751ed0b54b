import { connect } from '@ferrule/client'
import { oauth, pageRedirect, webStore } from '@ferrule/client/oauth'

const auth = oauth({ client: { id: 'web' }, flow: pageRedirect(), store: webStore(sessionStorage) })

export async function call(url, tool) {
  await auth.finishLogin()
  const client = await connect(url, { auth })
  const { content } = await client.callTool(tool)
  await client.close()
  return content[0].text
}
