import { backgroundTimer, type Timer } from '@ferrule/jsonrpc'
import type { Outlet } from '@ferrule/protocol'
import { encodeComment, encodeEvent } from '../sse/encoder.js'
import type { HttpExchange } from './http-exchange.js'

const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
}

/** An open SSE response, which comments keep alive. What is sent after its reader has gone is dropped. */
export class EventStream implements Outlet {
  connected = true
  private timer: Timer | undefined = undefined

  constructor(
    readonly http: HttpExchange,
    keepAliveMs: number,
  ) {
    const keepAlive = () => {
      this.timer = backgroundTimer(() => {
        if (this.backlog === 0) this.write(encodeComment())
        keepAlive()
      }, keepAliveMs)
    }
    http.open(HEADERS)
    keepAlive()
    http.onClose(() => this.stop())
  }

  get backlog(): number {
    return this.connected ? this.http.backlog : 0
  }

  write(frame: string): boolean {
    return !this.connected || this.http.write(frame)
  }

  send(text: string): boolean {
    return this.write(encodeEvent({ type: 'message', data: text }))
  }

  end(text?: string): void {
    if (text !== undefined) this.send(text)
    if (this.connected) this.http.end()
    this.stop()
  }

  drained(): Promise<void> {
    return this.http.drained()
  }

  private stop(): void {
    this.connected = false
    clearTimeout(this.timer)
  }
}
