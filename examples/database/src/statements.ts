import { type JsonObject, ToolError } from '@ferrule/server'
import { readCypher } from './cypher.ts'
import type { Statement } from './engine.ts'
import { stringify, toJson } from './values.ts'

export const GRAPH = 'graph'

/**
 * Functions that any role may call, and that change role, run a query given as text, show others' queries, or do what
 * no rollback undoes. The pattern is read by both JavaScript and Postgres.
 */
export const SIDE_EFFECTS =
  'set_config|query_to_xml\\w*|ts_stat|ts_rewrite|dblink\\w*|pg_logical_emit_message|pg_notify|pg_(try_)?advisory_\\w+|' +
  'pg_(cancel|terminate)_backend|lo_(creat|create|from_bytea|put|unlink|open)|load_\\w+_from_file|' +
  'pg_prepared_statement|age_prepare_cypher'

// U&"…" can spell any name in escapes.
const FORBIDDEN = new RegExp(`\\b(?:${SIDE_EFFECTS})\\b|\\bU&"`, 'i')
const READS = /^(SELECT|WITH|VALUES|TABLE|EXPLAIN|SHOW)$/
const PLANNED = /^(SELECT|WITH|VALUES|TABLE|INSERT|UPDATE|DELETE|MERGE)$/
const SESSION_CONTROL = /^(BEGIN|START|COMMIT|END|ROLLBACK|ABORT|SAVEPOINT|RELEASE|PREPARE|SET|RESET|DECLARE|LISTEN)$/

export const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`
/** For the places in DDL where Postgres takes no parameter. */
export const literal = (text: string): string => `E'${text.replace(/['\\]/g, '$&$&')}'`

export interface Query extends Statement {
  /** The first keyword, in upper case. */
  verb: string
}

const ANALYZE = /^(\((?=[^)]*ANALY[SZ]E)[^)]*\)|ANALY[SZ]E(\s+VERBOSE)?)/i

/** The statement that a query runs, if its cost can be estimated. */
export function plannedPart({ text, verb }: Query): string | undefined {
  if (verb !== 'EXPLAIN') return PLANNED.test(verb) ? text : undefined
  const options = skip(skip(text).slice(verb.length))
  if (!ANALYZE.test(options)) return undefined
  const part = options.replace(ANALYZE, '')
  return PLANNED.test(verbOf(part)) ? part : undefined
}

const verbOf = (sql: string): string => /^[a-z]*/i.exec(skip(sql, /[\s(]/))?.[0].toUpperCase() ?? ''

/** What follows the first comments and blanks. */
function skip(sql: string, blank = /\s/): string {
  let depth = 0
  for (let at = 0; at < sql.length; at++) {
    const pair = sql.slice(at, at + 2)
    if (pair === '/*' || (depth > 0 && pair === '*/')) {
      depth += pair === '/*' ? 1 : -1
      at++
    } else if (depth > 0) continue
    else if (pair === '--') while (at < sql.length && sql[at] !== '\n' && sql[at] !== '\r') at++
    else if (!blank.test(pair.charAt(0))) return sql.slice(at)
  }
  return ''
}

/** As in `pg`: a list is a Postgres array, and an object is JSON. */
function textOf(value: unknown): string | null {
  if (value === null) return null
  if (!Array.isArray(value)) return typeof value === 'string' ? value : stringify(value)
  const quoted = (item: unknown) =>
    item === null || Array.isArray(item) ? (textOf(item) ?? 'NULL') : `"${textOf(item)?.replace(/["\\]/g, '\\$&')}"`
  return `{${value.map(quoted)}}`
}

export function sqlQuery(text: string, params: unknown[] | JsonObject = []): Query {
  if (!Array.isArray(params)) throw new ToolError('For SQL, params is a list: the values of $1, $2 and so on')
  const verb = verbOf(text)
  if (!verb) throw new ToolError('The query does not begin with an SQL keyword')
  if (verb === 'COPY') throw new ToolError('COPY is not served. Use SELECT or INSERT')
  if (SESSION_CONTROL.test(verb))
    throw new ToolError(`${verb} is not served: each query is one statement, in a transaction and a session of its own`)
  return { text, values: params.map(textOf), verb }
}

/** Postgres's roles and READ ONLY keep a reader from writing. This gives a better message, and covers what they miss. */
export function checkReadOnly({ text, verb }: Query): void {
  if (!READS.test(verb)) throw new ToolError(`This query must be read-only, so it cannot be ${verb}`)
  const name = FORBIDDEN.exec(text)?.[0]
  if (name) throw new ToolError(`A read-only query cannot use ${name}. If that is part of a value, pass it in params`)
}

/** `names` are the result's columns. They never enter the SQL, where Postgres would cut them at 63 bytes. */
export function cypherQuery(source: string, params: unknown[] | JsonObject = {}): Query & { names?: string[] } {
  if (Array.isArray(params)) throw new ToolError('For Cypher, params is an object: { "age": 25 } fills $age')
  const explain = /^\s*EXPLAIN(\s+ANALYZE)?\s/i.exec(source)?.[0] ?? ''
  const { cypher, names } = readCypher(source.slice(explain.length))
  // AGE takes its query only as a dollar-quoted constant, so the quote is one that the query cannot close.
  const taken = new Set(cypher.match(/\$q\d+/g))
  let tag = 0
  while (taken.has(`$q${tag}`)) tag++
  const columns = (names ?? ['']).map((_, at) => `c${at} ag_catalog.agtype`)
  return {
    text: `${explain}SELECT * FROM ag_catalog.cypher('${GRAPH}', $q${tag}$${cypher}\n$q${tag}$, $1) AS (${columns})`,
    values: [toJson(params)],
    verb: explain ? 'EXPLAIN' : 'SELECT',
    names: explain ? undefined : (names ?? []),
  }
}
