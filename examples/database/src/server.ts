import { createServer, ErrorCode, RpcError, type Server, ToolError } from '@ferrule/server'
import { z } from 'zod'
import { type Cached, Catalog, type Topic } from './catalog.ts'
import type { Config } from './config.ts'
import type { Database } from './database.ts'
import { fit } from './pages.ts'
import { addTools, guideTo } from './tools.ts'

const RESOURCES: [Topic, string, string][] = [
  ['schema', 'schema://database', 'Nodes, edges, properties and tables'],
  ['stats', 'stats://database', 'Counts of nodes, edges and rows, and sizes'],
  ['metadata', 'metadata://database', 'The engine, its languages and its limits'],
  ['examples', 'examples://queries', 'Queries that run on this database'],
]

const argument = (description: string) => z.string().max(100_000).describe(description)

export function databaseServer(db: Database, config: Config): Server {
  const server = createServer({
    name: 'ferrule-database',
    version: '1.0.0',
    instructions: `A Postgres database. ${guideTo(db)} Pass values in params, not in the query's text.`,
    roles: ['reader', 'writer'],
    rateLimit: config.mcp_transport === 'stdio' ? undefined : { perCaller: config.calls_per_minute },
    // These bound the queue in front of the database.
    concurrency: { perCaller: 128, total: 1024 },
  })
  const catalog = new Catalog(db, config)
  const shown = {
    schema: config.mcp_enable_schema_context,
    stats: config.mcp_enable_stats_context,
    metadata: true,
    examples: true,
  }
  const resources = RESOURCES.filter(([topic]) => shown[topic])

  addTools(server, db, catalog, config)

  for (const [topic, uri, description] of resources)
    server.resource(uri, { name: topic, description, mimeType: 'application/json' }, () => {
      const cached = catalog.get(topic)
      return cached instanceof Promise ? cached.then(({ text }) => text) : cached.text
    })
  db.onWrite = () => {
    catalog.clear()
    for (const [, uri] of resources) server.resourceUpdated(uri)
  }

  /** The task, then as much of the schema and the statistics as the context size leaves room for. */
  async function briefed(task: string): Promise<string> {
    let text = `${task}\n\n${guideTo(db)}`
    const topics = (['schema', 'stats'] as const).filter((topic) => shown[topic])
    let room = config.mcp_max_context_size - Buffer.byteLength(text) - 100
    if (room < 100) throw new RpcError(ErrorCode.InvalidParams, 'The arguments are larger than mcp_max_context_size')
    for (const [at, topic] of topics.entries()) {
      const cached: Cached = await catalog.get(topic)
      const share = Math.floor(room / (topics.length - at))
      const json = Buffer.byteLength(cached.text) <= share ? cached.text : fit(cached.value, share)
      text += `\n\nThe database's ${topic}, as JSON data:\n${json}`
      room -= Buffer.byteLength(json)
    }
    return text
  }

  /** EXPLAIN runs nothing, and with the option given first, the query cannot turn it into EXPLAIN ANALYZE. */
  async function planOf(query: string, language: 'sql' | 'cypher'): Promise<string> {
    if (!shown.schema || !config.mcp_tools.includes('query')) return ''
    try {
      const explain = language === 'sql' ? 'EXPLAIN (COSTS)' : 'EXPLAIN /**/'
      const { rows } = await db.read({ query: `${explain} ${query}`, language })
      return `\n\nIts plan:\n${rows
        .flatMap(Object.values)
        .join('\n')
        .slice(0, config.mcp_max_context_size / 8)}`
    } catch (error) {
      if (error instanceof ToolError) return `\n\nIt could not be planned: ${error.message.slice(0, 200)}`
      throw error
    }
  }

  server.prompt(
    'analyze_data',
    {
      description: 'Explore the data and report on it',
      input: z.object({ focus: argument('A label, a table or a question').optional() }),
    },
    ({ focus = 'all of it' }) =>
      briefed(
        `Analyze the data in this database. Use read-only queries to find distributions, relationships, outliers and missing values, and give the query behind each finding.\n\nFocus: ${focus}`,
      ),
  )
  server.prompt(
    'optimize_query',
    {
      description: 'Make a query faster, from its plan',
      input: z.object({ query: argument('The query'), language: z.enum(['sql', 'cypher']).default('sql') }),
    },
    async ({ query, language }) =>
      briefed(
        `Suggest rewrites and indexes that make this ${language} query faster and keep its result.\n\n${query}${await planOf(query, language)}`,
      ),
  )
  server.prompt(
    'schema_design',
    {
      description: 'Design a schema that fits the present one',
      input: z.object({ requirements: argument('What must be stored and asked') }),
    },
    ({ requirements }) =>
      briefed(
        `Design the tables, labels, edges and indexes for these requirements. Reuse what exists, and say why each part is a table or a graph.\n\nRequirements: ${requirements}`,
      ),
  )
  server.prompt(
    'migration_plan',
    {
      description: 'Plan a change of schema, step by step',
      input: z.object({ goal: argument('The schema to reach') }),
    },
    ({ goal }) =>
      briefed(
        `Plan a migration from the present schema. Give each step as one statement, with a check and a way back, and mark those that lose data. Do not run them.\n\nGoal: ${goal}`,
      ),
  )
  return server
}
