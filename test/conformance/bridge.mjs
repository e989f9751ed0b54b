// The server scenarios of both revisions through `ferrule serve`, with the conformance server behind it in each era.
import { fileURLToPath } from 'node:url'
import { connect } from '@ferrule/client'
import { REQUIREMENTS, report, SERVER, startServer, testServer } from './suite.mjs'

const CLI = fileURLToPath(new URL('../../packages/bridge/dist/cli.js', import.meta.url))
const [LEGACY, MODERN] = REQUIREMENTS

const NEEDS_TASKS = [
  'tasks-lifecycle',
  'tasks-capability-negotiation',
  'tasks-wire-fields',
  'tasks-request-state-removal',
  'tasks-mrtr-input',
  'tasks-request-headers',
  'tasks-dispatch-and-envelope',
  'tasks-required-task-error',
  'tasks-mrtr-composition',
]

/** What translation cannot meet, and why. The suite scores none of these. */
function unmet(caller, server) {
  if (caller === LEGACY)
    return { 'server-sse-polling': 'The tool must close its own HTTP response, and stdio has no message for that' }
  const reason = 'A legacy server has no tasks extension, and the bridge does not claim one for it'
  return server === LEGACY ? Object.fromEntries(NEEDS_TASKS.map((name) => [name, reason])) : {}
}

/** One scenario allows less than a second for an answer, which a process that has yet to start may need. */
async function warm(url) {
  const onElicit = () => ({ action: 'cancel' })
  for (const client of await Promise.all([connect(url), connect(url, { onElicit })])) await client.close()
}

async function run(caller, server) {
  const child = [process.execPath, SERVER, '--stdio', '--revisions', server, ...(server === LEGACY ? ['--hurry'] : [])]
  // Two scenarios ask a modern caller for its roots, which a shared process hears only by the operator's choice.
  const bridge = await startServer([CLI, 'serve', '--port', '0', '--caller-roots', '--', ...child], 'stderr')
  const results = warm(bridge.url).then(() => testServer(bridge.url, caller))
  return { caller, server, results: await results.finally(bridge.stop) }
}

/** Resolves with whether all is well, for each pairing of eras. */
export async function testBridge() {
  const runs = await Promise.all(REQUIREMENTS.flatMap((caller) => REQUIREMENTS.map((server) => run(caller, server))))
  return runs.map(({ caller, server, results }) =>
    report(
      `${caller} through the bridge to a ${server === MODERN ? 'modern' : 'legacy'} server`,
      results,
      unmet(caller, server),
    ),
  )
}
