import { ToolError } from '@ferrule/server'
import pg from 'pg'
import { serialize } from 'pg-protocol'
import type { BackendMessage } from 'pg-protocol/dist/messages.js'
import type { Config } from './config.ts'
import {
  Collector,
  commitAfter,
  type Engine,
  encode,
  MAX_RESULT_BYTES,
  type Run,
  SqlError,
  type Statement,
  type Table,
  timedOut,
} from './engine.ts'

/** How long after statement_timeout a query that has caught its own cancellation is ended by force. */
const GRACE_MS = 2000

/**
 * Any role that the login can become counts, since one statement can both change role and use it. pg_read_all_data can
 * read pg_authid, which holds every login's password hash.
 */
const PRIVILEGED = `
  SELECT rolname FROM pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER') AND (
    rolsuper OR rolreplication
    OR rolname IN ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program')
    OR has_column_privilege(pg_roles.oid, 'pg_catalog.pg_authid', 'rolpassword', 'SELECT')
    OR EXISTS (SELECT FROM pg_proc p WHERE proname ~ '^(pg_read_(binary_)?file|pg_ls_dir|lo_import|lo_export)$'
               AND has_function_privilege(pg_roles.oid, p.oid, 'EXECUTE')))`

// Calling any of AGE's functions loads it, which LOAD would do only for a superuser.
const SESSION = `
  SELECT set_config('statement_timeout', $1, false), set_config('age.enable_containment', 'off', false),
    set_config('search_path', concat_ws(',', nullif(current_setting('search_path'), '""'), 'ferrule,ag_catalog'), false),
    array_in('{1}', to_regtype('ag_catalog.agtype'), -1) IS NULL`

function poolFor(connectionString: string): pg.Pool {
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: 30_000, application_name: 'ferrule' })
  // A lost connection fails its query, and must not end the process as well.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
}

export async function openExternal(config: Config, url: string): Promise<Engine> {
  const writers = poolFor(url)
  const readers = config.reader_database_url ? poolFor(config.reader_database_url) : writers
  const timeoutMs = config.query_timeout_ms

  /** Gives the last statement's result. `pg`'s own queries would hold all of it, however large. */
  function send(client: pg.PoolClient, pool: pg.Pool, statements: Statement[], isRead = false): Promise<Table> {
    const { stream } = client.connection
    const collector = new Collector()
    return new Promise<Table>((resolve, reject) => {
      let rowBytes = 0
      function abandon(error: Error): void {
        finish(error)
        stream.destroy()
        const { processID } = client as { processID?: number }
        pool.query('SELECT pg_terminate_backend($1)', [processID]).catch(() => {})
      }
      function count(chunk: Buffer): void {
        rowBytes += chunk.length
        if (rowBytes > MAX_RESULT_BYTES) abandon(new ToolError(`One row is larger than ${MAX_RESULT_BYTES} bytes`))
      }
      function finish(error?: Error): void {
        clearTimeout(timer)
        stream.off('data', count)
        if (error) reject(error)
        else resolve(collector.answer.tables.at(-1) as Table)
      }
      const timer = setTimeout(() => abandon(timedOut(timeoutMs)), timeoutMs + GRACE_MS)
      stream.on('data', count)
      client.query({
        submit: () =>
          void stream.write(Buffer.concat([...statements.flatMap((s) => encode(s, isRead)), serialize.sync()])),
        handleRowDescription: collector.take,
        handleCommandComplete: collector.take,
        handleEmptyQuery: () => collector.take({ name: 'emptyQuery', length: 0 }),
        handlePortalSuspended: () => collector.take({ name: 'portalSuspended', length: 0 }),
        handleDataRow(row: BackendMessage) {
          rowBytes = 0
          collector.take(row)
        },
        handleReadyForQuery: () => finish(),
        handleError(error: Error & BackendMessage) {
          collector.take(error.name === 'error' ? error : { name: 'noData', length: 0 })
          const { severity, code, message = error.message } = collector.answer.error ?? {}
          if (code === '57014') finish(timedOut(timeoutMs))
          else if (severity === 'ERROR') finish(new SqlError(message))
          else finish(new ToolError(`The connection to Postgres was lost: ${message}`))
        },
      })
    })
  }

  async function transaction<T>(pool: pg.Pool, begin: string, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await pool.connect().catch((error) => {
      throw new ToolError(`Cannot connect to Postgres: ${error.message || error.code}`)
    })
    try {
      await send(client, pool, [{ text: begin }, { text: SESSION, values: [String(timeoutMs)] }])
      return await work(client)
    } finally {
      const reset = async () => {
        await client.query('ROLLBACK')
        await client.query('DISCARD ALL')
      }
      await reset().then(() => client.release(), client.release)
    }
  }

  const read: Run = (statement) =>
    transaction(readers, 'BEGIN READ ONLY', (client) => send(client, readers, [statement], true))
  const privileged = (await read({ text: PRIVILEGED })).rows.length > 0
  return {
    unsafeForReaders: privileged
      ? "The login for read-only queries can read the database host's files or password hashes. Set reader_database_url to a login that has only SELECT on your tables, as README.md shows"
      : undefined,
    read,
    write: (work) =>
      transaction(writers, 'BEGIN', (client) => commitAfter((statement) => send(client, writers, [statement]), work)),
    close: async () => void (await Promise.all([...new Set([writers, readers])].map((pool) => pool.end()))),
  }
}
