// https://modelcontextprotocol.io/specification/2025-11-25/basic/utilities/tasks
import { RpcError } from '@ferrule/jsonrpc'
import type { Call } from '../call.js'
import { hasCode } from '../errors.js'
import { remember } from '../remember.js'
import type { Params, Result } from '../types.js'
import type { LegacyWire } from './legacy-server.js'

const MAX_TASKS = 10_000

interface Entry {
  call: Call
  /** Unset until the request is answered. */
  taskId?: unknown
  abandoned?: boolean
}

const taskIdIn = (result: unknown): unknown => ((result as Result | null)?.task as Params | undefined)?.taskId
const gaveUp = (call: Call, error: unknown): boolean => call.exchange.aborted || hasCode(error, 'timeout')

/** The tasks of 2025-11-25 on one connection. Each goes on reporting progress under the request that created it. */
export class LegacyTasks {
  /** By the id of that request. */
  private readonly open = new Map<number, Entry>()

  constructor(
    private readonly wire: LegacyWire,
    private readonly cancel: (call: Call, taskId: unknown) => void,
  ) {}

  async create(call: Call): Promise<Result> {
    const id = this.wire.nextId()
    if (call.exchange.aborted) throw call.exchange.reason
    // Progress may be read together with the answer, before this function goes on.
    const entry: Entry = { call }
    remember(this.open, id, entry, MAX_TASKS)
    try {
      const result = await this.wire.send(call)
      entry.taskId = taskIdIn(result)
      if (entry.taskId === undefined) this.open.delete(id)
      return result
    } catch (error) {
      entry.abandoned = gaveUp(call, error)
      if (!entry.abandoned) this.open.delete(id)
      throw error
    }
  }

  /** Runs a call as a task, and resolves with the task's result. */
  async follow(call: Call): Promise<Result> {
    const created = await this.create(call.with({ params: { ...call.params, task: {} } }))
    const taskId = taskIdIn(created)
    if (taskId === undefined) return created
    // A task need send no progress to show that it lives, so only the caller's overall limit applies.
    call.exchange.timeoutMs = call.exchange.maxTimeoutMs
    try {
      return await this.wire.send(call.with({ method: 'tasks/result', params: { taskId } }))
    } catch (error) {
      if (gaveUp(call, error)) this.cancel(call, taskId)
      throw error
    } finally {
      this.forget(taskId)
    }
  }

  /** A caller's own request about its task, whose answer may show that the task has ended. */
  async inquire(call: Call): Promise<Result> {
    let ended = call.method === 'tasks/result'
    try {
      const result = await this.wire.send(call)
      this.observe(result)
      return result
    } catch (error) {
      ended &&= error instanceof RpcError && !call.exchange.aborted
      throw error
    } finally {
      if (ended) this.forget(call.params.taskId)
    }
  }

  observe(task: Params | undefined): void {
    if (/^(completed|failed|cancelled)$/.test(task?.status as string)) this.forget(task?.taskId)
  }

  callerOf(progressToken: unknown): Call | undefined {
    const entry = this.open.get(Number(progressToken))
    return entry?.abandoned ? undefined : entry?.call
  }

  isCreating(id: number): boolean {
    const entry = this.open.get(id)
    return !!entry && entry.taskId === undefined
  }

  /** Nobody will ask for the result of a task that is created after its caller has given up. */
  answeredLate(id: unknown, result: unknown): void {
    const call = this.isCreating(Number(id)) && this.open.get(Number(id))?.call
    const taskId = taskIdIn(result)
    if (call && this.open.delete(Number(id)) && taskId !== undefined) this.cancel(call, taskId)
  }

  private forget(taskId: unknown): void {
    for (const [id, entry] of this.open) if (taskId !== undefined && entry.taskId === taskId) this.open.delete(id)
  }
}
