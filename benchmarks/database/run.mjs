// Loads examples/database over HTTP on loopback, as a reader with an API key, and prints a Markdown table.
// Usage: node benchmarks/database/run.mjs [--seconds 3] [--in-flight 16] [--only TEXT] [--profile DIRECTORY]
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { httpWire, revisions } from '../harness/caller.mjs'
import { check, percentile } from '../harness/drive.mjs'

const { values: options } = parseArgs({
  options: {
    seconds: { type: 'string', default: '3' },
    'in-flight': { type: 'string', default: '16' },
    only: { type: 'string', default: '' },
    profile: { type: 'string' },
  },
})
const ROWS = 10_000
const _meta = {
  'io.modelcontextprotocol/protocolVersion': revisions.modern,
  'io.modelcontextprotocol/clientCapabilities': {},
}

// ThemisDB's published calls a second, p50 and p99 in milliseconds.
const THEMIS = { query: [2000, 15, 50], resource: [5000, 5, 20], prompt: [3000, 10, 30] }
const query = (argumentsFor) => ({
  theirs: THEMIS.query,
  method: 'tools/call',
  params: (n) => ({ name: 'query', arguments: argumentsFor(n) }),
  isRight: (result, n) => result.content?.[0].text.endsWith(`"rows":[{"name":"user ${n}"}]}`),
})
const WORK = {
  'Indexed query, SQL': query((n) => ({ query: 'SELECT name FROM users WHERE id = $1', params: [n] })),
  'Indexed query, Cypher': query((n) => ({
    query: 'MATCH (u:User) WHERE u.number = $n RETURN u.name AS name',
    language: 'cypher',
    params: { n },
  })),
  'Indexed query, SQL with the value in its text': query((n) => ({ query: `SELECT name FROM users WHERE id = ${n}` })),
  'Resource read': {
    theirs: THEMIS.resource,
    method: 'resources/read',
    params: () => ({ uri: 'schema://database' }),
    isRight: (result) => result.contents?.[0].text.includes('"label":"User"'),
  },
  Prompt: {
    theirs: THEMIS.prompt,
    method: 'prompts/get',
    params: (n) => ({ name: 'analyze_data', arguments: { focus: `user ${n}` } }),
    isRight: (result, n) =>
      result.messages?.[0].content.text.match(/Focus: user (\d+).*"label":"User"/s)?.[1] === `${n}`,
  },
}

const directory = mkdtempSync(join(tmpdir(), 'ferrule-bench-'))
const keys = { FERRULE_DB_WRITER_KEY: randomUUID(), FERRULE_DB_READER_KEY: randomUUID() }
const config = join(directory, 'config.json')
writeFileSync(
  config,
  JSON.stringify({
    enable_mcp: true,
    mcp_transport: 'http',
    mcp_port: 0,
    data_dir: 'data',
    calls_per_minute: 1e9,
    query_timeout_ms: 120_000,
  }),
)
const flags = options.profile ? ['--cpu-prof', '--cpu-prof-dir', options.profile] : []
const start = fileURLToPath(new URL('../../examples/database/src/main.ts', import.meta.url))
const server = spawn(process.execPath, [...flags, start, config], { env: keys, stdio: ['ignore', 'inherit', 'pipe'] })
const exited = once(server, 'exit')

async function fill(url) {
  const numbers = `FROM generate_series(0, ${ROWS - 1}) n`
  for (const [name, args] of [
    ['query', { query: 'CREATE TABLE users (id int PRIMARY KEY, name text)' }],
    ['query', { query: `INSERT INTO users SELECT n, 'user ' || n ${numbers}` }],
    [
      'query',
      {
        language: 'cypher',
        query: `UNWIND range(0, ${ROWS - 1}) AS n CREATE (:User {number: n, name: 'user ' + toString(n)})`,
      },
    ],
    ['create_index', { label: 'User', fields: ['number'] }],
    ['query', { query: 'ANALYZE' }],
  ]) {
    const body = JSON.stringify({ name, arguments: args })
    const response = await fetch(`${url}/tools/call`, {
      method: 'POST',
      headers: { 'x-api-key': keys.FERRULE_DB_WRITER_KEY },
      body,
    })
    const result = await response.json()
    check(result, response.ok && !result.isError, true)
  }
}

let id = 1
async function measure(port, { method, params, isRight }) {
  const wire = httpWire(port)
  const { name, uri } = params(0)
  wire.setHeaders({
    'x-api-key': keys.FERRULE_DB_READER_KEY,
    'mcp-protocol-version': revisions.modern,
    'mcp-method': method,
    'mcp-name': name ?? uri,
  })
  const times = []
  async function lane(end) {
    for (let begun = performance.now(); begun < end; begun = performance.now()) {
      const n = (++id * 7919) % ROWS
      const result = await wire.send(
        JSON.stringify({ jsonrpc: '2.0', id, method, params: { ...params(n), _meta } }),
        id,
      )
      times.push(performance.now() - begun)
      check(result, isRight(result, n), true)
    }
  }
  const begun = performance.now()
  await Promise.all(Array.from({ length: Number(options['in-flight']) }, () => lane(begun + options.seconds * 1000)))
  const rate = (times.length * 1000) / (performance.now() - begun)
  wire.close()
  return [rate, percentile(times, 0.5), percentile(times, 0.99)]
}

try {
  const said = String((await once(server.stderr, 'data'))[0])
  const url = /^Serving .* on (http\S+)/.exec(said)?.[1]
  if (!url) throw new Error(said)
  await fill(url)
  console.log(
    `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${options['in-flight']} calls in flight\n`,
  )
  console.log(
    '| Call | A second | p50 | p99 | ThemisDB: a second, p50, p99 | Twice as good |\n|---|--:|--:|--:|---|---|',
  )
  for (const [title, work] of Object.entries(WORK).filter(([title]) => title.includes(options.only))) {
    await measure(new URL(url).port, work) // The warm-up.
    const [rate, p50, p99] = await measure(new URL(url).port, work)
    const [their, their50, their99] = work.theirs
    const missed = Object.entries({ rate: rate / their, p50: their50 / p50, p99: their99 / p99 }).filter(
      ([, ratio]) => ratio < 2,
    )
    const verdict = missed.length === 0 ? 'Yes' : `Not in ${missed.map(([name]) => name).join(', ')}`
    const count = (value) => Math.round(value).toLocaleString('en')
    console.log(
      `| ${title} | ${count(rate)} | ${p50.toFixed(1)} ms | ${p99.toFixed(1)} ms | ${count(their)}, ${their50} ms, ${their99} ms | ${verdict} |`,
    )
  }
} finally {
  server.kill()
  await exited
  rmSync(directory, { recursive: true, force: true })
}
