// The tasks extension. A task that waits for answers is only a record, and whichever instance gets them runs it on.
// https://modelcontextprotocol.io/extensions/tasks/overview
import {
  backgroundTimer,
  ErrorCode,
  invalidParams,
  isObject,
  type JsonObject,
  type MaybePromise,
  type Timer,
} from '@ferrule/jsonrpc'
import {
  busy,
  Call,
  type ClientFacts,
  DEFAULT_LIMITS,
  Exchange,
  hasCode,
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

/**
 * Stored as JSON under `task:ID`, and rewritten only by whoever runs the current round. What several instances may
 * race to decide has a key of its own beneath that, which `add` writes once: `answer:KEY`, `round:N` and `end`.
 */
interface TaskRecord {
  version: 1
  /** Different servers may share a store. */
  server: string
  /** The instance that runs the current round, where there are several. */
  runner: string | undefined
  task: Task
  owner: string | undefined
  expiresAt: number
  params: Params
  client: ClientFacts
  memory: Memory
}

/** Stored under `round:N`. */
interface Claim {
  runner: string | undefined
  attempt: string
}

export interface TaskHost extends Pick<Servable, 'onError'> {
  name: string
  /** Runs the call's tool once, in the given round. */
  run(call: Call, round: Round, interrupted: Interrupted): MaybePromise<Result>
  publish(task: Task): void
  /** Throws if the caller may no longer use the tool of its task. */
  authorize(call: Call, tool: unknown): void
}

const MIN_WATCH_MS = 100
const RETRY_MS = 250

export function taskOptionsOf(owner: string, task: boolean | TaskOptions | undefined): TaskOptions | undefined {
  if (!task) return undefined
  const options = task === true ? {} : task
  const { required, manual, ttlMs = 1, pollIntervalMs = 1, ...unknown } = options
  const timed = [ttlMs, pollIntervalMs].every((ms) => Number.isSafeInteger(ms) && ms > 0)
  if (isObject(options) && timed && Object.keys(unknown).length === 0) return options
  throw new TypeError(`${owner}: task takes required, manual, and ttlMs and pollIntervalMs as positive whole numbers`)
}

export const takesTasks = (call: Call): boolean => !!call.client.capabilities.extensions?.[TASKS_EXTENSION]

export function requireTasks(call: Call): void {
  if (!takesTasks(call)) throw missingCapability({ extensions: { [TASKS_EXTENSION]: {} } })
}

function storeOf({ deployment }: Call): Store {
  if (deployment?.store) return deployment.store
  throw needsOption('A task needs a store', 'store')
}

const keyOf = (taskId: string, part?: string) => (part ? `task:${taskId}:${part}` : `task:${taskId}`)

const lifeLeft = ({ expiresAt }: TaskRecord) => Math.max(expiresAt - Date.now(), 1)

/** Tries again while a shared store is out of reach, for as long as the task lasts. */
async function insist<T>(call: Call, { expiresAt }: TaskRecord, work: () => MaybePromise<T>): Promise<T> {
  for (; ; await new Promise<void>((resolve) => backgroundTimer(resolve, RETRY_MS))) {
    try {
      return await work()
    } catch (error) {
      if (Date.now() > expiresAt || !storeOf(call).cluster || !hasCode(error, 503)) throw error
    }
  }
}

const changed = (task: Task, changes: Partial<Task>): Task => ({
  ...task,
  inputRequests: undefined,
  ...changes,
  lastUpdatedAt: new Date().toISOString(),
})

/** A key may not come twice in the life of a task, so on the wire it carries its round. */
const wireKey = (memory: Memory, key: string) => `${memory.round}.${key}`

export class Tasks {
  readonly running = new Map<string, Exchange>()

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
      server: this.host.name,
      runner: storeOf(call).cluster?.node,
      task,
      owner: call.principal?.id,
      expiresAt: Date.now() + ttlMs,
      params,
      client: call.client,
      memory,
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
    const record = await this.load(call, taskId)
    const { task, params } = record
    this.host.authorize(call, params.name)
    if (!isObject(inputResponses)) throw invalidParams('"inputResponses" must be an object')
    if (!task.inputRequests) return {}
    const given = Object.keys(task.inputRequests).filter((key) => inputResponses[key] !== undefined)
    const bad = given.find((key) => !isObject(inputResponses[key]))
    if (bad) throw invalidParams(`The answer to "${bad}" is not valid: it must be an object`)
    for (const key of given) await this.decide(call, record, `answer:${key}`, inputResponses[key])
    await this.advance(call, record, await this.answers(call, record))
    return {}
  }

  async cancel(call: Call): Promise<Result> {
    requireTasks(call)
    const record = await this.load(call, call.params.taskId)
    await this.end(call, record, { status: 'cancelled' })
    this.running.get(record.task.taskId)?.cancel()
    return {}
  }

  async view(call: Call, taskId: unknown): Promise<Task> {
    const record = await this.load(call, taskId)
    const { task, params } = record
    this.host.authorize(call, params.name)
    if (!task.inputRequests) return task.status === 'working' ? this.unlessLost(call, record, record.runner) : task
    const answers = await this.answers(call, record)
    const open = Object.entries(task.inputRequests).filter(([key]) => !answers.has(key))
    if (open.length > 0) return { ...task, inputRequests: Object.fromEntries(open) }
    // Whoever stored the last answer may have died before it began the next round, or just after.
    await this.advance(call, record, answers)
    const claim = await this.read<Claim>(call, task.taskId, `round:${record.memory.round}`)
    return this.unlessLost(call, { ...record, task: changed(task, { status: 'working' }) }, claim?.runner)
  }

  /** Runs the next round, if every question is answered and nobody else has begun it. */
  private async advance(call: Call, record: TaskRecord, answers: Map<string, unknown>): Promise<void> {
    const { task, memory } = record
    const runner = storeOf(call).cluster?.node
    if (answers.size < memory.asked.length) return
    const responses = Object.fromEntries(memory.asked.map(([key]) => [key, answers.get(wireKey(memory, key))]))
    const part = `round:${memory.round}`
    const claim: Claim = { runner, attempt: crypto.randomUUID() }
    const begin = async () => {
      await this.decide(call, record, part, claim)
      if ((await this.read<Claim>(call, task.taskId, part))?.attempt === claim.attempt)
        this.launch(call, { ...record, runner, task: changed(task, { status: 'working' }) }, responses)
    }
    await begin().catch((error) => {
      // The claim may have been stored all the same, and then nobody else would run the round.
      if (runner) insist(call, record, begin).catch(() => {})
      throw error
    })
  }

  /** A working task fails once its instance has gone. It is not run again, since it may have acted. */
  private async unlessLost(call: Call, record: TaskRecord, runner: string | undefined): Promise<Task> {
    const { taskId } = record.task
    if (!runner || (await storeOf(call).cluster?.isAlive(runner)) !== false) return record.task
    // Its last act may have been to store a question.
    if ((await this.load(call, taskId)).memory.round === record.memory.round) {
      const message = 'The instance that ran the task was lost. It may have taken effect'
      await this.end(call, record, {
        status: 'failed',
        statusMessage: message,
        error: { code: ErrorCode.InternalError, message },
      })
    }
    return this.view(call, taskId)
  }

  /** Another principal's task is reported as missing, which tells nothing of it. */
  private async load(call: Call, taskId: unknown): Promise<TaskRecord> {
    const valid = typeof taskId === 'string' && /^[\w-]{36}$/.test(taskId)
    const [record, final] = valid
      ? await Promise.all([this.read<TaskRecord>(call, taskId), this.read<Task>(call, taskId, 'end')])
      : []
    if (
      record?.version !== 1 ||
      record.server !== this.host.name ||
      record.owner !== call.principal?.id ||
      record.expiresAt <= Date.now()
    )
      throw invalidParams('There is no such task. It may have expired')
    return { ...record, task: final ?? record.task }
  }

  /** The answers so far to the open round, by their keys on the wire. */
  private async answers(call: Call, { task }: TaskRecord): Promise<Map<string, unknown>> {
    const reads = Object.keys(task.inputRequests ?? {}).map(
      async (key) => [key, await this.read(call, task.taskId, `answer:${key}`)] as const,
    )
    return new Map((await Promise.all(reads)).filter(([, answer]) => answer))
  }

  private async read<T>(call: Call, taskId: string, part?: string): Promise<T | undefined> {
    const text = await storeOf(call).get(keyOf(taskId, part))
    return text === undefined ? text : JSON.parse(text)
  }

  private save(call: Call, record: TaskRecord): MaybePromise<void> {
    return storeOf(call).set(keyOf(record.task.taskId), JSON.stringify(record), lifeLeft(record))
  }

  /** False if this part of the task was decided already. */
  private decide(call: Call, record: TaskRecord, part: string, value: unknown): MaybePromise<boolean> {
    return storeOf(call).add(keyOf(record.task.taskId, part), JSON.stringify(value), lifeLeft(record))
  }

  private async end(call: Call, record: TaskRecord, outcome: Partial<Task>): Promise<void> {
    const task = changed(record.task, outcome)
    if (await this.decide(call, record, 'end', task)) this.host.publish(task)
  }

  /** Runs one round. With `responses`, the task has been waiting for them. */
  private launch(origin: Call, record: TaskRecord, responses?: JsonObject): void {
    const { task, params, client, expiresAt } = record
    const exchange = new Exchange()
    const call = new Call('tools/call', params, client, exchange, origin.principal, undefined, origin.deployment)
    const expiry = backgroundTimer(() => exchange.cancel(), expiresAt - Date.now())
    let { memory } = record
    let watch: Timer | undefined

    const isOver = async () => {
      if (await this.read(call, task.taskId, 'end')) exchange.cancel()
      return exchange.aborted
    }
    // A cancellation that reaches another instance shows only in the store.
    const watchStore = () => {
      const again = () => watch && !exchange.aborted && watchStore()
      watch = backgroundTimer(() => isOver().then(again, again), Math.max(task.pollIntervalMs ?? 0, MIN_WATCH_MS))
    }
    const persist = <T>(write: () => MaybePromise<T>) => insist(call, record, write)
    const end = (outcome: Partial<Task>) => persist(() => this.end(call, record, outcome))
    const ask: Interrupted = async (round) => {
      memory = await rememberRound(call, round)
      const questions = [...round.open].map(([key, question]) => [wireKey(memory, key), question])
      return { resultType: 'input_required', inputRequests: Object.fromEntries(questions) }
    }
    const run = async () => {
      if (responses) {
        await persist(() => this.save(call, record))
        if (await persist(isOver)) return
        this.host.publish(task)
      }
      const result = await this.host.run(call, new Round(memory, responses), ask)
      if (exchange.aborted) return
      if (result.resultType !== 'input_required')
        return end({ status: 'completed', result: { resultType: 'complete', ...result } })
      const inputRequests = result.inputRequests as Task['inputRequests']
      const asking = changed(task, { status: 'input_required', inputRequests })
      await persist(() => this.save(call, { ...record, task: asking, memory }))
      if (!exchange.aborted) this.host.publish(asking)
    }
    const fail = (thrown: unknown) => {
      if (exchange.aborted) return undefined
      const error = toRpcError(thrown, this.host).toJSON()
      return end({ status: 'failed', statusMessage: error.message, error })
    }
    this.running.set(task.taskId, exchange)
    if (!storeOf(call).local) watchStore()
    run()
      .catch(fail)
      .catch((error) => maskError(error, this.host))
      .then(() => {
        clearTimeout(expiry)
        clearTimeout(watch)
        watch = undefined
        if (this.running.get(task.taskId) === exchange) this.running.delete(task.taskId)
      })
  }
}
