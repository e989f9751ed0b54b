// node test/fuzz/run.mjs [--seconds 600] [--seed 1] [TARGET...]
import { mkdirSync, rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { isMainThread, Worker, workerData } from 'node:worker_threads'

const NAMES = ['decode', 'lines', 'sse', 'splice', 'template', 'schema']

if (isMainThread) {
  const options = { seconds: { type: 'string', default: '600' }, seed: { type: 'string', default: '1' } }
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const [seconds, seed] = [Number(values.seconds), Number(values.seed)]
  if (!(seconds > 0) || !Number.isInteger(seed) || positionals.some((name) => !NAMES.includes(name))) {
    console.error(`Usage: run.mjs [--seconds N] [--seed N] [${NAMES.join('|')}]...`)
    process.exit(2)
  }
  // Some of the parsers are not exported, so the targets are bundled with their sources.
  const bundle = new URL(`../tmp/fuzz-${process.pid}.mjs`, import.meta.url)
  mkdirSync(new URL('.', bundle), { recursive: true })
  process.on('exit', () => rmSync(bundle, { force: true }))
  const entryPoints = [fileURLToPath(new URL('targets.ts', import.meta.url))]
  const { build } = await import('esbuild')
  await build({ entryPoints, outfile: fileURLToPath(bundle), bundle: true, format: 'esm', platform: 'node' })

  for (const name of positionals.length > 0 ? positionals : NAMES) {
    // A thread can be stopped in the middle of an input that never ends.
    const worker = new Worker(new URL(import.meta.url), {
      workerData: { bundle: bundle.href, name, seconds, seed },
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    })
    const watchdog = setTimeout(() => worker.terminate(), (seconds + 60) * 1000)
    const code = await new Promise((resolve) => worker.on('error', console.error).on('exit', resolve))
    clearTimeout(watchdog)
    if (code === 0) continue
    console.log(`${name}: FAILED with seed ${seed}${code === 3 ? '' : ': it hung, or ran out of memory'}`)
    process.exitCode = 1
  }
} else {
  const { writeSync } = await import('node:fs')
  const { bundle, name, seconds, seed } = workerData
  const { fuzz, targets } = await import(bundle)
  // A busy thread's console would print nothing until the end.
  const say = (text) => writeSync(1, `${name}: ${text}\n`)
  const report = fuzz(targets[name], { seconds, seed, onFinding: (finding) => say(JSON.stringify(finding)) })
  const { executions, cpuSeconds, behaviours, findings } = report
  say(`${executions} executions, ${cpuSeconds} CPU seconds, ${behaviours} behaviours, ${findings.length} findings`)
  if (findings.length > 0) process.exitCode = 3
}
