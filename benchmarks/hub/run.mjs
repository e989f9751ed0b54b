// The hub's cost per call as the number of tools grows, and how soon a mixed config gives its working tools.
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { createHub } from '@ferrule/client'
import { createServer, inMemory } from '@ferrule/server'
import { listen } from '@ferrule/server/node'

const [CALLS, ROUNDS, STARTS] = [5000, 15, 5]
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const round = (value) => Number(value.toFixed(1))

function serverWith(count) {
  const server = createServer({ name: 'bench', version: '1' })
  for (let at = 0; at < count; at++) server.tool(`tool_${at}`, { description: `Tool number ${at}` }, () => 'done')
  return server
}

/** CPU microseconds per call, over every tool in turn. The server is in this process, and its time is included. */
async function cost(caller, names) {
  const before = process.cpuUsage()
  for (let at = 0; at < CALLS; at++) {
    const { content } = await caller.callTool(names[(at * 7) % names.length], {})
    if (content[0].text !== 'done') throw new Error('A call gave the wrong result')
  }
  const { user, system } = process.cpuUsage(before)
  return (user + system) / CALLS
}

async function perCall() {
  const cases = []
  for (const tools of [10, 100, 1000, 10_000]) {
    const target = inMemory(serverWith(tools))
    const hub = await createHub({ servers: { bench: { command: 'in-memory' } } }, { client: () => ({ target }) })
    await hub.refresh()
    const names = hub.tools().map(({ name }) => name)
    if (names.length !== tools) throw new Error(`The hub has ${names.length} of ${tools} tools`)
    cases.push({ hub, client: await hub.client('bench'), names, through: [], direct: [] })
  }
  // The sizes take turns, so that warm-up and other load fall on all alike.
  for (let at = 0; at < ROUNDS; at++) {
    for (const { hub, client, names, through, direct } of cases) {
      through.push(await cost(hub, names))
      direct.push(await cost(client, names))
    }
  }
  await Promise.all(cases.map(({ hub }) => hub.close()))
  console.table(
    cases.map(({ names, through, direct }) => ({
      tools: names.length,
      'hub, µs': round(median(through)),
      'client alone, µs': round(median(direct)),
      'added, µs': round(median(through.map((time, at) => time - direct[at]))),
    })),
  )
}

/** Times are in milliseconds, and "after" is after the slowest working server's first list of tools has arrived. */
async function mixedStart(directory, url) {
  const { resolve } = createRequire(new URL('../../test/', import.meta.url))
  const node = (...args) => ({ command: process.execPath, args })
  const real = (name, ...args) => node(resolve(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args)
  const working = {
    files: real('filesystem', directory),
    memory: { ...real('memory'), env: { MEMORY_FILE_PATH: join(directory, 'memory.jsonl') } },
    everything: real('everything'),
    remote: { url },
  }
  const servers = {
    ...working,
    crashes: node('-e', 'process.exit(1)'),
    hangs: node('-e', 'setInterval(() => {}, 1000)'),
  }
  const [listedAt, offeredAt] = [new Map(), new Map()]
  const stamp = (times, server) => times.set(server, times.get(server) ?? performance.now())
  const watch = (server) => (next) => async (call) => {
    const result = await next(call)
    if (call.method === 'tools/list') stamp(listedAt, server)
    return result
  }
  const since = performance.now()
  const hub = await createHub(
    { servers },
    {
      auth: false,
      client: (server) => ({ middleware: [watch(server)] }),
      onRegister: ({ server }) => stamp(offeredAt, server),
    },
  )
  const resolvedAt = performance.now()
  await hub.close()
  if (offeredAt.size !== Object.keys(working).length) throw new Error('A working server gave no tools in time')
  const slowest = Math.max(...listedAt.values())
  return {
    'slowest server': round(slowest - since),
    'all tools offered, after': round(Math.max(...offeredAt.values()) - slowest),
    'createHub resolved, after': round(resolvedAt - slowest),
  }
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`)
await perCall()
const directory = mkdtempSync(join(tmpdir(), 'ferrule-hub-'))
const remote = await listen(serverWith(10), { port: 0 })
try {
  const rows = []
  for (let at = 0; at < STARTS; at++) rows.push(await mixedStart(directory, String(remote.url)))
  console.table(rows)
} finally {
  await remote.close()
  rmSync(directory, { recursive: true })
}
