// PGlite ignores statement_timeout and blocks its thread, so it runs in this worker, which can be ended.

import { appendFileSync, existsSync, fsyncSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { type Extension, PGlite } from '@electric-sql/pglite'
import { age } from '@electric-sql/pglite-age'
import { serialize } from 'pg-protocol'
import { Parser } from 'pg-protocol/dist/parser.js'
import { type Answer, Collector, encode, MAX_REMEMBERED_LENGTH, type Statement } from './engine.ts'
import { SIDE_EFFECTS } from './statements.ts'

export interface WorkerSettings {
  directory: string
  memoryMb: number
  pgliteWasmModule: WebAssembly.Module
}

export type Job = { kind: 'read' | 'write'; statement: Statement } | { kind: 'close' }

const { directory, memoryMb, pgliteWasmModule } = workerData as WorkerSettings
const port = parentPort as MessagePort
const PAGES_PER_MB = 16
const MAX_PREPARED = 256
const ERROR_JUMP = 100
const SETTINGS = [
  'search_path=public,ferrule,ag_catalog',
  'shared_buffers=32MB',
  `temp_file_limit=${memoryMb}MB`,
  'fsync=on',
  'wal_sync_method=fsync',
  // Otherwise `MATCH (u {name: 'x'})` cannot use an index on name.
  'age.enable_containment=off',
]

// Without set_config, a reader's one statement has no way back to the superuser.
const SETUP = `
  CREATE EXTENSION age;
  CREATE ROLE ferrule_reader IN ROLE pg_read_all_data;
  DO $$ DECLARE f regprocedure; BEGIN
    FOR f IN SELECT oid FROM pg_proc WHERE proname ~ '^(${SIDE_EFFECTS})$' LOOP
      EXECUTE format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC', f);
    END LOOP;
  END $$`

interface NodeFs {
  NODEFS: { stream_ops: { fsync?(stream: { nfd?: number }): number } }
}

/** PGlite has no option for a memory limit, and its file system leaves out fsync. */
const host: Extension = {
  name: 'host',
  setup: async (_, options) => {
    const addFsync = ({ NODEFS }: NodeFs) => {
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd)
        return 0
      }
    }
    const wasmMemory = new WebAssembly.Memory({ initial: 128 * PAGES_PER_MB, maximum: memoryMb * PAGES_PER_MB })
    return { emscriptenOpts: { ...options, wasmMemory, preRun: [...(options.preRun ?? []), addFsync] } }
  },
}

const open = (dataDir: string) =>
  PGlite.create({
    dataDir,
    pgliteWasmModule,
    extensions: { age, host },
    startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])],
  })

// A first start that is cut short must leave nothing that looks like a database.
if (!existsSync(directory)) {
  const draft = `${directory}.new`
  rmSync(draft, { recursive: true, force: true })
  const fresh = await open(draft)
  await fresh.exec(SETUP)
  await fresh.close()
  for (const entry of readdirSync(draft, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) appendFileSync(join(entry.parentPath, entry.name), '', { flush: true })
  renameSync(draft, directory)
}

const db = await open(directory)
await db.exec("LOAD 'age'")

// PGlite swallows whatever Postgres throws, and goes on with a broken session. Only an SQL error's jump is harmless.
const postgres = db.Module as unknown as { _PostgresMainLoopOnce(): void }
const step = postgres._PostgresMainLoopOnce
let crashed = false
postgres._PostgresMainLoopOnce = () => {
  try {
    step()
  } catch (thrown) {
    crashed ||= (thrown as { status?: number }).status !== ERROR_JUMP
    throw thrown
  }
}

const SYNC = serialize.sync()
const BEGIN = serialize.query('BEGIN READ ONLY')
const ROLLBACK = serialize.query('ROLLBACK')

function send(messages: Buffer[], statements: number): Answer {
  const collector = new Collector()
  const parser = new Parser()
  // It has done all its work when it returns, so jobs cannot interleave.
  void db.execProtocolRawStream(Buffer.concat(messages), {
    syncToFs: false,
    onRawData: (data) => parser.parse(Buffer.from(data), collector.take),
  })
  const { error, tables } = collector.answer
  if (error && error.severity !== 'ERROR') throw new Error(error.message)
  if (crashed || (!error && tables.length !== statements)) throw new Error('It crashed')
  return collector.answer
}

/** The texts read since the last write. One that comes again is prepared, and then needs no parsing or planning. */
const seen = new Map<string, { name: string; prepared: boolean }>()
/** AGE keeps the state of a path such as `-[*1..3]->` with its plan, and would answer for the earlier values. */
const MAY_WALK_PATHS = /cypher[\s\S]*(\*(?!\))|shortest)/i
let isReader = false

function read(statement: Statement): Answer {
  const { text, values } = statement
  if (!isReader) {
    const { error } = send([serialize.query('SET ROLE ferrule_reader')], 1)
    if (error) return { tables: [], error }
    isReader = true
  }
  const known = seen.get(text)
  const messages = encode(statement, true)
  if (known) {
    const { name } = known
    const parse = known.prepared ? [] : [serialize.close({ type: 'S', name }), serialize.parse({ name, text })]
    messages.splice(0, 2, ...parse, serialize.bind({ statement: name, values }))
  } else if (text.length <= MAX_REMEMBERED_LENGTH && !MAY_WALK_PATHS.test(text)) {
    // Names are used again, which bounds what Postgres holds.
    if (seen.size === MAX_PREPARED) seen.clear()
    seen.set(text, { name: `s${seen.size}`, prepared: false })
  }
  const { tables, error } = send([BEGIN, ...messages, SYNC, ROLLBACK], 3)
  if (known && !error) known.prepared = true
  return { tables: tables.slice(1, 2), error }
}

function write(statement: Statement): Answer {
  if (isReader) send([serialize.query('RESET ROLE')], 1)
  isReader = false
  seen.clear()
  return send([...encode(statement), SYNC], 1)
}

port.on('message', async (job: Job) => {
  if (job.kind === 'close') port.postMessage(await db.close().then(() => ({ tables: [] })))
  else port.postMessage((job.kind === 'read' ? read : write)(job.statement))
})
port.postMessage({ tables: [] } satisfies Answer)
