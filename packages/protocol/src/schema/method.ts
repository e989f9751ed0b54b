import type { Schema } from './types.js'

/** A method beyond the specification, described once for both `server.method` and `client.request`. */
export interface MethodDefinition<
  P extends Schema | undefined = Schema | undefined,
  R extends Schema | undefined = Schema | undefined,
> {
  name: string
  params?: P
  result?: R
}

/** Returns its argument, with the types of its schemas kept exact. */
export const defineMethod = <
  const P extends Schema | undefined = undefined,
  const R extends Schema | undefined = undefined,
>(
  definition: MethodDefinition<P, R>,
): MethodDefinition<P, R> => definition
