import { messageOf } from '@ferrule/jsonrpc'
import { excerpt, type Middleware } from '@ferrule/protocol'

/** Logs one line for each call. Arguments, URIs and results may hold secrets, so they are left out. */
export const logCalls =
  (log: (text: string) => void): Middleware =>
  (next) =>
  async (call) => {
    const since = performance.now()
    const { name } = call.params
    let outcome = 'ok'
    try {
      const result = await next(call)
      if (result.isError) outcome = 'tool error'
      else if (result.resultType && result.resultType !== 'complete') outcome = excerpt(String(result.resultType), 40)
      return result
    } catch (error) {
      outcome = call.exchange.aborted
        ? 'cancelled'
        : `error ${(error as { code?: unknown })?.code ?? excerpt(messageOf(error))}`
      throw error
    } finally {
      const what = excerpt(typeof name === 'string' ? `${call.method} ${name}` : call.method)
      log(`${what} (${call.client.revision}): ${outcome}, ${Math.round(performance.now() - since)} ms`)
    }
  }
