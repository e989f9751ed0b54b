import { excerpt, LISTEN, type Middleware, type Revision, type SessionHandle } from '@ferrule/protocol'

/** One call to one server. Arguments, URIs and results may hold secrets, so they are left out. */
export interface CallRecord {
  server: string
  method: string
  /** The tool or the prompt. */
  name: string | undefined
  revision: Revision
  outcome: 'ok' | 'tool_error' | 'input_required' | 'task' | 'cancelled' | 'error'
  code: number | undefined
  ms: number
  traceId: string | undefined
}

export interface CallObserver {
  /** Not called for subscriptions, which last as long as their clients. */
  began?(session: SessionHandle | undefined): void
  ended(record: CallRecord): void
}

const traceIdOf = (traceparent: unknown) =>
  typeof traceparent === 'string' ? /^[\da-f]{2}-([\da-f]{32})-/.exec(traceparent)?.[1] : undefined

export const observeCalls =
  (server: string, observers: readonly CallObserver[]): Middleware =>
  (next) =>
  async (call) => {
    const { method, params } = call
    if (method === LISTEN) return next(call)
    const since = performance.now()
    let outcome: CallRecord['outcome'] = 'ok'
    let code: unknown
    for (const observer of observers) observer.began?.(call.session)
    try {
      const result = await next(call)
      if (result.isError) outcome = 'tool_error'
      else if (result.resultType === 'input_required' || result.resultType === 'task') outcome = result.resultType
      return result
    } catch (error) {
      outcome = call.exchange.aborted ? 'cancelled' : 'error'
      if (outcome === 'error') code = (error as { code?: unknown } | undefined)?.code
      throw error
    } finally {
      const record: CallRecord = {
        server,
        method: excerpt(method),
        name: typeof params.name === 'string' ? excerpt(params.name) : undefined,
        revision: call.client.revision,
        outcome,
        code: typeof code === 'number' ? code : undefined,
        ms: Math.round((performance.now() - since) * 1000) / 1000,
        traceId: traceIdOf(params._meta?.traceparent),
      }
      for (const observer of observers) observer.ended(record)
    }
  }
