// Usage: node run.mjs [server | client | bridge | cluster | URL]. With a URL, it tests that server and nothing else.
import { testBridge } from './bridge.mjs'
import { testCluster } from './cluster.mjs'
import { CLIENT, REQUIREMENTS, report, SERVER, startServer, testClient, testServer } from './suite.mjs'

const [only] = process.argv.slice(2)
const url = URL.canParse(only) ? only : undefined
if (only && !url && !['server', 'client', 'bridge', 'cluster'].includes(only)) {
  console.error('Usage: npm run conformance [-- server | client | bridge | cluster | URL]')
  process.exit(2)
}

const verdicts = []
for (const revision of REQUIREMENTS) {
  if (!only || url || only === 'server') {
    const server = url ? undefined : await startServer([SERVER, '0'])
    const results = await testServer(url ?? server.url, revision).finally(() => server?.stop())
    verdicts.push(report(`${revision} server`, results))
  }
  if (!only || only === 'client')
    verdicts.push(report(`${revision} client`, await testClient(`"${process.execPath}" "${CLIENT}"`, revision)))
}
if (!only || only === 'bridge') verdicts.push(...(await testBridge()))
if (!only || only === 'cluster') verdicts.push(...(await testCluster()))
process.exitCode = verdicts.every(Boolean) ? 0 : 1
