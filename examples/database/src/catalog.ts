import type { JsonObject } from '@ferrule/server'
import type { Config } from './config.ts'
import type { Database } from './database.ts'
import { fit } from './pages.ts'
import { GRAPH, identifier, literal } from './statements.ts'

/** Writes by other programs announce nothing, so what is cached also expires. */
const FRESH_MS = 30_000
/** Properties are inferred from this many entities of each label. */
const SAMPLE = 1000
/** A larger table's rows are estimated. */
const MAX_COUNTED_BYTES = 64 * 1024 * 1024

const RELATIONS = `
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE n.nspname !~ '^(pg_|information_schema$|ag_catalog$)' AND has_schema_privilege(n.oid, 'USAGE')
    AND has_table_privilege(c.oid, 'SELECT')`

const TABLES = `
  SELECT c.oid::regclass::text AS name, CASE WHEN c.relkind IN ('v', 'm') THEN 'view' ELSE 'table' END AS kind,
    (SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'nullable', NOT attnotnull) ORDER BY attnum)
     FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped) AS columns,
    ARRAY(SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = c.oid AND contype <> 'n' ORDER BY 1) AS constraints,
    ARRAY(SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = c.oid ORDER BY 1) AS indexes
  ${RELATIONS} AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname <> $1 ORDER BY 1`

const SIZES = `
  SELECT c.oid::regclass::text AS name, pg_total_relation_size(c.oid) AS bytes, greatest(c.reltuples, 0)::bigint AS rows
  ${RELATIONS} AND c.relkind IN ('r', 'm') AND n.nspname <> $1 ORDER BY 1`

const GRAPH_LABELS = `
  SELECT l.name AS label, l.kind = 'e' AS edge, pg_total_relation_size(c.oid) AS bytes, greatest(c.reltuples, 0)::bigint AS rows
  FROM ag_label l JOIN ag_graph g ON g.graphid = l.graph JOIN pg_class c ON c.oid = l.relation
  WHERE g.name = '${GRAPH}' AND l.name !~ '^_ag_label_' ORDER BY 1`

/** Something to count, and the SQL that follows FROM to read it. */
interface Counted {
  from: string
  bytes: number
  rows: number
}

interface Label extends Counted {
  label: string
  edge: boolean
}

export interface Cached {
  value: JsonObject
  /** The value as JSON, cut to the context size. */
  text: string
}

export type Topic = 'schema' | 'stats' | 'metadata' | 'examples'

/** Describes the database, as a reader sees it. */
export class Catalog {
  private readonly cache = new Map<Topic, { entry: Cached | Promise<Cached>; expires: number }>()
  private readonly db: Database
  private readonly config: Config

  constructor(db: Database, config: Config) {
    this.db = db
    this.config = config
  }

  clear(): void {
    this.cache.clear()
  }

  /** Gives no promise when it has the answer. Callers that come while it is being read share the one reading. */
  get(topic: Topic): Cached | Promise<Cached> {
    const held = this.cache.get(topic)
    if (held && held.expires > Date.now()) return held.entry
    const reading = this[topic]().then((value) => ({ value, text: fit(value, this.config.mcp_max_context_size) }))
    const slot = { entry: reading as Cached | Promise<Cached>, expires: Number.POSITIVE_INFINITY }
    this.cache.set(topic, slot)
    reading.then(
      (entry) => Object.assign(slot, { entry, expires: Date.now() + FRESH_MS }),
      () => Object.assign(slot, { expires: 0 }),
    )
    return reading
  }

  private get graphSchema(): string {
    return this.db.hasGraph ? GRAPH : ''
  }

  private async labels(): Promise<Label[]> {
    const { db } = this
    if (db.hasGraph)
      return (await db.select(GRAPH_LABELS)).map(
        (row) => ({ ...row, from: `${GRAPH}.${identifier(row.label as string)}` }) as Label,
      )
    if ((await db.select(`SELECT 1 ${RELATIONS} AND (n.nspname, c.relname) = ('ferrule', 'entities')`)).length === 0)
      return []
    return (await db.select('SELECT DISTINCT label FROM ferrule.entities ORDER BY 1')).map((row) => {
      const label = row.label as string
      return { label, edge: false, bytes: 0, rows: 0, from: `ferrule.entities WHERE label = ${literal(label)}` }
    })
  }

