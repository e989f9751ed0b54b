import { ToolError } from '@ferrule/server'
import { serialize } from 'pg-protocol'
import type {
  BackendMessage,
  CommandCompleteMessage,
  DatabaseError,
  DataRowMessage,
  RowDescriptionMessage,
} from 'pg-protocol/dist/messages.js'

export interface Statement {
  text: string
  values?: (string | null)[]
}

/** One statement's result, in Postgres's text format. */
export interface Table {
  columns: { name: string; type: number }[]
  rows: (string | null)[][]
  /** Such as `UPDATE 3`. */
  command: string
  truncated: boolean
}

export type Run = (statement: Statement) => Promise<Table>

/** The embedded Postgres, or one at a URL. */
export interface Engine {
  /** Why a stranger's query must not be given to `read`, if there is a reason. */
  readonly unsafeForReaders?: string
  /** Runs one statement with a reader's rights, in a READ ONLY transaction that is always rolled back. */
  read: Run
  /** Commits if `work` resolves. Nothing that it sets on the session outlasts it. */
  write<T>(work: (run: Run) => Promise<T>): Promise<T>
  close(): Promise<void>
}

export const MAX_RESULT_ROWS = 100_000
export const MAX_RESULT_BYTES = 32 * 1024 * 1024
/** Nothing is cached for a longer query. */
export const MAX_REMEMBERED_LENGTH = 4000

/** Postgres refused a statement. The connection is still good. */
export class SqlError extends ToolError {}

export const timedOut = (ms: number): ToolError =>
  new ToolError(`The query was stopped after ${ms} ms (query_timeout_ms). Narrow it, or add an index`)

/** Runs `work` in a transaction that is open on `run`'s connection, and commits it. */
export async function commitAfter<T>(run: Run, work: (run: Run) => Promise<T>): Promise<T> {
  const result = await work(run)
  await run({ text: 'COMMIT' }).catch((error) => {
    if (error instanceof SqlError) throw error
    throw new ToolError('The database was lost during the commit, so the write may or may not have taken effect')
  })
  return result
}

/**
 * Always the extended protocol, in which Postgres itself refuses a text of several statements. A row limit leaves the
 * rest of a statement undone, so only a read may have one.
 */
export const encode = ({ text, values }: Statement, isRead = false): Buffer[] => [
  serialize.parse({ text }),
  serialize.bind({ values }),
  serialize.describe({ type: 'P' }),
  serialize.execute({ rows: isRead ? MAX_RESULT_ROWS + 1 : 0 }),
]

export interface Answer {
  /** One for each statement that finished. */
  tables: Table[]
  /** The first error. */
  error?: { message: string; code?: string; severity?: string }
}

const emptyTable = (): Table => ({ columns: [], rows: [], command: '', truncated: false })

/** Gathers Postgres's messages, and keeps no more of a result than the limits allow. */
export class Collector {
  readonly answer: Answer = { tables: [] }
  private table = emptyTable()
  private bytes = 0

  readonly take = (message: BackendMessage): void => {
    const { table } = this
    switch (message.name) {
      case 'rowDescription':
        table.columns = (message as RowDescriptionMessage).fields.map((f) => ({ name: f.name, type: f.dataTypeID }))
        break
      case 'dataRow':
        this.bytes += message.length
        if (this.bytes > MAX_RESULT_BYTES || table.rows.length === MAX_RESULT_ROWS) table.truncated = true
        else table.rows.push((message as DataRowMessage).fields)
        break
      case 'commandComplete':
      case 'portalSuspended':
      case 'emptyQuery':
        table.command = (message as CommandCompleteMessage).text ?? 'SELECT'
        this.answer.tables.push(table)
        this.table = emptyTable()
        break
      case 'error': {
        const { message: text, detail, hint, code, severity } = message as DatabaseError
        this.answer.error ??= {
          message: [text, detail, hint].filter(Boolean).join('\n').slice(0, 2000),
          code,
          severity,
        }
      }
    }
  }
}
