// A server's entry as people read and type it.

import type { JsonObject } from '@ferrule/jsonrpc'
import { MASK, OMITTED } from '../src/admin/api.js'

export const withDots = (text: string) => text.replaceAll(OMITTED, MASK)
export const withoutDots = (text: string) => text.replaceAll(MASK, OMITTED)
export const isUrl = (text: string) => /^\s*[a-z]+:\/\//i.test(text)

const quoted = (word: string) =>
  /^[^\s'"]+$/.test(word) ? word : word.includes('"') ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${word}"`

/** Its URL, or its command line. */
export function targetOf({ url, command, args }: JsonObject): string {
  const words = command === undefined ? [] : [command, args ?? []].flat()
  return withDots(url === undefined ? words.map((word) => quoted(String(word))).join(' ') : String(url))
}

/** Splits at spaces outside quotes. No shell is involved, and a backslash is itself, as Windows paths need. */
export function wordsOf(line: string): string[] {
  if (/^\w[\w.-]*(:\d+(\/\S*)?|\.[a-z]+(\/\S+)?\/(mcp|sse))$/i.test(line))
    throw new Error('An address begins with https:// or http://')
  const QUOTED = /"([^"]*)"|'([^']*)'/g
  if (/["']/.test(line.replace(QUOTED, ''))) throw new Error('The command has a quote that is never closed')
  return (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(QUOTED, '$1$2'))
}
