// A handler that asks is stopped, and runs again from its start with the answers. What it has learnt travels sealed.
import { ErrorCode, invalidParams, isPromise, type MaybePromise, RpcError } from '@ferrule/jsonrpc'
import { type Call, DEFAULT_LIMITS, identityOf, type Result } from '@ferrule/protocol'
import { HandlerContext } from './context.js'
import { type Memory, Round } from './round.js'
import { needsOption, seal, unseal } from './seal.js'

export type Handler = (context: HandlerContext) => MaybePromise<Result>
export type Interrupted = (round: Round) => MaybePromise<Result>

interface State {
  memory: Memory
  expiresAt: number
  /** Present if the state may be used only once. */
  nonce?: string
  /** The store's, if it is shared. Once it has lost its keys, nothing shows whether the state was used. */
  epoch?: string
}

/** The state of a call whose caller is asked live. It never leaves the process, and no JSON can pass for it. */
class Unsealed {
  constructor(readonly memory: string) {}
}

/** Different servers may share a key, so the state names its own. */
const bindingOf = (server: string, { method, params, principal }: Call) =>
  JSON.stringify(server) + identityOf(method, params, principal?.id)

/** Runs a handler once. However it settles, an open question comes first, so a `catch` cannot swallow one. */
export function attempt(context: HandlerContext, handler: Handler, interrupted: Interrupted): MaybePromise<Result> {
  let result: MaybePromise<Result>
  try {
    result = handler(context)
  } catch (error) {
    if (context.round?.interrupted) return interrupted(context.round)
    throw error
  }
  if (!isPromise(result)) return context.round?.interrupted ? interrupted(context.round) : result
  return result.then(
    (value) => (context.round?.interrupted ? interrupted(context.round.settle(undefined)) : value),
    (error) => (context.round?.interrupted ? interrupted(context.round.settle(error)) : Promise.reject(error)),
  )
}

export async function rememberRound(call: Call, round: Round): Promise<Memory> {
  const { maxInputRounds } = call.deployment?.limits ?? DEFAULT_LIMITS
  const memory = await round.remember()
  if (memory.round <= maxInputRounds) return memory
  const hint = 'A question that changes on each run, as with a timestamp, is asked again for ever'
  throw new RpcError(
    ErrorCode.InternalError,
    `The call still asks for input after ${maxInputRounds} rounds (maxInputRounds). ${hint}`,
  )
}

/** The result that carries a round's questions. Unless the call is `repeatable`, its state works only once. */
export async function askCaller(server: string, call: Call, round: Round, repeatable: boolean): Promise<Result> {
  const { deployment } = call
  const memory = await rememberRound(call, round)
  const asking = { resultType: 'input_required', inputRequests: Object.fromEntries(round.open) }
  // As text all the same, so that a step's value comes back alike in both eras.
  if (call.exchange.ask) return { ...asking, requestState: new Unsealed(JSON.stringify(memory)) }
  const expiresAt = Date.now() + (deployment?.limits ?? DEFAULT_LIMITS).inputTimeoutMs
  const state: State = {
    memory,
    expiresAt,
    nonce: repeatable ? undefined : crypto.randomUUID(),
    epoch: repeatable ? undefined : deployment?.store?.cluster?.epoch,
  }
  const requestState = await seal(deployment, bindingOf(server, call), JSON.stringify(state))
  if (!repeatable && !deployment?.store) {
    throw needsOption(
      'Asking from a tool that is not marked read-only or idempotent needs a store, so that a retry cannot act twice',
      'store',
    )
  }
  return { ...asking, requestState }
}

async function resume(server: string, call: Call): Promise<Round> {
  const { deployment, params } = call
  if (params.requestState instanceof Unsealed)
    return new Round(JSON.parse(params.requestState.memory), params.inputResponses)
  const text = await unseal(deployment, bindingOf(server, call), params.requestState)
  if (text === undefined)
    throw invalidParams('The requestState was changed, or belongs to another call or server. Start the call again')
  const { memory, expiresAt, nonce, epoch }: State = JSON.parse(text)
  const round = new Round(memory, params.inputResponses ?? undefined)
  const left = expiresAt - Date.now()
  if (left <= 0) throw invalidParams('The requestState has expired (inputTimeoutMs). Start the call again')
  // The claim outlives the state by a margin for the clocks of other instances.
  if (nonce && !(await deployment?.store?.add(`state:${nonce}`, '', left + 60_000))) {
    throw invalidParams('The requestState was used already, so the call may have taken effect')
  }
  if (epoch && epoch !== (await deployment?.store?.get('epoch')))
    throw invalidParams("The server's store was reset, so it is unknown whether the requestState was used already")
  return round
}

/** Runs a handler with whatever state and answers the call brings. */
export function replay(
  server: string,
  call: Call,
  handler: Handler,
  interrupted: Interrupted,
  mayStartTask = false,
): MaybePromise<Result> {
  if (call.params.requestState === undefined || call.params.requestState === null) {
    return attempt(new HandlerContext(call, undefined, mayStartTask), handler, interrupted)
  }
  return resume(server, call).then((round) =>
    attempt(new HandlerContext(call, round, mayStartTask), handler, interrupted),
  )
}
