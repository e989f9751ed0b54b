// What deferring tools saves, how often ToolSearch finds the right tool, and how long it takes.
// With --dev it scores the development queries and prints their misses; tune on those only.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const build = fileURLToPath(new URL('../../scripts/build.mjs', import.meta.url))
execFileSync(process.execPath, [build, '--no-types'], { stdio: ['ignore', 2, 2] })
const { anthropicTools, convertSchema, ToolIndex, toolSearchDefinition } = await import('@ferrule/client/providers')
const { catalogue } = await import('./catalogue.mjs')

const development = process.argv.includes('--dev')
const servers = await catalogue()
const all = servers.flatMap(({ name, description, tools }) =>
  tools.map((tool) => ({ server: name, about: description, tool })),
)
// Named as the hub names them: a prefix only where two servers share a name.
const entries = all.map(({ server, about, tool }) => {
  const shared = all.some((other) => other.server !== server && other.tool.name === tool.name)
  return { name: shared ? `mcp__${server}__${tool.name}` : tool.name, server, about, tool }
})
const idOf = ({ server, tool }) => `${server}/${tool.name}`
const offered = (found) => found.map(({ name, tool }) => ({ ...tool, name }))
const promptChars = (tools) => JSON.stringify(anthropicTools({ tools: () => tools }).definitions()).length

function readQueries(name) {
  const lines = readFileSync(new URL(name, import.meta.url), 'utf8').split('\n')
  return lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const [query, labels] = line.split(' => ')
      const wanted = labels.trim().split(' ')
      const missing = wanted.find((id) => !entries.some((entry) => idOf(entry) === id))
      if (missing) throw new Error(`${name} names ${missing}, which no server lists`)
      return { query, wanted }
    })
}

const queries = readQueries(development ? 'development.txt' : 'held-out.txt')
const index = new ToolIndex(entries)
const ranks = queries.map(({ query, wanted }) => {
  const found = index.search(query, 10)
  const rank = found.findIndex((entry) => wanted.includes(idOf(entry))) + 1 || Infinity
  if (development && rank > 5) console.error(`${query}: wanted ${wanted[0]}, got ${found.slice(0, 3).map(idOf)}`)
  return rank
})
const recall = (k) => (ranks.filter((rank) => rank <= k).length / ranks.length).toFixed(2)

const search = toolSearchDefinition(servers)
const [full, deferred] = [promptChars(offered(entries)), promptChars([search])]
const loaded = queries.map(({ query }) => promptChars([search, ...offered(index.search(query, 5))]))
const cut = (chars) => `${Math.round(chars)} characters, ${(100 - (100 * chars) / full).toFixed(1)}% less`

function converts({ tool }, dialect) {
  try {
    return convertSchema(tool.inputSchema, dialect).strict || dialect !== 'openai-strict'
  } catch {
    return false
  }
}

// The real tools, repeated under other servers' names.
const thousand = Array.from({ length: 1000 }, (_, at) => {
  const { name, server, about, tool } = entries[at % entries.length]
  const copy = Math.floor(at / entries.length)
  return { name: `${name}_${copy}`, server: `${server}${copy}`, about, tool }
})
const timed = (work) => {
  const start = performance.now()
  work()
  return performance.now() - start
}
let large
const buildMs = timed(() => {
  large = new ToolIndex(thousand)
})
const rounds = Array.from({ length: 20 }, () => queries.map(({ query }) => timed(() => large.search(query))))
const times = rounds.flat().sort((a, b) => a - b)
const percentile = (share) => times[Math.floor(times.length * share)].toFixed(3)

console.log(`${entries.length} tools from ${servers.length} servers; Node ${process.version}, ${cpus()[0]?.model}`)
console.log(`Tool definitions in an Anthropic request: ${full} characters`)
console.log(`  all deferred: ${cut(deferred)}`)
console.log(`  after one search, on average: ${cut(loaded.reduce((sum, chars) => sum + chars) / loaded.length)}`)
console.log(`Recall on ${queries.length} ${development ? 'development' : 'held-out'} queries (model-labelled):`)
console.log(`  ${recall(1)} at 1, ${recall(5)} at 5, ${recall(10)} at 10`)
console.log(`Search at 1,000 tools: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms`)
console.log(`  building the index: ${buildMs.toFixed(0)} ms`)
for (const dialect of ['openai', 'openai-strict', 'anthropic', 'gemini']) {
  console.log(`Schemas converted for ${dialect}: ${entries.filter((entry) => converts(entry, dialect)).length}`)
}
