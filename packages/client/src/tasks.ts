import { detach, ErrorCode, FerruleError, isObject, RpcError, sleep } from '@ferrule/jsonrpc'
import { type Ask, askAll, type Call, Exchange, hasCode, type Result, type Service, type Task } from '@ferrule/protocol'

const DEFAULT_POLL_MS = 1000
const MIN_POLL_MS = 10
/** Polls in a row that may fail on the network. The task goes on meanwhile. */
const MAX_FAILED_POLLS = 10

/** Polls a task to its end and answers its questions. If the caller gives up, the task is cancelled. */
export async function followTask(
  service: Service,
  call: Call,
  first: Task,
  onTask?: (task: Task) => void,
): Promise<Result> {
  const { exchange } = call
  const { taskId } = first
  const send = (method: string, params?: object, through = exchange) =>
    service(call.with({ method, params: { taskId, ...params }, exchange: through }))
  const answered = new Set<string>()
  const { maxTimeoutMs = Infinity } = exchange
  let deadline = performance.now() + maxTimeoutMs
  let task = first
  try {
    for (let failures = 0; ;) {
      onTask?.(task)
      // The result that creates a task has its status but no payload.
      if (task.status === 'completed' && isObject(task.result)) return detach(task, 'result') as Result
      if (task.status === 'failed' && task !== first) {
        throw new RpcError(
          task.error?.code ?? ErrorCode.InternalError,
          task.error?.message ?? task.statusMessage ?? 'The task failed',
          task.error?.data,
        )
      }
      if (task.status === 'cancelled') throw new FerruleError('cancelled', `The task ${taskId} was cancelled`)
      if (task.status === 'completed' && task !== first)
        throw new FerruleError('invalid_response', `The task ${taskId} has no result`)
      const open = Object.keys(task.inputRequests ?? {}).filter((key) => !answered.has(key))
      const now = performance.now()
      if (open.length > 0) {
        await send('tasks/update', { inputResponses: await askAll(task, exchange, exchange.ask as Ask, open) })
        for (const key of open) answered.add(key)
        deadline += performance.now() - now
      } else if (now >= deadline) {
        throw new FerruleError('timeout', `The task ${taskId} did not end within ${maxTimeoutMs} ms (maxTimeoutMs)`)
      } else if (task !== first || failures > 0) {
        await sleep(
          Math.min(Math.max(Number(task.pollIntervalMs ?? DEFAULT_POLL_MS) || 0, MIN_POLL_MS), deadline - now),
          exchange,
        )
      }
      try {
        task = (await send('tasks/get')) as Task
        failures = 0
      } catch (error) {
        if (
          !hasCode(error, 'connect_failed', 'connection_lost', 'http_error', 'rate_limited') ||
          ++failures > MAX_FAILED_POLLS
        )
          throw error
      }
    }
  } catch (error) {
    if (task.status === 'working' || task.status === 'input_required') {
      Promise.resolve(send('tasks/cancel', {}, Object.assign(new Exchange(), { timeoutMs: 5000 }))).catch(() => {})
    }
    throw error
  }
}
