import type { Writable } from 'node:stream'
import { PipeOutlet } from '../pipe.js'

const HIGH_WATER_BYTES = 64 * 1024
// The real one, also while a user's tests fake the global.
const { setImmediate } = /* @__PURE__ */ process.getBuiltinModule('node:timers')

/** Writes one message a line. What is sent in one tick leaves in one system call. */
export class LineWriter extends PipeOutlet {
  private pending = ''
  private scheduled = false
  private readonly write: Writable['write']

  constructor(private readonly stream: Writable) {
    super()
    // Bound now, because `serveStdio` goes on to point `process.stdout.write` at stderr.
    this.write = stream.write.bind(stream)
    const gone = () => {
      this.connected = false
      this.wake()
    }
    stream
      .on('drain', () => this.wake())
      .on('error', gone)
      .on('close', gone)
  }

  get backlog(): number {
    return this.connected ? this.pending.length + this.stream.writableLength : 0
  }

  protected get congested(): boolean {
    return this.stream.writableNeedDrain
  }

  /** With `gather` the write waits for the end of the event loop's turn, to share it with what other sockets bring. */
  send(text: string, gather = false): boolean {
    this.pending += `${text}\n`
    if (this.pending.length >= HIGH_WATER_BYTES) {
      this.flush()
      return !this.congested
    }
    if (!this.scheduled) {
      this.scheduled = true
      if (gather) setImmediate(LineWriter.tick, this)
      else process.nextTick(LineWriter.tick, this)
    }
    return true
  }

  /** Writes what is pending. `done` is called once the system has taken it, or the stream has failed. */
  flush(done?: () => void): void {
    const text = this.pending
    this.pending = ''
    if (this.connected && !this.stream.writableEnded && (text !== '' || done)) this.write(text, done)
    else done?.()
  }

  private static tick(writer: LineWriter): void {
    writer.scheduled = false
    writer.flush()
  }
}
