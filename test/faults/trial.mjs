// Clients at work against three instances behind nginx, and the faults that can be done to them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { scratch, startCluster } from '../support/services.mjs'
import { CLIENTS } from './clients.mjs'
import { startNetwork } from './network.mjs'

const NODE = fileURLToPath(new URL('node.mjs', import.meta.url))
const CALLS_AT_ONCE = 4
/** A call that takes this long has no outcome. */
const HUNG_MS = 90_000
/** The official clients wait out their timeout for a call whose stream they have given up. */
const ABANDON_MS = 3000

export function seeded(seed) {
  let state = seed
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

export async function until(what, done) {
  for (const deadline = Date.now() + 2 * HUNG_MS; !(await done()); await sleep(10))
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`)
}

function pickCall(random) {
  const draw = random()
  if (draw < 0.005) return { tool: 'charge', steps: 16, padding: 32_000 }
  if (draw < 0.25) return { tool: 'charge', steps: Math.floor(random() * 7) }
  return { tool: draw < 0.33 ? 'confirm' : draw < 0.36 ? 'job' : draw < 0.39 ? 'post' : 'echo' }
}

export async function startTrial(seed, plant = {}) {
  const ledger = join(scratch(), 'ledger')
  const cluster = await startCluster((port, redis, tls) => [NODE, `${port}`, redis, tls, ledger], plant.nginx)
  const { redis, nodes } = cluster
  const network = await startNetwork(cluster.nginx.port, plant.request)
  const records = new Map()
  const strays = []
  const random = seeded(seed)
  const trial = { cluster, network, records, mustSucceed: true }
  let working = false
  let workers = []

  const users = await Promise.all(
    Object.entries(CLIENTS).map(async ([user, open], index) => {
      const context = { url: network.url, user, records, strays }
      return {
        user,
        open: () => open(context),
        face: await open(context),
        retired: [],
        random: seeded(seed + index + 1),
      }
    }),
  )

  async function call(caller, { tool, steps, padding }) {
    const { user, face } = caller
    const token = `${user}.${records.size}`
    const record = { token, user, tool, steps, outcomes: [], seen: [], mustSucceed: trial.mustSucceed }
    records.set(token, record)
    const patience = new AbortController()
    const abandons = !user.startsWith('ferrule') && !record.mustSucceed
    const timer = setTimeout(() => patience.abort(), abandons ? ABANDON_MS : HUNG_MS)
    try {
      const { isError } = await face.call(record, { token, steps, padding }, patience.signal)
      record.outcomes.push(isError ? 'error' : 'result')
    } catch (error) {
      record.error = String(error.message).slice(0, 200)
      if (!patience.signal.aborted) record.outcomes.push('error')
      else if (abandons) record.outcomes.push('abandoned')
      // The official clients leave it to their host to open a new session.
      if (user.startsWith('sdk') && /Session not found/.test(error.message) && caller.face === face) {
        caller.opening ??= caller.open().then((fresh) => {
          caller.retired.push(caller.face)
          caller.face = fresh
        })
        await caller.opening.catch(() => {})
        caller.opening = undefined
      }
      await sleep(50)
    }
    clearTimeout(timer)
    return record.outcomes[0] === 'result'
  }

  const anyNode = () => nodes[Math.floor(random() * nodes.length)]
  const half = () => {
    const own = seeded(random() * 2 ** 31)
    return () => own() < 0.5
  }
  async function restart(service, signal, between) {
    const code = await service.stop(signal)
    if (signal === 'SIGTERM' && code !== 0) throw new Error(`It exited with ${code}: ${service.output}`)
    await between?.()
    await service.start()
  }

  return Object.assign(trial, {
    faults: {
      'cut connections': () => network.cut(half()),
      'stall readers': () => network.stall(half(), 200 + random() * 500),
      'restart a node': (node = anyNode()) => restart(node, 'SIGTERM'),
      'kill a node': () => restart(anyNode(), 'SIGKILL'),
      'restart Redis': () => restart(redis, 'SIGTERM', () => sleep(random() * 400)),
      'kill and empty Redis': () => restart(redis, 'SIGKILL', redis.wipe),
    },
    begin() {
      working = true
      const work = async (caller) => {
        while (working) await call(caller, plant.call ?? pickCall(caller.random))
      }
      workers = users.flatMap((caller) => Array.from({ length: CALLS_AT_ONCE }, () => work(caller)))
    },
    /** Resolves once `count` more calls have begun. */
    calls(count) {
      const goal = records.size + count
      return until(`${count} calls`, () => records.size >= goal)
    },
    async pause() {
      working = false
      await Promise.all(workers)
    },
    /** Resolves once every client can call again, and every subscriber hears of a change. */
    recovered: () =>
      Promise.all(
        users.map(async (caller) => {
          const { updates } = caller.face
          let streak = 0
          await until(`${caller.user} to recover`, async () => {
            streak = (await call(caller, { tool: streak % 2 ? 'post' : 'confirm' })) ? streak + 1 : 0
            return streak >= 12 && (updates === undefined || caller.face.updates > updates)
          })
        }),
      ),
    history: () => ({ calls: [...records.values()], runs: readFileSync(ledger, 'utf8').split('\n'), strays }),
    async stop() {
      working = false
      await Promise.all(users.flatMap(({ face, retired }) => [face, ...retired]).map((face) => face.close()))
      network.close()
      await cluster.stop()
    },
  })
}
