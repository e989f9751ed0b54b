import { type Tree, terminate } from './child-tree.js'

const EXIT_GRACE_MS = 200
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const host: NodeJS.EventEmitter = process
const trees = new Set<Tree>()

function endAll(): void {
  const clock = new Int32Array(new SharedArrayBuffer(4))
  for (const pause of terminate([...trees], EXIT_GRACE_MS)) Atomics.wait(clock, 0, 0, pause)
}

/**
 * A signal with no handler ends the host without an `exit` event, and a terminal's Ctrl-C does not reach children in
 * sessions of their own. So end them here, then let the signal take its course. A host with a handler decides for
 * itself. This listener runs first and steps aside, because some handlers act only when they are the last one left.
 */
function onSignal(signal: NodeJS.Signals): void {
  const alone = host.listenerCount(signal) === 1
  if (alone) endAll()
  host.off(signal, onSignal)
  if (alone) return void process.kill(process.pid, signal)
  // Step back in the moment the last handler leaves: with none, the next signal would end the host at once.
  const stepBack = () => host.listenerCount(signal) === 0 && listen()
  host.prependListener('removeListener', stepBack)
  process.nextTick(() => {
    host.off('removeListener', stepBack)
    listen()
  })
}

/** Keeps the hooks in place for just as long as there are trees. */
function listen(): void {
  // On Windows, children share the console and get its Ctrl-C themselves.
  for (const event of ['exit', ...(process.platform === 'win32' ? [] : SIGNALS)]) {
    const listener = event === 'exit' ? endAll : onSignal
    if (trees.size === 0) host.off(event, listener)
    else if (!host.listeners(event).includes(listener)) host.prependListener(event, listener)
  }
}

/** Ends the tree if this process ends first. Returns the function that calls this off. */
export function endWithHost(tree: Tree): () => void {
  trees.add(tree)
  listen()
  return () => {
    trees.delete(tree)
    listen()
  }
}