  private async schema(): Promise<JsonObject> {
    const { db } = this
    const described = async ({ label, edge, from }: Label) => {
      const found = await db.select(
        `SELECT p.key AS name, string_agg(DISTINCT jsonb_typeof(p.value), '|') AS type
         FROM (SELECT ${db.hasGraph ? 'properties::jsonb' : 'value'} AS content FROM ${from} LIMIT ${SAMPLE}) s,
           jsonb_each(content) p WHERE p.key <> '_key' GROUP BY 1 ORDER BY 1`,
      )
      const properties = Object.fromEntries(found.map(({ name, type }) => [name, type]))
      if (!edge) return { label, properties }
      const connects = await db.select(
        `SELECT DISTINCT _label_name(g.graphid, start_id)::text AS from, _label_name(g.graphid, end_id)::text AS to
         FROM (SELECT * FROM ${from} LIMIT ${SAMPLE}) s, ag_graph g WHERE g.name = '${GRAPH}' ORDER BY 1, 2`,
      )
      return { label, properties, connects }
    }
    const all = await Promise.all((await this.labels()).map(described))
    return {
      nodes: all.filter(({ connects }) => !connects),
      edges: all.filter(({ connects }) => connects),
      properties: [...new Set(all.flatMap(({ properties }) => Object.keys(properties)))].sort(),
      tables: await db.select(TABLES, this.graphSchema),
    }
  }

  private async stats(): Promise<JsonObject> {
    const { db } = this
    const count = async ({ from, bytes, rows }: Counted) =>
      bytes > MAX_COUNTED_BYTES
        ? { count: rows, estimated: true }
        : ((await db.select(`SELECT count(*) FROM ${from}`))[0] as { count: number })
    const labels = await this.labels()
    const counted = (edges: boolean) =>
      Promise.all(
        labels
          .filter(({ edge }) => edge === edges)
          .map(async (each) => ({ label: each.label, ...(await count(each)) })),
      )
    const [nodes, edges, sizes] = await Promise.all([counted(false), counted(true), db.select(SIZES, this.graphSchema)])
    const total = (list: { count: number }[]) => list.reduce((sum, each) => sum + each.count, 0)
    const tables = sizes.map(async ({ name, bytes, rows }) => ({
      name,
      bytes,
      ...(await count({ from: name, bytes, rows } as Counted)),
    }))
    return {
      node_count: total(nodes),
      edge_count: total(edges),
      nodes,
      edges,
      tables: await Promise.all(tables),
      ...(await db.select('SELECT pg_database_size(current_database()) AS database_bytes'))[0],
    }
  }

  private async metadata(): Promise<JsonObject> {
    const { database_url, query_timeout_ms, max_query_cost, mcp_max_context_size } = this.config
    const [about] = await this.db.select(
      `SELECT current_database() AS database, current_setting('server_version') AS postgres_version,
         (SELECT json_object_agg(extname, extversion) FROM pg_extension) AS extensions`,
    )
    return {
      engine: database_url ? 'postgres' : 'pglite',
      ...about,
      languages: this.db.hasGraph ? ['sql', 'cypher', 'natural'] : ['sql', 'natural'],
      limits: { query_timeout_ms, max_query_cost, mcp_max_context_size },
    }
  }

  /** Each runs as it stands. They name what is in the database only if the schema may be shown. */
  private async examples(): Promise<JsonObject> {
    const schema = this.config.mcp_enable_schema_context ? (await this.get('schema')).value : {}
    const { nodes = [], tables = [] } = schema as { nodes?: { label: string }[]; tables?: { name: string }[] }
    const sql = (query: string, params?: unknown[]) => ({ language: 'sql', query, params })
    const cypher = (query: string) => (this.db.hasGraph ? [{ language: 'cypher', query }] : [])
    return {
      queries: [
        sql('SELECT label, count(*) FROM entities GROUP BY label'),
        ...cypher('MATCH (a)-[r]->(b) RETURN label(a), type(r), label(b), count(*)'),
        ...nodes
          .slice(0, 5)
          .flatMap(({ label }) => [
            sql('SELECT key, value FROM entities WHERE label = $1 LIMIT 10', [label]),
            ...cypher(`MATCH (n:\`${label.replaceAll('`', '``')}\`) RETURN n LIMIT 10`),
          ]),
        ...tables.slice(0, 5).map(({ name }) => sql(`SELECT * FROM ${name} LIMIT 10`)),
      ],
    }
  }
}
