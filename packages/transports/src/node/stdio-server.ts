import type { Readable, Writable } from 'node:stream'
import { LineDecoder } from '@ferrule/jsonrpc'
import { Endpoint, type EndpointOptions, memoryStore, type Principal, type Servable } from '@ferrule/protocol'
import { ServedPipe } from '../pipe.js'
import { LineWriter } from './line-writer.js'
import { primitives } from './primitives.js'

export interface StdioOptions extends EndpointOptions {
  /** Default: stdin. With a stream of your own, the process does not exit when it ends. */
  input?: Readable
  /** Default: stdout. */
  output?: Writable
  /** Who the client is taken to be. Without one, a client on stdin passes every rule on scopes and roles. */
  principal?: Principal
  /** How long running calls may take to finish once the input has ended. Default: 5,000. */
  drainTimeoutMs?: number
  /** Runs after the last answer, before the process exits. */
  onClose?(): unknown
}

export interface StdioServer {
  /** Stops reading, and resolves once running calls are answered. The process goes on. */
  close(): Promise<void>
}

/** How long the last of the log gets to leave. A client need not read it at all. */
const LOG_FLUSH_MS = 2000

/** Anything else on stdout would corrupt the protocol, so `console.log` and its kin go to stderr. */
function guardStdout(): () => void {
  const { write } = process.stdout
  let redirected = false
  process.stdout.write = (...args: unknown[]) => {
    // The console shields only the stream that it believes it is writing to from a broken pipe.
    if (!redirected) process.stderr.on('error', () => {})
    redirected = true
    Reflect.apply(process.stderr.write, process.stderr, args)
    return true
  }
  return () => {
    process.stdout.write = write
  }
}

/** Serves one client on stdin and stdout, and exits when the client closes either. */
export function serveStdio(server: Servable, options: StdioOptions = {}): StdioServer {
  const { input = process.stdin, output = process.stdout } = options
  // Any other stream may be a socket, with anyone at its far end.
  const trust = { local: !options.input || input === process.stdin }
  const endpoint = new Endpoint(server, { primitives, ...options, store: options.store ?? memoryStore() }, trust)
  const { maxMessageBytes, maxQueuedBytes } = endpoint.limits
  const writer = new LineWriter(output)
  const restoreStdout = options.output && options.output !== process.stdout ? undefined : guardStdout()
  const pipe = new ServedPipe(endpoint, writer, options.principal)
  const lines = new LineDecoder({
    maxMessageBytes,
    onLine: (line) => pipe.receive(line),
    onOversize: (message) => pipe.refuse(message),
  })
  let closing: Promise<void> | undefined

  function read(chunk: Uint8Array): void {
    lines.push(chunk)
    // A client that sends requests and reads no answers is made to wait.
    if (writer.backlog <= maxQueuedBytes) return
    input.pause()
    writer.drained().then<unknown>(() => closing || input.resume())
  }

  async function shutDown(): Promise<void> {
    input.off('data', read).pause()
    pipe.session.endInput()
    await endpoint.drain(writer.connected ? (options.drainTimeoutMs ?? 5000) : 0)
    pipe.session.close()
    await new Promise<void>((resolve) => writer.flush(resolve))
    await options.onClose?.()
    restoreStdout?.()
  }

  function close(): Promise<void> {
    closing ??= shutDown()
    return closing
  }

  async function leave(): Promise<void> {
    if (closing) return
    lines.end()
    await close()
    if (options.input) return
    // Exiting drops what a pipe has not yet taken.
    process.stderr.write('', () => process.exit())
    setTimeout(() => process.exit(), LOG_FLUSH_MS)
  }

  input.on('data', read).on('end', leave).on('error', leave)
  output.on('error', leave)
  pipe.session.lifetime.watch(() => queueMicrotask(leave))
  return { close }
}
