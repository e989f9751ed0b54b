import { ErrorCode, isPromise, type MaybePromise, RpcError, startTimer, type Timer } from '@ferrule/jsonrpc'
import { type Call, InnerExchange, type Result, type Service } from '@ferrule/protocol'

/** A call broke a limit on its time or its result. A tool's caller gets it as a result that a model can act on. */
export class Overrun extends RpcError {
  constructor(
    readonly outcome: 'timeout' | 'too_large',
    message: string,
  ) {
    super(ErrorCode.InternalError, message)
  }
}

/** Calls `after` once `work` has returned, thrown or settled. It makes a promise only if `work` does. */
export function eventually(work: () => MaybePromise<Result>, after: () => void): MaybePromise<Result> {
  let result: MaybePromise<Result> | undefined
  try {
    result = work()
    return isPromise(result) ? Promise.resolve(result).finally(after) : result
  } finally {
    if (!isPromise(result)) after()
  }
}

export function withDeadline(call: Call, next: Service, timeoutMs: number): MaybePromise<Result> {
  const exchange = new InnerExchange(call.exchange)
  const { ask } = exchange
  let startedAt = performance.now()
  let timer: Timer | undefined
  let expire: (() => void) | undefined
  let questions = 0
  const arm = () => {
    if (expire && questions === 0) timer = startTimer(expire, Math.max(startedAt + timeoutMs - performance.now(), 0))
  }
  // A person's time is not the handler's, whether the question ends a round or is asked live.
  exchange.ask &&= (question, signal) => {
    questions++
    clearTimeout(timer)
    return (ask as NonNullable<typeof ask>)(question, signal).finally(() => {
      questions--
      startedAt = performance.now()
      arm()
    })
  }
  const result = eventually(
    () => next(call.with({ exchange })),
    () => {
      expire = undefined
      clearTimeout(timer)
      exchange.finish()
    },
  )
  if (!isPromise(result)) return result
  return new Promise((resolve, reject) => {
    expire = () => {
      const error = new Overrun('timeout', `The call took over ${timeoutMs} ms (timeoutMs). It may have taken effect`)
      reject(error)
      exchange.cancel(error)
    }
    arm()
    result.then(resolve, reject)
  })
}
