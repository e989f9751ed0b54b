// The tasks extension. A task that waits for answers is only a record, and whichever instance gets them runs it on.
// https://modelcontextprotocol.io/extensions/tasks/overview
import { backgroundTimer, invalidParams, isObject, type JsonObject, type MaybePromise } from '@ferrule/jsonrpc'
import {
  busy,
  Call,
  type ClientFacts,
  DEFAULT_LIMITS,
  Exchange,
  maskError,
  missingCapability,
  type Params,
  type Result,
  type Servable,
  type Store,
  TASKS_EXTENSION,
  type Task,
  toRpcError,
} from '@ferrule/protocol'
import { type Interrupted, rememberRound } from './replay.js'
import { type Memory, Round } from './round.js'
import { needsOption } from './seal.js'

export interface TaskOptions {
  /** Refuse modern clients that take no tasks. By default they, like legacy clients, get an ordinary call. */
  required?: boolean
  /** Start the task at `await ctx.startTask()`, and not at once. */
  manual?: boolean
  /** How long the task and its result are kept, from its start. Default: one hour. */
  ttlMs?: number
  /** Default: 500. */
  pollIntervalMs?: number
}

/** Stored as JSON under `task:ID`. */
interface TaskRecord {
  version: 1
  task: Task
  owner: string | undefined
  expiresAt: number
  params: Params
  client: ClientFacts
  memory: Memory
  responses: JsonObject
}

export interface TaskHost extends Pick<Servable, 'onError'> {
  /** Runs the call's tool once, in the given round. */
  run(call: Call, round: Round, interrupted: Interrupted): MaybePromise<Result>
  publish(task: Task): void
  /** Throws if the caller may no longer use the tool of its task. */
  authorize(call: Call, tool: unknown): void
}

export const takesTasks = (call: Call): boolean => !!call.client.capabilities.extensions?.[TASKS_EXTENSION]

export function requireTasks(call: Call): void {
  if (!takesTasks(call)) throw missingCapability({ extensions: { [TASKS_EXTENSION]: {} } })
}

function storeOf({ deployment }: Call): Store {
  if (deployment?.store) return deployment.store
  throw needsOption('A task needs a store', 'store')
}

const isOver = ({ status }: Task) => status !== 'working' && status !== 'input_required'

/** A key may not come twice in the life of a task, so on the wire it carries its round. */
const wireKey = (memory: Memory, key: string) => `${memory.round}.${key}`

export class Tasks {
  private readonly running = new Map<string, Exchange>()
  /** The last change begun on each task. Changes in this process take turns. */
  private readonly changes = new Map<string, Promise<unknown>>()

  constructor(private readonly host: TaskHost) {}

  async start(call: Call, options: TaskOptions, memory: Memory): Promise<Result> {
    const { maxInFlight } = call.deployment?.limits ?? DEFAULT_LIMITS
    if (this.running.size >= maxInFlight) throw busy(`${maxInFlight} tasks are running already (maxInFlight)`)
    const { ttlMs = 3_600_000, pollIntervalMs = 500 } = options
    const createdAt = new Date().toISOString()
    const task: Task = {
      taskId: crypto.randomUUID(),
      status: 'working',
      createdAt,
      lastUpdatedAt: createdAt,
      ttlMs,
      pollIntervalMs,
    }
    const params = { ...call.params, inputResponses: undefined, requestState: undefined }
    const record: TaskRecord = {
      version: 1,
      task,
      owner: call.principal?.id,
      expiresAt: Date.now() + ttlMs,
      params,
      client: call.client,
      memory,
      responses: {},
    }
    await this.save(call, record)
    this.launch(call, record)
    return { resultType: 'task', ...task }
  }

  async get(call: Call): Promise<Result> {
    requireTasks(call)
    return this.view(call, call.params.taskId)
  }

