// Runs the official conformance suite against any server URL or client command, and reads its verdicts.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const SUITE = here('../node_modules/@modelcontextprotocol/conformance/')
const TIMEOUT_MS = 180_000

export const SERVER = here('server.ts')
export const CLIENT = here('client.ts')
export const REQUIREMENTS = ['2025-11-25', '2026-07-28']

/** Starts `node ...args`, and waits for it to print a URL on `stream`. */
export async function startServer(args, stream = 'stdout') {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', stream === 'stderr' ? 'pipe' : 'inherit'] })
  const exited = once(child, 'exit')
  for await (const line of createInterface(child[stream])) {
    const url = /https?:\/\/\S+/.exec(line)?.[0]
    if (!url) continue
    // Leaving the loop pauses the stream, and a full pipe would stop the server.
    setImmediate(() => child[stream].resume())
    return { url, stop: () => child.kill() && exited }
  }
  throw new Error(`${args.join(' ')} ended before it printed a URL`)
}

/** The scenarios that a revision names for a role, each with `scored`, or the reason why it is not scored. */
async function scenariosOf(revision, role) {
  const text = await readFile(join(SUITE, 'requirements', `${revision}.yaml`), 'utf8')
  const scored = new RegExp(`^${role}:\\n((?: +- .*\\n)+)`, 'm').exec(text)[1].match(/\S{2,}/g)
  const others = [...text.matchAll(/scenario: (\S+)\s+leg: (\S+)\s+reason: (\S+)/g)]
  return [
    ...scored.map((name) => ({ name, group: 'scored' })),
    ...others.filter(([, , leg]) => leg === role).map(([, name, , group]) => ({ name, group })),
  ]
}

/** Runs the suite's command line, and returns the checks that it wrote, by scenario. */
async function collect(role, args) {
  const directory = await mkdtemp(join(tmpdir(), 'ferrule-conformance-'))
  try {
    const command = [join(SUITE, 'dist/index.js'), role, ...args, '--output-dir', directory]
    const options = { cwd: directory, timeout: TIMEOUT_MS, maxBuffer: 64 * 1024 * 1024 }
    // Its exit code leaves out the unscored scenarios and the warnings, so the verdict comes from the checks.
    const log = await new Promise((resolve) =>
      execFile(process.execPath, command, options, (_, __, log) => resolve(log)),
    )
    const found = new Map()
    for (const path of await readdir(directory, { recursive: true })) {
      if (basename(path) !== 'checks.json') continue
      const name = dirname(path)
        .replaceAll('\\', '/')
        .replace(/-\d{4}-\d\d-\d\dT.*$/, '')
      const read = (file) => readFile(join(directory, dirname(path), file), 'utf8')
      found.set(role === 'server' ? name.slice('server-'.length) : name, {
        checks: JSON.parse(await read('checks.json')),
        stderr: role === 'client' ? await read('stderr.txt') : '',
      })
    }
    if (found.size === 0) throw new Error(`The suite ran no scenario:\n${log.slice(-2000)}`)
    return found
  } finally {
    await rm(directory, { recursive: true, force: true })
  }
}

/** A warning counts as a failure, and so does a scenario that gave no verdict. */
function judge(scenario, { checks = [], stderr = '' } = {}) {
  const count = (status) => checks.filter((check) => check.status === status).length
  const problems = checks
    .filter(({ status }) => status === 'FAILURE' || status === 'WARNING')
    .map((check) => `${check.status} ${check.id}: ${check.errorMessage ?? check.description}`)
  if (count('SUCCESS') + count('SKIPPED') + problems.length === 0) problems.push('The scenario gave no verdict')
  const status = problems.length > 0 ? 'failed' : count('SUCCESS') > 0 ? 'passed' : 'skipped'
  const skips = checks.filter(({ status }) => status === 'SKIPPED').map(({ id }) => id)
  return { ...scenario, status, checks: count('SUCCESS'), skips, problems, stderr }
}

/** Resolves with `{ name, group, status, checks, skips, problems }` for each server scenario of a revision. */
export async function testServer(url, revision) {
  const found = await collect('server', ['--url', url, '--requirements', revision])
  return (await scenariosOf(revision, 'server')).map((scenario) => judge(scenario, found.get(scenario.name)))
}

/** The same for a client. The suite adds a URL to `command`, and runs it through a shell. */
export async function testClient(command, revision) {
  const common = ['--command', command, '--timeout', '90000']
  const found = await collect('client', [...common, '--requirements', revision])
  // The suite starts all its clients at once. One scenario measures a delay to within 200 ms, which then means nothing,
  // and a client that waits seconds for a core can find that the suite has closed its idle socket. These run alone.
  for (const [name, { stderr }] of found) {
    if (name !== 'sse-retry' && !stderr.includes('ECONNRESET')) continue
    const alone = await collect('client', [...common, '--scenario', name, '--spec-version', revision])
    found.set(name, alone.get(name))
  }
  return (await scenariosOf(revision, 'client')).map((scenario) => judge(scenario, found.get(scenario.name)))
}

/** The suite has no checks for this scenario yet, and skips it for every server. */
const SKIPPED_BY_SUITE = 'tasks-status-notifications'

/**
 * Prints the pass counts and every problem. Returns whether all is well. `unmet` gives the reason for each scenario that
 * is known to fail. One that passes, or no longer exists, is a problem too.
 */
export function report(title, all, unmet = {}) {
  const results = all.filter(({ name }) => !Object.hasOwn(unmet, name))
  const stale = Object.keys(unmet).filter((name) => all.find((each) => each.name === name)?.status !== 'failed')
  const counts = Object.entries(Object.groupBy(all, ({ group }) => group)).map(([group, members]) => {
    const run = members.filter(({ name }) => name !== SKIPPED_BY_SUITE)
    return `${run.filter(({ status }) => status === 'passed').length} of ${run.length} ${group}`
  })
  console.log(`${title}: ${counts.join(', ')} (${all.reduce((sum, { checks }) => sum + checks, 0)} checks)`)
  for (const { name, status, skips, problems, stderr } of results) {
    if (skips.length > 0) console.log(`  ${name}: the suite skipped ${skips.join(', ')}`)
    for (const problem of problems) console.log(`  ${name}: ${problem}`)
    if (status === 'failed' && stderr) console.log(stderr.slice(-1500).replace(/^/gm, '    '))
  }
  for (const [name, reason] of Object.entries(unmet))
    console.log(
      `  ${name}: ${stale.includes(name) ? 'STALE: it is listed as unmet, and did not fail' : `unmet. ${reason}`}`,
    )
  return (
    stale.length === 0 &&
    results.every(({ name, status }) => status === 'passed' || (status === 'skipped' && name === SKIPPED_BY_SUITE))
  )
}
