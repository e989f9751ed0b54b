const WINDOW_MS = 1000
const MAX_CHARACTERS = 64 * 1024
/** Each line costs a write, however short it is. */
const LINE_COST = 64

/** Writing a log can block the process, so one server's flood of text must not become the bridge's. */
export function budgeted(log: (text: string) => void): (text: string) => void {
  let windowEnd = 0
  let left = 0
  return (text) => {
    const now = performance.now()
    if (now >= windowEnd) {
      windowEnd = now + WINDOW_MS
      left = MAX_CHARACTERS
    }
    for (const line of left > 0 ? text.split('\n') : []) {
      log(line.slice(0, left))
      left -= line.length + LINE_COST
      if (left <= 0) return log("The rest of this second's output is left out")
    }
  }
}
