// What tools, resources, prompts and methods share in how they are defined and named.

import { invalidParams, isObject, type JsonObject, messageOf, type RpcError } from '@ferrule/jsonrpc'
import { excerpt, type Icon, nearest } from '@ferrule/protocol'
import { type Checker, createChecker, type Schema } from '@ferrule/protocol/schema'
import { GUARD_OPTIONS, type GuardOptions, unknownOption } from './guards/rule.js'

export interface Presentation extends GuardOptions {
  title?: string
  description?: string
  icons?: Icon[]
  _meta?: JsonObject
}

const PRESENTATION = ['title', 'description', 'icons', '_meta', ...GUARD_OPTIONS]

/** Prepares a schema, and names its owner if it is bad. */
export function checkerFor(owner: string, schema: Schema | undefined, io: 'input' | 'output'): Checker | undefined {
  try {
    return schema && createChecker(schema, io)
  } catch (error) {
    if (error instanceof Error) error.message = `${owner}: ${messageOf(error)}`
    throw error
  }
}

/** An option that is misspelt, or named as in another library, would silently leave input unchecked. */
export function checkOptions(owner: string, options: object, known: readonly string[], handler: unknown): void {
  if (!isObject(options) || typeof handler !== 'function')
    throw new TypeError(`${owner} needs an options object, then a handler`)
  for (const key of Object.keys(options)) {
    if (known.includes(key) || PRESENTATION.includes(key)) continue
    const meant = nearest(key.replace(/Schema$/, ''), [...known, ...PRESENTATION])
    throw unknownOption(owner, key, meant, known)
  }
}

export function unknownName(noun: string, name: unknown, known: Iterable<string>): RpcError {
  if (typeof name !== 'string') return invalidParams('"name" must be a string')
  const meant = nearest(name, known)
  return invalidParams(`Unknown ${noun} "${excerpt(name)}"${meant ? `. Did you mean "${meant}"?` : ''}`)
}
