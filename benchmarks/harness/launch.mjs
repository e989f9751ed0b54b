import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

export const directory = fileURLToPath(new URL('..', import.meta.url))

/** The line of a crash report that says what went wrong. */
const causeIn = (stderr) => /^.*?\w*Error\b(?: \[\w+\])?: .*$/m.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1)

/**
 * Starts `node ...args` and adds its ending to `scope`. `output` keeps its stdout for the caller to read.
 * `died` rejects, with the cause, when the process ends.
 */
export function launch(scope, args, { probe = true, output = false } = {}) {
  const child = spawn(process.execPath, probe ? ['--require', './harness/probe.cjs', ...args] : args, {
    cwd: directory,
    stdio: ['pipe', output ? 'pipe' : 'ignore', 'pipe', ...(probe ? ['ipc'] : [])],
  })
  let stderr = ''
  child.stderr.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-8192)
  })
  // A broken pipe means that the process has gone, which `died` reports with the better reason.
  child.stdin.on('error', () => {})
  const closed = once(child, 'close')
  const died = closed.then(([code, signal]) => {
    throw new Error(`exited with ${signal ?? code}: ${causeIn(stderr)}`)
  })
  died.catch(() => {})

  function next(type) {
    const message = new Promise((resolve) => {
      child.on('message', function listener(message) {
        if (message.type !== type) return
        child.off('message', listener)
        resolve(message.value)
      })
    })
    return Promise.race([message, died])
  }

  function ask(type, value) {
    child.send({ type, value }, () => {})
    return next(type)
  }

  async function stop() {
    child.stdin.end()
    if (probe) child.kill()
    const timer = setTimeout(() => {
      child.kill('SIGKILL')
      child.stderr.destroy()
    }, 2000)
    await closed
    clearTimeout(timer)
  }

  scope.push(stop)
  return { child, died, next, ask, stop }
}
