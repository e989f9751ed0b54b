// What goes to stdout.
import { FerruleError, isObject } from '@ferrule/jsonrpc'
import { type CallToolResult, type Described, excerpt } from '@ferrule/protocol'
import { printable, showStatus } from './terminal.js'

function write(data: string | Uint8Array): void {
  showStatus('')
  process.stdout.write(data)
}

const asLines = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`)

/** Prints text that was laid out for people. */
export const print = (text: string): void => write(asLines(printable(text)))

/** The escapes of `printable` are JSON's too, so the value is unchanged. */
export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2))

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`

export const bar = (share: number, width: number): string =>
  '█'.repeat(Math.round(Math.min(1, Math.max(0, share)) * width))

export const indent = (text: string, by = '  '): string => text.replace(/^(?=.)/gm, by)

/** Indents by four. On a terminal, long lines break between words. */
export function paragraph(text: string): string {
  const room = Math.max(20, (process.stdout.columns || Infinity) - 5)
  const line = room < Infinity && new RegExp(`(?=.{${room + 1}})(.{1,${room}}) +`, 'gy')
  return indent(line ? text.replace(/.+/g, (long) => long.replace(line, '$1\n')) : text, '    ')
}

/** One line for each row. On a terminal the last column is cut to fit. */
export function printTable(rows: readonly (readonly unknown[])[]): void {
  const cells = rows.map((row) => row.map((cell) => excerpt(String(cell ?? ''), 2000)))
  const widths: number[] = []
  for (const row of cells)
    for (const [at, cell] of row.entries()) widths[at] = Math.min(48, Math.max(widths[at] ?? 0, cell.length))
  const lines = cells.map((row) => {
    const head = row
      .slice(0, -1)
      .map((cell, at) => (widths[at] ? `${cell.padEnd(widths[at])}  ` : ''))
      .join('')
    const room = Math.max(20, (process.stdout.columns || Infinity) - head.length - 2)
    return (head + excerpt(row.at(-1) ?? '', room)).trimEnd()
  })
  print(lines.join('\n'))
}

/** Tools or prompts, each as `name(parameters)` above its description. */
export function printSignatures<Item extends Described>(
  items: readonly Item[],
  parametersOf: (item: Item) => string[],
): void {
  const describe = (item: Item) =>
    `${item.name}(${parametersOf(item).join(', ')})\n${paragraph(String(item.description ?? item.title ?? '').trim())}`.trimEnd()
  print(items.map(describe).join('\n\n'))
}

/** A member of a result that must be an array. */
export function listIn<Result, Key extends keyof Result & string>(result: Result, key: Key): Result[Key] {
  if (Array.isArray(result[key])) return result[key]
  throw new FerruleError('invalid_response', `The server's result has no "${key}" array. --json shows what it sent`)
}

/** The text or the base64 bytes of a content block, or of a resource's contents. */
function partOf(item: unknown): { text: string; base64?: string } {
  if (!isObject(item)) return { text: String(JSON.stringify(item)) }
  if (isObject(item.resource)) return partOf({ ...item.resource, type: 'resource' })
  if (typeof item.text === 'string') return { text: item.text }
  const label = (...words: unknown[]) =>
    `[${words
      .filter(Boolean)
      .map((word) => excerpt(String(word), 2000))
      .join(' ')}]`
  if (item.type === 'resource_link')
    return { text: label('link', item.uri, item.title ?? item.name, item.description && `- ${item.description}`) }
  const base64 = item.data ?? item.blob
  if (typeof base64 !== 'string') return { text: JSON.stringify(item) }
  return {
    base64,
    text: label(item.type ?? 'resource', item.uri, item.mimeType, count(Buffer.byteLength(base64, 'base64'), 'byte')),
  }
}

/** Each item starts on a line of its own. Bytes are described. */
export const textOf = (items: readonly unknown[]): string =>
  items.map((item, at) => (at < items.length - 1 ? asLines(partOf(item).text) : partOf(item).text)).join('')

/** Why a tool says that it failed. */
export const failureIn = ({ content, structuredContent }: CallToolResult): string =>
  textOf(content) || (JSON.stringify(structuredContent) ?? 'it gave no reason')

/** A pipe gets text exactly as the server sent it, and the bytes of a result that is nothing else. */
export function printContent(items: readonly unknown[]): void {
  const base64 = items.length === 1 ? partOf(items[0]).base64 : undefined
  if (process.stdout.isTTY) print(textOf(items) + (base64 ? ' To save it, add > FILE' : ''))
  else write(base64 === undefined ? textOf(items) : Buffer.from(base64, 'base64'))
}
