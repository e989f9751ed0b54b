// Usage: node run.mjs [server | client | URL]. With a URL, it tests that server and nothing else.
import { CLIENT, REQUIREMENTS, report, requireNode, SERVER, startServer, testClient, testServer } from './suite.mjs'

requireNode()
const [only] = process.argv.slice(2)
const url = URL.canParse(only) ? only : undefined
if (only && !url && only !== 'server' && only !== 'client') {
  console.error('Usage: npm run conformance [-- server | client | URL]')
  process.exit(2)
}

const verdicts = []
for (const revision of REQUIREMENTS) {
  if (only !== 'client') {
    const server = url ? undefined : await startServer([SERVER, '0'])
    const results = await testServer(url ?? server.url, revision).finally(() => server?.stop())
    verdicts.push(report(`${revision} server`, results))
  }
  if (!only || only === 'client')
    verdicts.push(report(`${revision} client`, await testClient(`"${process.execPath}" "${CLIENT}"`, revision)))
}
process.exitCode = verdicts.every(Boolean) ? 0 : 1
