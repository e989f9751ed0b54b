import { report, showStatus } from './terminal.js'

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }

/**
 * Runs a command to its exit code. A first signal aborts `stop`, so that calls are cancelled and servers closed in order.
 * A second exits at once, which ends any process that is left.
 */
export async function interruptible(work: (stop: AbortController) => Promise<number>): Promise<number> {
  const stop = new AbortController()
  let interrupted: number | undefined
  for (const [name, code] of Object.entries(EXIT_CODES)) {
    process.on(name, () => {
      if (interrupted) process.exit(code)
      interrupted = code
      showStatus('')
      report('Cancelled')
      stop.abort()
    })
  }
  try {
    const code = await work(stop)
    return interrupted ?? code
  } catch (error) {
    if (interrupted) return interrupted
    throw stop.signal.aborted ? stop.signal.reason : error
  } finally {
    showStatus('')
  }
}
