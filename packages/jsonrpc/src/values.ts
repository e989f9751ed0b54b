export type JsonObject = Record<string, unknown>

export type MaybePromise<T> = T | Promise<T>

/** True for a JSON object: not null, and not an array. */
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** True for anything that `await` would wait for, such as a query builder or another realm's promise. */
export const isPromise = <T>(value: MaybePromise<T>): value is Promise<T> =>
  typeof (value as { then?: unknown } | null | undefined)?.then === 'function'

/** Passes `value` to `next`, and creates a promise only if `value` is one. */
export const andThen = <T, U>(value: MaybePromise<T>, next: (value: T) => MaybePromise<U>): MaybePromise<U> =>
  isPromise(value) ? Promise.resolve(value).then(next) : next(value)
