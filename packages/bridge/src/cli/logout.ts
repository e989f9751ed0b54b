import { loginsFor } from '../logins.js'
import { defineCommand } from './command.js'
import { LOGIN_FLAGS, loginTarget } from './login.js'
import { printJson } from './output.js'
import { outboundOf } from './target.js'
import { report } from './terminal.js'

export const command = defineCommand({
  usage: 'logout [OPTIONS] (URL | NAME --config FILE)',
  about: 'Forgets a login, and asks the authorization server to revoke its tokens. Exits with 1 if that request fails.',
  flags: LOGIN_FLAGS,
  examples: ['ferrule logout https://example.com/mcp', 'ferrule logout tracker --config mcp.json'],
  async run(invocation) {
    const server = await loginTarget(invocation)
    // Whichever client made the login, it is the one to forget.
    const outcome = await loginsFor({ ...server, oauth: undefined }, outboundOf(invocation)).logout(server.url)
    const { forgotten, revoked, problem } = outcome
    if (invocation.flags.json) printJson(outcome)
    if (!forgotten) report('There was no login')
    else if (revoked) report('Logged out')
    else report(`Logged out here, but the tokens are not revoked: ${problem ?? 'the issuer offers no way to'}`)
    return problem ? 1 : 0
  },
})
