import { FerruleError, LineDecoder } from '@ferrule/jsonrpc'
import type { Dialer } from '@ferrule/protocol'
import { type ChildOptions, startChild } from './child.js'
import { LineWriter } from './line-writer.js'

/** Starts a server as a child process, and talks to it on its stdin and stdout. */
export const stdioDialer =
  (options: ChildOptions, onStderr?: (text: string) => void): Dialer =>
  (events) => {
    const child = startChild(options, {
      onStderr,
      onExit(error) {
        lines.end()
        events.closed(error)
      },
    })
    const { maxMessageBytes, maxQueuedBytes } = events.limits
    const maxBacklog = Math.max(8 * maxMessageBytes, maxQueuedBytes)
    const writer = new LineWriter(child.stdin)
    const lines = new LineDecoder({
      maxMessageBytes,
      onLine: events.message,
      onOversize: events.refused,
      onFlood: events.closed,
    })
    child.stdout.on('data', (chunk) => lines.push(chunk))
    // A process that closes stdout and lives on can answer nothing. Ending it makes it report its exit.
    child.stdout.on('end', () => setTimeout(() => child.close(), 250).unref())
    return {
      kind: 'stdio',
      pid: child.pid,
      stderr: () => child.stderrTail(),
      send(text, id) {
        // A server that is still at work on the call before loses nothing by getting this one with the next.
        const gather = id !== undefined && events.isPending(id - 1)
        // A call that times out leaves its text queued, so the limit on calls does not bound this.
        if (writer.backlog <= maxBacklog) return writer.send(text, gather)
        const message = `The server is not reading: over ${maxBacklog} bytes wait for it (maxQueuedBytes)`
        return id === undefined
          ? events.diagnostic(message)
          : events.failed(id, new FerruleError('overloaded', message))
      },
      close() {
        writer.flush()
        return child.close()
      },
    }
  }
