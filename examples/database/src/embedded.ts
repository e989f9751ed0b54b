import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { ToolError } from '@ferrule/server'
import { tryLock } from 'fs-native-extensions'
import type { Config } from './config.ts'
import type { Job, WorkerSettings } from './embedded-worker.ts'
import {
  type Answer,
  commitAfter,
  type Engine,
  type Run,
  SqlError,
  type Statement,
  type Table,
  timedOut,
} from './engine.ts'

const LOCK_PATIENCE_MS = 2000
const TIDY_AFTER_MS = 60_000
const TIDY_TIMEOUT_MS = 600_000
const UNTIDY = 'SELECT relid::regclass FROM pg_stat_user_tables WHERE n_mod_since_analyze > 50 + n_live_tup / 10'

/** The kernel holds this lock, so it ends with the process, however that ends. */
async function lock(directory: string): Promise<number> {
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  const file = openSync(join(directory, 'lock'), 'a+')
  // A host that restarts its server may start the new one before the old one has gone.
  for (let waited = 0; !tryLock(file); waited += 100) {
    if (waited >= LOCK_PATIENCE_MS) {
      closeSync(file)
      throw new Error(`Another process has ${directory} open. End it, or choose another data_dir`)
    }
    await sleep(100)
  }
  return file
}

interface Pending {
  job: Job
  timeoutMs: number
  resolve(table: Table): void
  reject(error: Error): void
}

/** Runs jobs in order on a worker. It replaces one that hangs or crashes, and Postgres then recovers from its log. */
class Thread {
  /** The first is running. Those behind it are reads, so they can be sent again. */
  private readonly queue: Pending[] = []
  private worker: Worker | undefined
  private starting: Promise<void> | undefined
  private ended: Promise<unknown> | undefined
  private timer: NodeJS.Timeout | undefined
  private readonly settings: WorkerSettings

  constructor(settings: WorkerSettings) {
    this.settings = settings
  }

  run(job: Job, timeoutMs: number): Promise<Table> {
    return new Promise((resolve, reject) => {
      this.queue.push({ job, timeoutMs, resolve, reject })
      if (!this.worker) return this.restart()
      this.worker.postMessage(job)
      if (this.queue.length === 1) this.watch()
    })
  }

  get alive(): boolean {
    return this.worker !== undefined
  }

  /** Two workers must never have the directory open at once, so a new one waits for `ended`. */
  end(): Promise<unknown> | undefined {
    clearTimeout(this.timer)
    this.ended = this.worker?.removeAllListeners('message').terminate() ?? this.ended
    this.worker = undefined
    return this.ended
  }

  private restart(): void {
    this.starting ??= this.start()
      .catch((cause) => {
        const error = new ToolError(`The embedded database did not start: ${cause.message}`)
        for (const { reject } of this.queue.splice(0)) reject(error)
      })
      .finally(() => {
        this.starting = undefined
      })
  }

  private async start(): Promise<void> {
    await this.ended
    const worker = new Worker(new URL('./embedded-worker.ts', import.meta.url), {
      workerData: this.settings,
      // Deep recursion must meet Postgres's own limit before it meets the thread's.
      resourceLimits: { stackSizeMb: 128 },
    })
    await new Promise((resolve, reject) => {
      const lost = (cause: Error) => {
        reject(cause)
        if (this.worker === worker) this.fail(new ToolError(`The database had to restart: ${cause.message}`))
      }
      worker.once('message', resolve).on('error', lost)
      worker.on('exit', () => lost(new Error('Its thread ended')))
    })
    this.worker = worker.on('message', ({ error, tables }: Answer) => {
      const pending = this.queue.shift()
      this.watch()
      if (error) pending?.reject(new SqlError(error.message))
      else pending?.resolve(tables[0] as Table)
    })
    for (const { job } of this.queue) worker.postMessage(job)
    this.watch()
  }

  private watch(): void {
    clearTimeout(this.timer)
    const timeoutMs = this.queue[0]?.timeoutMs
    if (timeoutMs) this.timer = setTimeout(() => this.fail(timedOut(timeoutMs)), timeoutMs)
  }

  private fail(error: Error): void {
    this.end()
    this.queue.shift()?.reject(error)
    if (this.queue.length > 0) this.restart()
  }
}

/** PGlite has one session, so a write waits for what came before it, and everything later waits for the write. */
export async function openEmbedded(config: Config): Promise<Engine> {
  const locked = await lock(config.data_dir)
  const thread = new Thread({
    directory: join(config.data_dir, 'pgdata'),
    memoryMb: config.max_memory_mb,
    // Held here, the compiled code outlasts a worker.
    pgliteWasmModule: await WebAssembly.compile(
      readFileSync(new URL('pglite.wasm', import.meta.resolve('@electric-sql/pglite'))),
    ),
  })
  let lastWrite: Promise<unknown> | undefined
  let lastRead: Promise<unknown> | undefined
  let tidying: NodeJS.Timeout | undefined

  function exclusively<T>(timeoutMs: number, work: (run: Run) => Promise<T>): Promise<T> {
    const run: Run = (statement) => thread.run({ kind: 'write', statement }, timeoutMs)
    const result = Promise.allSettled([lastWrite, lastRead]).then(() => work(run))
    const settled = Promise.allSettled([result]).then(() => {
      if (lastWrite === settled) lastWrite = undefined
    })
    lastWrite = settled
    return result
  }

  /** Without a postmaster, nothing vacuums, gathers statistics or shortens the log by itself. */
  async function tidy(run: Run): Promise<void> {
    tidying = undefined
    await run({ text: 'SELECT pg_stat_force_next_flush()' })
    for (const [table] of (await run({ text: UNTIDY })).rows) await run({ text: `VACUUM ANALYZE ${table}` })
    await run({ text: 'CHECKPOINT' })
  }

  return {
    read(statement: Statement) {
      const start = () => thread.run({ kind: 'read', statement }, config.query_timeout_ms)
      const result = lastWrite ? lastWrite.then(start) : start()
      lastRead = result
      return result
    },
    write: (work) =>
      exclusively(config.query_timeout_ms, async (run) => {
        tidying ??= setTimeout(() => exclusively(TIDY_TIMEOUT_MS, tidy).catch(console.error), TIDY_AFTER_MS).unref()
        try {
          await run({ text: 'BEGIN' })
          return await commitAfter(run, work)
        } catch (error) {
          if (thread.alive) await run({ text: 'ROLLBACK' })
          throw error
        } finally {
          if (thread.alive) await run({ text: 'DISCARD ALL' }).catch(() => thread.end())
        }
      }),
    close: () =>
      exclusively(0, async () => {
        clearTimeout(tidying)
        if (thread.alive) await thread.run({ kind: 'close' }, TIDY_TIMEOUT_MS)
        await thread.end()
        closeSync(locked)
      }),
  }
}