  async update(call: Call): Promise<Result> {
    requireTasks(call)
    const { taskId, inputResponses } = call.params
    const record = await this.change(call, taskId, ({ task, params, memory, responses }) => {
      this.host.authorize(call, params.name)
      if (!isObject(inputResponses)) throw invalidParams('"inputResponses" must be an object')
      const { inputRequests } = task
      if (!inputRequests) return undefined
      for (const [key] of memory.asked) {
        const onWire = wireKey(memory, key)
        if (!inputRequests[onWire] || !isObject(inputResponses[onWire])) continue
        responses[key] = inputResponses[onWire]
        delete inputRequests[onWire]
      }
      return Object.keys(inputRequests).length > 0 ? {} : { status: 'working' }
    })
    if (record?.task.status !== 'working') return {}
    // Two instances may each get the last answer. Only one runs the round.
    if (await storeOf(call).add(`task:${taskId}:${record.memory.round}`, '', record.expiresAt - Date.now()))
      this.launch(call, record)
    return {}
  }

  async cancel(call: Call): Promise<Result> {
    requireTasks(call)
    await this.change(call, call.params.taskId, () => ({ status: 'cancelled' }))
    this.running.get(call.params.taskId as string)?.cancel()
    return {}
  }

  async view(call: Call, taskId: unknown): Promise<Task> {
    const { task, params } = await this.load(call, taskId)
    this.host.authorize(call, params.name)
    return task
  }

  /** Another principal's task is reported as missing, which tells nothing of it. */
  async load(call: Call, taskId: unknown): Promise<TaskRecord> {
    const text =
      typeof taskId === 'string' && /^[\w-]{36}$/.test(taskId) ? await storeOf(call).get(`task:${taskId}`) : undefined
    const record: TaskRecord | undefined = text === undefined ? text : JSON.parse(text)
    if (record?.version === 1 && record.owner === call.principal?.id) return record
    throw invalidParams('There is no such task. It may have expired')
  }

  private async save(call: Call, record: TaskRecord): Promise<void> {
    await storeOf(call).set(
      `task:${record.task.taskId}`,
      JSON.stringify(record),
      Math.max(record.expiresAt - Date.now(), 1),
    )
  }

  /** Applies `edit` unless the task is over. Resolves with the record if it changed. */
  private change(
    call: Call,
    taskId: unknown,
    edit: (record: TaskRecord) => Partial<Task> | undefined,
  ): Promise<TaskRecord | undefined> {
    const id = String(taskId)
    const apply = async () => {
      const record = await this.load(call, taskId)
      const changes = isOver(record.task) ? undefined : edit(record)
      if (!changes) return undefined
      record.task = {
        ...record.task,
        ...(changes.status && { inputRequests: undefined }),
        ...changes,
        lastUpdatedAt: new Date().toISOString(),
      }
      await this.save(call, record)
      this.host.publish(record.task)
      return record
    }
    const turn = (this.changes.get(id) ?? Promise.resolve()).then(apply, apply)
    const forget = () => this.changes.get(id) === turn && this.changes.delete(id)
    this.changes.set(id, turn)
    turn.then(forget, forget)
    return turn
  }

  private launch(origin: Call, { task: { taskId }, params, client, memory, responses, expiresAt }: TaskRecord): void {
    const exchange = new Exchange()
    const call = new Call('tools/call', params, client, exchange, origin.principal, undefined, origin.deployment)
    const expiry = backgroundTimer(() => exchange.cancel(), expiresAt - Date.now())
    let asking: Memory | undefined
    const ask: Interrupted = async (round) => {
      const next = await rememberRound(call, round)
      asking = next
      const questions = [...round.open].map(([key, question]) => [wireKey(next, key), question])
      return { resultType: 'input_required', inputRequests: Object.fromEntries(questions) }
    }
    const run = async () => {
      const result = await this.host.run(call, new Round(memory, responses), ask)
      await this.change(call, taskId, (record) => {
        Object.assign(record, { memory: asking ?? memory, responses: {} })
        return result.resultType === 'input_required'
          ? { status: 'input_required', inputRequests: result.inputRequests as Task['inputRequests'] }
          : { status: 'completed', result: { resultType: 'complete', ...result } }
      })
    }
    const fail = (thrown: unknown) => {
      if (exchange.aborted) return undefined
      const error = toRpcError(thrown, this.host).toJSON()
      return this.change(call, taskId, () => ({ status: 'failed', statusMessage: error.message, error }))
    }
    this.running.set(taskId, exchange)
    run()
      .catch(fail)
      .catch((error) => maskError(error, this.host))
      .then(() => {
        clearTimeout(expiry)
        if (this.running.get(taskId) === exchange) this.running.delete(taskId)
      })
  }
}
