import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import type { Socket } from 'node:net'
import type { Readable, Writable } from 'node:stream'
import { FerruleError, sleep, within } from '@ferrule/jsonrpc'
import { type Command, explainFailure, planLaunch } from './child-command.js'
import { childEnvironment, secretsOf } from './child-env.js'
import { endWithHost } from './child-host-exit.js'
import { StderrLog } from './child-stderr.js'
import { listProcesses, posixTree, TREE_VARIABLE, terminate, windowsTree } from './child-tree.js'

export interface ChildOptions {
  /** The program alone: a name on PATH, or a path. No shell reads it. */
  command: string
  args?: readonly string[]
  /** Added to a safe base environment. An undefined value removes a variable. */
  env?: Record<string, string | undefined>
  cwd?: string
  /** Start from the host's whole environment, secrets included, and not from the safe base. */
  inheritEnv?: boolean
}

export interface ChildEvents {
  /** Pieces of stderr, not lines, without terminal controls and with secrets masked. */
  onStderr?(text: string): void
  /** Called once, after the child's last output, with `spawn_failed` or `process_exited`. Also after `close()`. */
  onExit(error: FerruleError): void
}

export interface Child {
  readonly pid: number | undefined
  readonly stdin: Writable
  readonly stdout: Readable
  /** The last few thousand characters that `onStderr` was given. */
  stderrTail(): string
  /** Closes stdin, then sends SIGTERM, then SIGKILL. Resolves when the child and its descendants have ended. */
  close(): Promise<void>
}

const STDIN_GRACE_MS = 1000
const SIGTERM_GRACE_MS = 1500
const DRAIN_MS = 250
const STDERR_IN_MESSAGE = 1000

const ignore = () => {}

/** Starts a process. It never throws: every failure arrives through `onExit`. */
export function startChild(options: ChildOptions, events: ChildEvents): Child {
  const { platform } = process
  const command: Command = { command: options.command, args: options.args ?? [], cwd: options.cwd, env: {}, platform }
  try {
    command.env = childEnvironment(options, process.env, platform)
    const { file, args, verbatim } = planLaunch(command)
    const tag = `${process.pid}-${process.hrtime.bigint().toString(36)}`
    // Loaded here, because a stdio server imports this module too and should not pay for it at start-up.
    const child = process.getBuiltinModule('node:child_process').spawn(file, args, {
      cwd: options.cwd,
      env: { ...command.env, [TREE_VARIABLE]: `${process.env[TREE_VARIABLE] ?? ''} ${tag}`.trim() },
      detached: platform !== 'win32',
      windowsHide: true,
      windowsVerbatimArguments: verbatim,
    })
    if (child.pid === undefined) return failed(command, new Promise((resolve) => child.on('error', resolve)), events)
    return supervise(child, tag, new StderrLog(secretsOf(command.env), (text) => events.onStderr?.(text)), events)
  } catch (error) {
    return failed(command, Promise.resolve(error), events)
  }
}

function failed(command: Command, cause: Promise<unknown>, events: ChildEvents): Child {
  const { Readable, Writable } = process.getBuiltinModule('node:stream')
  const reported = cause.then((error) => events.onExit(explainFailure(command, error)))
  return {
    pid: undefined,
    stdin: new Writable({ write: (_chunk, _encoding, done) => done() }).on('error', ignore),
    stdout: new Readable({ read: ignore }),
    stderrTail: () => '',
    close: () => reported,
  }
}

function supervise(child: ChildProcessWithoutNullStreams, tag: string, log: StderrLog, events: ChildEvents): Child {
  const { stdin, stdout, stderr } = child
  const pid = child.pid as number
  // A broken pipe means that the child is going, and its exit says why.
  for (const emitter of [child, stdin, stdout, stderr]) emitter.on('error', ignore)
  stderr.setEncoding('utf8').on('data', (text: string) => log.push(text))

  const isRunning = () => child.exitCode === null && child.signalCode === null
  const tree = process.platform === 'win32' ? windowsTree(pid, isRunning) : posixTree(pid, tag)
  const release = endWithHost(tree)
  const exited = new Promise((resolve) => child.once('exit', resolve))
  const pipesClosed = new Promise((resolve) => child.once('close', resolve))

  let ending: Promise<void> | undefined
  const endTree = () =>
    (ending ??= (async () => {
      for (const pause of terminate([tree], SIGTERM_GRACE_MS)) await sleep(pause)
      release()
    })())

  const reported = exited.then(async () => {
    const ended = endTree()
    await drain(child, pipesClosed)
    log.end()
    // Not before the descendants have had their time: a closed pipe would kill them in the middle of cleaning up.
    void ended.then(() => {
      stderr.destroy()
      if (stdout.readableLength === 0) stdout.destroy()
    })
    const how = child.signalCode ? `was ended by ${child.signalCode}` : `exited with code ${child.exitCode}`
    const all = log.tail.trim()
    // Half a word could be half a secret, which nothing would recognize.
    const tail = all.length > STDERR_IN_MESSAGE ? all.slice(-STDERR_IN_MESSAGE).replace(/^\S*\s+/, '') : all
    events.onExit(new FerruleError('process_exited', `${how}.${tail && ` Its stderr ended: ${tail}`}`))
  })

  let closing: Promise<void> | undefined
  const close = async () => {
    // Descendants in groups of their own are easiest to find while their parents live.
    if (!ending) tree.scan(listProcesses())
    stdin.end()
    await within(exited, STDIN_GRACE_MS)
    await endTree()
    await within(reported.then(ignore, ignore), 2 * DRAIN_MS)
  }
  return { pid, stdin, stdout, stderrTail: () => log.tail, close: () => (closing ??= close()) }
}

/**
 * Delivers what a child wrote before it exited. A descendant may hold the pipes open, so their end cannot be awaited;
 * but the child's output is already in them, so a poll that finds nothing new has seen it all.
 */
async function drain({ stdout, stderr }: ChildProcessWithoutNullStreams, closed: Promise<unknown>): Promise<void> {
  const received = () => (stdout as Socket).bytesRead + (stderr as Socket).bytesRead
  // What is left is no more than a pipe holds, so a reader that has paused gets it anyway: read() emits 'data'.
  const flush = () => {
    while (stdout.listenerCount('readable') === 0 && stdout.read() !== null);
  }
  const deadline = performance.now() + DRAIN_MS
  flush()
  for (let before = -1, late = false; !late && (before !== received() || stdout.readableLength > 0); flush()) {
    late = performance.now() > deadline
    before = received()
    await within(closed, 5)
    await new Promise(setImmediate)
  }
}
