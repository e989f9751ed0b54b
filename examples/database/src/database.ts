import { createHash } from 'node:crypto'
import { type JsonObject, ToolError } from '@ferrule/server'
import type { Config } from './config.ts'
import { type Engine, MAX_REMEMBERED_LENGTH, type Run, type Statement, type Table } from './engine.ts'
import { prepare, TAKE_TURN, VALUE } from './layout.ts'
import {
  checkReadOnly,
  cypherQuery,
  GRAPH,
  identifier,
  literal,
  plannedPart,
  type Query,
  sqlQuery,
} from './statements.ts'
import { decode, type Rows, toJson } from './values.ts'

export interface Request {
  query: string
  language: 'sql' | 'cypher'
  params?: unknown[] | JsonObject
}

export interface Found extends Rows {
  /** What an SQL statement other than a query did, such as `UPDATE 3`. */
  command?: string
  truncated?: true
}

export interface IndexRequest {
  label?: string
  table?: string
  schema?: string
  fields: string[]
  unique?: boolean
}

const MAX_REMEMBERED_COSTS = 1000
const COPY_INDEXES = { text: 'SELECT ferrule.copy_indexes()' }

export const NEEDS_AGE =
  'Cypher needs the Apache AGE extension, which this Postgres does not have. Install it and run CREATE EXTENSION age, or use SQL'

/** Cypher fires no triggers and no index spans labels, so it can give one key to nodes of two labels. */
function only<Row>(rows: Row[]): Row | undefined {
  if (rows.length <= 1) return rows[0]
  throw new ToolError(`${rows.length} nodes of different labels have that key. Give each its own _key, in Cypher`)
}

/** Queries and entities, alike on either engine. */
export class Database {
  /** Called after each commit that changed something. */
  onWrite = (): void => {}
  /** Readers' queries that passed the cost limit since the last write. Planning is much of a small query's time. */
  private readonly affordable = new Set<string>()
  readonly engine: Engine
  private readonly config: Config
  private readonly agtype: number | undefined

  private constructor(engine: Engine, config: Config, agtype: number | undefined) {
    this.engine = engine
    this.config = config
    this.agtype = agtype
  }

  static async open(config: Config): Promise<Database> {
    const url = config.database_url
    const engine = url
      ? await (await import('./external.ts')).openExternal(config, url)
      : await (await import('./embedded.ts')).openEmbedded(config)
    const agtype = await (url && config.read_only
      ? prepare(engine.read, true)
      : engine.write((run) => prepare(run, false)))
    return new Database(engine, config, agtype)
  }

  get hasGraph(): boolean {
    return this.agtype !== undefined
  }

  /** For the server's own queries. */
  async select(text: string, ...values: string[]): Promise<JsonObject[]> {
    return decode(await this.engine.read({ text, values }), this.agtype).rows
  }

  async read(request: Request): Promise<Found> {
    const { read, unsafeForReaders } = this.engine
    if (unsafeForReaders) throw new ToolError(unsafeForReaders)
    const query = this.compile(request)
    checkReadOnly(query)
    if (!this.affordable.has(query.text)) {
      await this.checkCost(read, query)
      if (this.affordable.size >= MAX_REMEMBERED_COSTS) this.affordable.clear()
      if (query.text.length <= MAX_REMEMBERED_LENGTH) this.affordable.add(query.text)
    }
    return this.found(await read(query), query)
  }

  /** `present` runs before the commit, so that a call which fails has written nothing. */
  write<T>(request: Request, present: (found: Found) => T): Promise<T> {
    const query = this.compile(request)
    return this.transact(async (run) => {
      if (query.verb === 'VACUUM') await run({ text: 'COMMIT' })
      await this.checkCost(run, query)
      const result = present(this.found(await run(query), query))
      if (request.language === 'cypher' && /\b(CREATE|MERGE)\b/i.test(request.query)) await run(COPY_INDEXES)
      return result
    })
  }

  async getEntity(key: string): Promise<JsonObject | undefined> {
    return only(await this.select('SELECT key, label, value FROM ferrule.entities WHERE key = $1', key))
  }

