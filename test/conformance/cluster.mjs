// The server scenarios against three instances on Redis, behind nginx, which sends each request to the next of them.
import { startCluster } from '../support/services.mjs'
import { REQUIREMENTS, report, SERVER, testServer } from './suite.mjs'

/** Resolves with whether all is well, for each revision. */
export async function testCluster() {
  const cluster = await startCluster((port, redis, tls) => [SERVER, `${port}`, '--redis', redis, '--tls', tls])
  const verdicts = []
  try {
    for (const revision of REQUIREMENTS)
      verdicts.push(report(`${revision} three instances behind nginx`, await testServer(cluster.url, revision)))
  } finally {
    await cluster.stop()
  }
  return verdicts
}
