import { invalidParams, isObject, type MaybePromise } from '@ferrule/jsonrpc'
import type { Call, Result } from '@ferrule/protocol'
import { type Context, HandlerContext } from './context.js'

/** The values of one argument: a list to filter by what has been typed, or a function that does its own filtering. */
export type Completer =
  | readonly string[]
  | ((typed: string, chosen: Record<string, string>, context: Context) => MaybePromise<readonly string[]>)

const MAX_VALUES = 100

export async function complete(
  call: Call,
  completers: Record<string, Completer | undefined> | undefined,
): Promise<Result> {
  const { argument, context } = call.params
  if (!isObject(argument) || typeof argument.name !== 'string' || typeof argument.value !== 'string') {
    throw invalidParams('"argument" must have the strings "name" and "value"')
  }
  const completer = (completers && Object.hasOwn(completers, argument.name) && completers[argument.name]) || []
  const chosen = (isObject(context) && isObject(context.arguments) ? context.arguments : {}) as Record<string, string>
  const typed = argument.value.toLowerCase()
  const values =
    typeof completer === 'function'
      ? await completer(argument.value, chosen, new HandlerContext(call, undefined, false))
      : completer.filter((value) => value.toLowerCase().startsWith(typed))
  if (!Array.isArray(values) || values.some((value) => typeof value !== 'string'))
    throw new TypeError('A function that completes must return an array of strings')
  return {
    completion: { values: values.slice(0, MAX_VALUES), total: values.length, hasMore: values.length > MAX_VALUES },
  }
}