  putEntity(key: string, label: string | undefined, value: JsonObject) {
    return this.transact(async (run) => {
      await run(TAKE_TURN)
      const values = [key, toJson(value)]
      const updated = await run({
        text: 'UPDATE ferrule.entities SET value = $2 WHERE key = $1 RETURNING label',
        values,
      })
      const held = only(updated.rows)?.[0]
      if (held && label && held !== label)
        throw new ToolError(`That entity has the label ${held}, which cannot change. Delete it first`)
      const stored = held ?? label ?? 'Entity'
      if (!held)
        await run({
          text: 'INSERT INTO ferrule.entities (key, value, label) VALUES ($1, $2, $3)',
          values: [...values, stored],
        })
      return { key, label: stored, created: !held }
    })
  }

  deleteEntity(key: string): Promise<boolean> {
    const text = 'DELETE FROM ferrule.entities WHERE key = $1 RETURNING key'
    return this.transact(async (run) => only((await run({ text, values: [key] })).rows) !== undefined)
  }

  /** Gives the index's name, which follows from the request, so that a repeat changes nothing. */
  createIndex({ label, table, schema, fields, unique = false }: IndexRequest): Promise<string> {
    const nameFor = (...parts: unknown[]) =>
      `ferrule_${createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)}`
    const name = nameFor(label, schema, table, fields, unique)
    const create = (on: string, columns: string[], where = ''): Statement => ({
      text: `CREATE ${unique ? 'UNIQUE' : ''} INDEX IF NOT EXISTS ${name} ON ${on} (${columns}) ${where}`,
    })
    const inSql = (value: string) => fields.map((field) => `(${value} ->> ${literal(field)})`)
    return this.transact(async (run) => {
      if (label === undefined) {
        const on = [schema, table].flatMap((part) => (part === undefined ? [] : identifier(part))).join('.')
        await run(create(on, fields.map(identifier)))
      } else if (!this.hasGraph)
        await run(create('ferrule.entities', inSql('value'), `WHERE label = ${literal(label)}`))
      else {
        const on = `${GRAPH}.${identifier(label)}`
        const text = `SELECT create_vlabel('${GRAPH}', $1::text::cstring) WHERE to_regclass($2) IS NULL`
        await run({ text, values: [label, on] })
        // The two languages reach a property by different expressions, so each needs an index.
        const access = (field: string) =>
          `agtype_access_operator(properties, ${literal(JSON.stringify(field))}::agtype)`
        await run(create(on, fields.map(access)))
        const columns = inSql(VALUE)
        await run({
          text: `CREATE INDEX IF NOT EXISTS ${nameFor(fields)} ON ${GRAPH}._ag_label_vertex (${columns}) WHERE ${columns[0]} IS NOT NULL`,
        })
        await run(COPY_INDEXES)
      }
      return name
    })
  }

  private async transact<T>(work: (run: Run) => Promise<T>): Promise<T> {
    let wrote = false
    try {
      return await this.engine.write(async (run) => {
        const result = await work(run)
        wrote = (await run({ text: 'SELECT pg_current_xact_id_if_assigned()' })).rows[0]?.[0] !== null
        return result
      })
    } finally {
      if (wrote) {
        this.affordable.clear()
        this.onWrite()
      }
    }
  }

  private compile({ query, language, params }: Request): Query & { names?: string[] } {
    if (query.includes('\0')) throw new ToolError('A query cannot hold a NUL character')
    if (language === 'sql') return sqlQuery(query, params)
    if (!this.hasGraph) throw new ToolError(NEEDS_AGE)
    return cypherQuery(query, params)
  }

  private async checkCost(run: Run, query: Query): Promise<void> {
    const planned = plannedPart(query)
    if (!planned) return
    const { rows } = await run({ text: `EXPLAIN (FORMAT JSON) ${planned}`, values: query.values })
    const cost = JSON.parse(rows[0]?.[0] ?? '[]')[0]?.Plan?.['Total Cost'] ?? 0
    const limit = this.config.max_query_cost
    if (cost > limit)
      throw new ToolError(
        `The query was not run: its estimated cost is ${Math.round(cost)}, over the limit of ${limit} (max_query_cost). Add a filter, a LIMIT or an index`,
      )
  }

  private found(table: Table, { names }: Query & { names?: string[] }): Found {
    return {
      ...decode(table, this.agtype, names),
      command: /^(SELECT|EXPLAIN|SHOW)/.test(table.command) ? undefined : table.command,
      truncated: table.truncated || undefined,
    }
  }
}
