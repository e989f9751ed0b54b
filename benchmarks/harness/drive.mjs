// The loops that every timed row shares. `work.call(text)` makes one call; `work.read` finds the text in its answer.

// Distinct texts, so that an answer given to the wrong call fails the check.
const texts = Array.from({ length: 1024 }, (_, index) => `hello, world ${String(index).padStart(4, '0')}`)

export const largeText = () => 'abcdefg '.repeat(1024 * 1024)

export const toolText = (result) => (result?.isError ? undefined : result?.content?.[0]?.text)

export function check(answer, found, expected) {
  if (found !== expected) throw new Error(`wrong answer: ${JSON.stringify(answer)?.slice(0, 200)}`)
}

/** Keeps `inFlight` calls open for `ms`, or until `limit` were made. Returns how many were answered. */
export async function load({ call, read }, { inFlight, ms, limit = Number.MAX_SAFE_INTEGER }) {
  const end = performance.now() + ms
  let calls = 0
  let running = true
  async function lane() {
    while (running) {
      const text = texts[calls++ % texts.length]
      // The clock is read once in `inFlight` calls, which keeps its cost out of the cheapest rows.
      if (calls % inFlight === 0 && (calls >= limit || performance.now() > end)) running = false
      const answer = await call(text)
      check(answer, read(answer), text)
    }
  }
  await Promise.all(Array.from({ length: inFlight }, lane))
  return calls
}

/** Makes one call at a time for `ms`, at most 5,000. Returns how long each took, in microseconds. */
export async function timeEach({ call, read, text: fixed }, { ms }) {
  const end = performance.now() + ms
  const times = []
  do {
    const text = fixed ?? texts[times.length % texts.length]
    const start = performance.now()
    const answer = await call(text)
    times.push((performance.now() - start) * 1000)
    check(answer, read(answer), text)
  } while (times.length < 5000 && performance.now() < end)
  return times
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]

export const median = (values) => (percentile(values, 0.5) + values.toSorted((a, b) => a - b)[values.length >> 1]) / 2
