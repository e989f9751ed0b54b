import { writeFileSync } from 'node:fs'

const reasonFor = (error) => error.message.replace(/\s+/g, ' ').slice(0, 300)

/** Runs one step of a contestant that has not failed yet. An error or a hang becomes its failure. */
async function attempt(entry, ms, step) {
  if (entry.failed) return
  let timer
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${Math.round(ms / 1000)} s`)), ms)
  })
  try {
    await Promise.race([step(), late])
  } catch (error) {
    entry.failed = reasonFor(error)
  }
  clearTimeout(timer)
}

/** Starts and warms a row's contestants, then gives them turns. Returns `{ name, samples, failed?, profile? }` for each. */
export async function measure(row, options) {
  const names = Object.keys(row.contestants).filter(
    (name) => name === 'ferrule' || (options.peers?.includes(name) ?? true),
  )
  const entries = names.map((name) => ({ name, samples: [] }))
  // A size row may have to build the type declarations first.
  const patience = (row.target.atMost ? 600_000 : 30_000) + 5 * (options.warmup + options.duration)
  const running = new Map()
  const scope = []
  try {
    for (const entry of entries) {
      await attempt(entry, patience, async () => running.set(entry, await row.contestants[entry.name](scope, options)))
    }
    const [ferrule] = entries
    const { measured, profileTo } = (options.profile && running.get(ferrule)) || {}
    if (measured) await attempt(ferrule, patience, () => measured.ask('startProfile'))
    for (let round = 0; round < (row.rounds ?? options.rounds); round++) {
      // The order rotates, so that nobody always follows the same neighbour.
      for (let turn = 0; turn < entries.length; turn++) {
        const entry = entries[(round + turn) % entries.length]
        await attempt(entry, patience, async () => entry.samples.push(await running.get(entry).round()))
      }
    }
    if (measured || profileTo) {
      await attempt(ferrule, patience, async () => {
        const file = `${row.id}.cpuprofile`
        if (measured) writeFileSync(file, JSON.stringify(await measured.ask('stopProfile')))
        else await profileTo(process.cwd(), file)
        ferrule.profile = file
      })
    }
  } finally {
    for (const end of scope.reverse()) await end()
  }
  return entries
}
