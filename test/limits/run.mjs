// node test/limits/run.mjs [--short] [GROUP...] [--only TEXT]
// Runs each case under a cap on heap, memory and CPU time. In full, each has a process of its own.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { cleanUp, commands, cpuMs, FULL, MIB } from './support.mjs'

const REFUSING = { heapMiB: 256, rssMiB: 768, cpuSeconds: FULL ? 20 : 10, seconds: FULL ? 300 : 25 }
const MEASURING = { heapMiB: 1024, rssMiB: 2048, cpuSeconds: Infinity, seconds: FULL ? 3600 : 100 }
const GROUPS = {
  server: REFUSING,
  client: REFUSING,
  hosts: REFUSING,
  console: REFUSING,
  commands: REFUSING,
  cluster: { ...REFUSING, heapMiB: 512 },
  growth: MEASURING,
  heap: MEASURING,
}

const options = { short: { type: 'boolean' }, only: { type: 'string', default: '' }, inside: { type: 'boolean' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
if (positionals.some((group) => !GROUPS[group])) {
  console.error(`Usage: run.mjs [--short] [--only TEXT] [${Object.keys(GROUPS).join('|')}]...`)
  process.exit(2)
}

async function runCase(name, run, caps) {
  const watchdog = setTimeout(() => {
    console.log(`FAILED ${name}: no end within ${caps.seconds} s`)
    process.exit(1)
  }, caps.seconds * 1000)
  const start = cpuMs()
  commands.length = 0
  try {
    const told = await run().finally(cleanUp)
    const cpu =
      commands.reduce((sum, used) => sum + (used.userCPUTime + used.systemCPUTime) / 1000, cpuMs() - start) / 1000
    const rss = Math.round(
      (Math.max(...[process.resourceUsage(), ...commands].map(({ maxRSS }) => maxRSS)) * 1024) / MIB,
    )
    const spent = `${cpu.toFixed(2)} CPU s, peak ${rss} MiB`
    if (cpu > caps.cpuSeconds || rss > caps.rssMiB) throw new Error(`It passed a cap: ${spent}`)
    console.log(`ok     ${name}: ${typeof told === 'string' ? told : spent}`)
  } catch (error) {
    console.log(`FAILED ${name}: ${error.stack.slice(0, 1500)}`)
    process.exitCode = 1
  }
  clearTimeout(watchdog)
}

let count = 0
for (const group of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
  const { cases } = await import(`./${group}.mjs`)
  const names = Object.keys(cases).filter((name) =>
    FULL && values.inside ? name === values.only : name.includes(values.only),
  )
  count += names.length
  if (values.inside) for (const name of names) await runCase(name, cases[name], GROUPS[group])
  else if (names.length > 0)
    for (const only of FULL ? names : [values.only]) {
      const node = ['--expose-gc', `--max-old-space-size=${GROUPS[group].heapMiB}`, fileURLToPath(import.meta.url)]
      const args = [...node, group, '--inside', '--only', only, ...(FULL ? [] : ['--short'])]
      const { status, signal } = spawnSync(process.execPath, args, { stdio: 'inherit' })
      if (signal) console.log(`FAILED ${only || group}: ended by ${signal}, as when the heap is full`)
      if (status !== 0) process.exitCode = 1
    }
}
if (count === 0) console.error(`No case has "${values.only}" in its name`)
process.exit(count === 0 ? 2 : process.exitCode)
