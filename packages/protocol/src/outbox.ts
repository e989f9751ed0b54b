import { encodeNotification } from '@ferrule/jsonrpc'
import type { Reply } from './call.js'
import { LOG, PROGRESS } from './methods.js'

/**
 * Notifications on their way to one reader, in bounded memory. Once the reader is `maxQueuedBytes` behind, only the
 * newest progress is kept and a repeated event is kept once. What passes a further quarter of that limit is dropped.
 */
export class Outbox {
  private readonly held = new Map<string, string>()
  private heldBytes = 0
  private droppedLogs = 0
  private waiting = false

  constructor(
    private readonly reply: Reply,
    private readonly maxQueuedBytes: number,
  ) {}

  push(method: string, text: string): boolean {
    if (!this.waiting && this.reply.backlog <= this.maxQueuedBytes) return this.reply.send(text)
    if (method === PROGRESS) {
      this.held.delete(method)
      this.held.set(method, text)
    } else if (this.heldBytes < this.maxQueuedBytes / 4) {
      const key = method === LOG ? `${this.heldBytes}` : text
      if (!this.held.has(key)) this.heldBytes += text.length
      this.held.set(key, text)
    } else if (method === LOG) this.droppedLogs++
    if (!this.waiting) this.reply.drained().then(() => this.flush())
    this.waiting = true
    return false
  }

  flush(): void {
    if (!this.waiting) return
    for (const text of this.held.values()) this.reply.send(text)
    if (this.droppedLogs > 0) {
      const data = `${this.droppedLogs} log messages were dropped, because the client was not reading (maxQueuedBytes)`
      this.reply.send(encodeNotification(LOG, { level: 'warning', data }))
    }
    this.discard()
  }

  discard(): void {
    this.held.clear()
    this.heldBytes = this.droppedLogs = 0
    this.waiting = false
  }
}
