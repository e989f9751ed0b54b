import { randomUUID } from 'node:crypto'
import { type JsonObject, ToolError } from '@ferrule/server'
import type { Found } from './database.ts'

const KEEP_MS = 600_000
const MAX_KEPT = 1000
const MAX_KEPT_BYTES = 128 * 1024 * 1024
/** Room for `rows`, `row_count` and `next_cursor` themselves. */
const FRAME_BYTES = 120

interface Kept {
  owner: string | undefined
  pages: string[]
  bytes: number
  expires: number
}

const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value))

/** A result is read once and then held, so no write can make its pages skip or repeat a row. */
export class Pages {
  private readonly kept = new Map<string, Kept>()
  private bytes = 0
  private readonly maxBytes: number

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes
  }

  /** Gives the first page as JSON, and keeps the others for `owner`. */
  first({ rows, ...head }: Found, pageSize: number, owner: string | undefined): string {
    const room = this.maxBytes - sizeOf(head) - FRAME_BYTES
    let page: JsonObject[] = []
    const split = [page]
    let used = 0
    for (const row of rows) {
      const size = sizeOf(row) + 1
      if (size > room)
        throw new ToolError(
          `One row takes ${size} bytes, and a page holds ${this.maxBytes} (mcp_max_context_size). Select less of it`,
        )
      if (page.length === pageSize || used + size > room) {
        page = []
        split.push(page)
        used = 0
      }
      page.push(row)
      used += size
    }
    const id = split.length > 1 ? randomUUID() : ''
    const frame = JSON.stringify({ ...head, row_count: rows.length }).slice(0, -1)
    const pages = split.map((each, at) => {
      const next = at + 1 < split.length ? `,"next_cursor":"${id}.${at + 1}"` : ''
      return `${frame},"rows":${JSON.stringify(each)}${next}}`
    })
    if (id)
      this.keep(id, {
        owner,
        pages,
        bytes: pages.reduce((sum, { length }) => sum + length, 0),
        expires: Date.now() + KEEP_MS,
      })
    return pages[0] as string
  }

  next(cursor: string, owner: string | undefined): string {
    const [id = '', at] = cursor.split('.')
    const kept = this.kept.get(id)
    const page = kept && kept.owner === owner && kept.expires > Date.now() && kept.pages[Number(at)]
    if (!page) throw new ToolError('The cursor is unknown or has expired. Run the query again')
    return page
  }

  private keep(id: string, kept: Kept): void {
    if (kept.bytes > MAX_KEPT_BYTES) throw new ToolError('The result is too large to page. Add a filter or a LIMIT')
    this.bytes += kept.bytes
    for (const [oldest, { bytes, expires }] of this.kept) {
      if (expires > Date.now() && this.bytes <= MAX_KEPT_BYTES && this.kept.size < MAX_KEPT) break
      this.kept.delete(oldest)
      this.bytes -= bytes
    }
    this.kept.set(id, kept)
  }
}

/** JSON of at most `maxBytes`. The longest list loses entries until it fits, and `truncated` says so. */
export function fit(document: JsonObject, maxBytes: number): string {
  const cut = { ...document }
  while (sizeOf(cut) > maxBytes) {
    const [key = '', value] = Object.entries(cut).sort(([, a], [, b]) => sizeOf(b ?? 0) - sizeOf(a ?? 0))[0] ?? []
    if (Array.isArray(value) && value.length > 0) cut[key] = value.slice(0, Math.floor(value.length * 0.75))
    else delete cut[key]
    cut.truncated = true
  }
  return JSON.stringify(cut)
}
