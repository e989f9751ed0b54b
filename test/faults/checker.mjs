// Reads a history, and knows nothing of how it came about.
//   calls   { token, user, tool, steps, outcomes: ['result' | 'error' | 'abandoned'], seen, mustSucceed }
//   seen    what reached the caller, in order: { kind: 'progress' | 'question' | 'result' | 'error', token, step, user }
//   runs    the token of each run of a tool that is not idempotent
//   strays  what reached a client that has no call or subscription for it

const IDEMPOTENT = ['echo', 'post']

/** Gives `{ rule, detail }` for each violation. */
export function check({ calls, runs, strays }) {
  const violations = strays.map((detail) => ({ rule: 'wrong caller', detail }))
  const counts = new Map()
  for (const token of runs) counts.set(token, (counts.get(token) ?? 0) + 1)
  for (const call of calls) {
    const { token, user, tool, steps = 0, outcomes, seen } = call
    const broke = (rule) => violations.push({ rule, detail: JSON.stringify(call) })
    const succeeded = outcomes.includes('result')
    const answers = seen.filter(({ kind }) => kind === 'result' || kind === 'error')
    if (outcomes.length === 0 || (succeeded && answers[0]?.kind !== 'result')) broke('no outcome')
    if (outcomes.length > 1 || answers.length > 1) broke('two outcomes')
    if (call.mustSucceed && !succeeded) broke('failed')
    if (seen.some((each) => (each.token ?? token) !== token || (each.user ?? user) !== user)) broke('wrong caller')

    const numbers = seen.filter(({ kind }) => kind === 'progress').map(({ step }) => step)
    const questions = seen.filter(({ kind }) => kind === 'question')
    const distinct = [...new Set(numbers)]
    if (distinct.length < numbers.length || questions.length > 1) broke('repeated')
    if (distinct.length < (succeeded ? steps : Math.max(0, ...numbers))) broke('lost')
    const overtaken = answers.length > 0 && !answers.includes(seen.at(-1))
    if (overtaken || distinct.some((step, at) => step < distinct[at - 1])) broke('reordered')

    if (counts.get(token) > 1) broke('ran twice')
    if (succeeded && !IDEMPOTENT.includes(tool) && !counts.has(token)) broke('never ran')
  }
  return violations
}
