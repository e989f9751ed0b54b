import {
  andThen,
  backoff,
  Cancellation,
  composed,
  detach,
  ErrorCode,
  isObject,
  RpcError,
  sleep,
} from '@ferrule/jsonrpc'
import type { Ask, Call, Exchange, Service } from '../call.js'
import type { Params, Question, Result } from '../types.js'

/** Puts one round of questions to a caller, all at once. When one fails, the others are withdrawn. */
export async function askAll(holder: Result, exchange: Exchange, ask: Ask, keys?: string[]): Promise<Params> {
  const questions = detach(holder, 'inputRequests') as Record<string, Question>
  const round = new Cancellation()
  const withdraw = (reason?: unknown) => round.cancel(reason)
  exchange.watch(withdraw)
  try {
    const answers = (keys ?? Object.keys(questions)).map(async (key) => {
      const question = detach(questions, key)
      if (typeof question?.method !== 'string')
        throw new RpcError(ErrorCode.InternalError, 'A question names no method')
      return [key, await ask({ method: question.method, params: detach(question, 'params'), key }, round)]
    })
    return Object.fromEntries(await Promise.all(answers))
  } catch (error) {
    withdraw()
    throw error
  } finally {
    exchange.unwatch(withdraw)
  }
}

/** Answers `first`, and each `input_required` that follows it. */
export async function answerRounds(service: Service, call: Call, first: Result, maxRounds: number): Promise<Result> {
  const { exchange } = call
  let result = first
  for (let round = 0; result.resultType === 'input_required'; round++) {
    if (round >= maxRounds) {
      throw new RpcError(
        ErrorCode.InternalError,
        `The call still asks for input after ${maxRounds} rounds (maxInputRounds)`,
      )
    }
    let inputResponses: Params | undefined
    if (isObject(result.inputRequests) && Object.keys(result.inputRequests).length > 0) {
      inputResponses = await askAll(result, exchange, exchange.ask as Ask)
    } else await sleep(backoff(round, 20, 2000), exchange)
    if (exchange.aborted) throw exchange.reason
    exchange.retried = true
    const params = composed({ ...call.params, inputResponses, requestState: result.requestState ?? undefined })
    result = await service(call.with({ params }))
  }
  return result
}

/** For callers that can be asked live: answers each `input_required` and retries, until there is a final result. */
export const drive =
  (service: Service, maxRounds: number): Service =>
  (call) =>
    andThen(service(call), (result) =>
      result?.resultType === 'input_required' && call.exchange.ask
        ? answerRounds(service, call, result, maxRounds)
        : result,
    )
