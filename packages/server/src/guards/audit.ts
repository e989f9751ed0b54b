import { isPromise, type MaybePromise, RpcError } from '@ferrule/jsonrpc'
import { type Call, excerpt, maskError, type Result, type Servable } from '@ferrule/protocol'
import { Overrun } from './deadline.js'
import { targetOf } from './target.js'

export interface AuditRecord {
  /** When the call began, in ISO 8601. */
  time: string
  /** The principal's id. */
  principal: string | undefined
  method: string
  /** The tool, the prompt, or the URI without its user name, password, query and fragment. */
  name: string | undefined
  outcome: 'ok' | 'error' | 'input_required' | 'task' | 'cancelled' | 'denied' | 'limited' | 'timeout' | 'too_large'
  durationMs: number
  /** Only with `auditArguments`. */
  arguments?: unknown
}

export interface AuditOptions extends Pick<Servable, 'onError'> {
  /** Gets a record as each call ends, refused or not. If it fails, `onError` gets the error and the call stands. */
  audit?(record: AuditRecord): unknown
  /** Put each call's arguments in its record. They may hold secrets. */
  auditArguments?: boolean
}

/** Refusals that the caller cannot tell from other errors, and the audit must. */
export const disguised = /* @__PURE__ */ new WeakSet<object>()

function failureOf(error: unknown): AuditRecord['outcome'] {
  if (error instanceof Overrun) return error.outcome
  if (!(error instanceof RpcError)) return 'error'
  if (error.code === 401 || error.code === 403 || disguised.has(error)) return 'denied'
  return error.code === 429 ? 'limited' : 'error'
}

function successOf(result: Result | undefined): AuditRecord['outcome'] {
  const type = result?.resultType
  return type === 'input_required' || type === 'task' ? type : result?.isError ? 'error' : 'ok'
}

function nameOf(call: Call): string | undefined {
  const { kind, name } = targetOf(call) ?? {}
  if (typeof name !== 'string') return undefined
  if (kind === 'tools' || kind === 'prompts') return excerpt(name)
  return excerpt(name.replace(/[?#].*/s, '').replace(/^([^/]*\/\/)[^/]*@/, '$1'))
}

export function audited(call: Call, work: () => MaybePromise<Result>, options: AuditOptions): MaybePromise<Result> {
  const time = new Date().toISOString()
  const startedAt = performance.now()
  const write = (outcome: AuditRecord['outcome']) => {
    const record: AuditRecord = {
      time,
      principal: call.principal?.id,
      method: excerpt(call.method),
      name: nameOf(call),
      outcome: call.exchange.aborted ? 'cancelled' : outcome,
      durationMs: Math.round((performance.now() - startedAt) * 1000) / 1000,
    }
    if (options.auditArguments) record.arguments = call.params.arguments
    new Promise((resolve) => resolve(options.audit?.(record))).catch((error) => maskError(error, options))
  }
  const succeed = (result: Result) => {
    write(successOf(result))
    return result
  }
  const fail = (error: unknown) => {
    write(failureOf(error))
    throw error
  }
  try {
    const result = work()
    return isPromise(result) ? result.then(succeed, fail) : succeed(result)
  } catch (error) {
    return fail(error)
  }
}
