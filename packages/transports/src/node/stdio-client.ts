import { LineDecoder } from '@ferrule/jsonrpc'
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
    const writer = new LineWriter(child.stdin)
    const lines = new LineDecoder({
      maxMessageBytes: events.limits.maxMessageBytes,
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
      send: (text) => writer.send(text),
      close() {
        writer.flush()
        return child.close()
      },
    }
  }
