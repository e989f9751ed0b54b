// A mutation fuzzer. An input that makes its target behave in a new way joins the pool that later inputs grow from.

export class Random {
  #state: number
  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1) | 1
  }
  below(bound: number): number {
    let x = this.#state
    x ^= x << 13
    x ^= x >>> 17
    x ^= x << 5
    this.#state = x
    return Math.floor(((x >>> 0) / 2 ** 32) * bound)
  }
  oneIn = (odds: number): boolean => this.below(odds) === 0
  pick = <T>(items: readonly T[]): T => items[this.below(items.length)] as T
  list = <T>(most: number, make: () => T): T[] => Array.from({ length: this.below(most + 1) }, make)
}

export interface Target<Input> {
  /** A fresh input from the grammar. Inputs are JSON values, so that a finding can be printed and replayed. */
  generate(random: Random): Input
  mutate(input: Input, other: Input, random: Random): Input
  /** Throws if an oracle is broken. Otherwise it returns a summary of the behaviour. `random` depends only on the salt. */
  check(input: Input, random: Random): string
}

export interface Finding {
  problem: string
  input: unknown
  salt: number
}

export interface Report {
  executions: number
  cpuSeconds: number
  behaviours: number
  findings: Finding[]
}

const MAX_POOL = 4000
const MAX_TEXT = 6000
const MAX_FINDINGS = 12
/** Inputs are a few kilobytes, so this is a thousand times what any should take. */
const MAX_CPU_MS = 2000

export function holds(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem)
}

/** Edits text at random places, with the tokens of its format and with pieces of `other`. */
export function mutateText(text: string, other: string, tokens: readonly string[], random: Random): string {
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const from = random.below(text.length + 1)
    const to = from + random.pick([0, 0, 1, 1, random.below(8), random.below(text.length)])
    const start = random.below(other.length)
    const insert = random.pick([
      () => '',
      () => random.pick(tokens),
      () => random.pick(tokens),
      () => random.pick(tokens).repeat(random.oneIn(8) ? random.below(1100) : 2),
      () => other.slice(start, start + random.below(60)),
      () => text.slice(from, to).repeat(2),
      () => String.fromCharCode(random.below(random.oneIn(4) ? 256 : 128)),
    ])()
    text = (text.slice(0, from) + insert + text.slice(to)).slice(0, MAX_TEXT)
  }
  return text
}

/** Cuts bytes into chunks, of which some are empty. */
export function chunked(bytes: Uint8Array, random: Random): Uint8Array[] {
  const most = random.pick([2, 4, 16, bytes.length + 2])
  const chunks = []
  for (let at = 0, size = 0; at < bytes.length; at += size) {
    size = random.below(most)
    chunks.push(new Uint8Array(bytes.subarray(at, at + size)))
  }
  return chunks
}

/** Byte streams are held as Latin-1 text, so that a mutation can break their UTF-8. */
export const asBytes = (text: string): string => Buffer.from(text).toString('latin1')

const cpuMs = (): number => {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

function* smaller(value: unknown): Generator<unknown> {
  if (typeof value === 'string') {
    for (let size = value.length; size > 0; size >>= 1)
      for (let at = 0; at < value.length; at += size) yield value.slice(0, at) + value.slice(at + size)
  } else if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value)
    const build = (kept: [string, unknown][]) =>
      Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept)
    for (const [index, [key, item]] of entries.entries()) {
      yield build(entries.toSpliced(index, 1))
      for (const part of smaller(item)) yield build(entries.with(index, [key, part]))
    }
  }
}

function shrink(input: unknown, stillFails: (input: unknown) => boolean): unknown {
  const deadline = performance.now() + 3000
  for (const candidates = { rest: smaller(input) }; performance.now() < deadline;) {
    const { done, value } = candidates.rest.next()
    if (done) break
    if (!stillFails(value)) continue
    input = value
    candidates.rest = smaller(input)
  }
  return input
}

/** The same seed gives the same sequence of inputs. Either bound ends the run. */
export function fuzz<Input>(
  target: Target<Input>,
  { seed = 1, executions: most = Infinity, seconds = Infinity, onFinding = (_: Finding) => {} },
): Report {
  const random = new Random(seed)
  const pool: Input[] = []
  const behaviours = new Set<string>()
  const findings = new Map<string, Finding>()
  const attempt = (input: unknown, salt: number): { behaviour?: string; problem?: string } => {
    try {
      return { behaviour: target.check(input as Input, new Random(salt)) }
    } catch (error) {
      return { problem: String(error).split('\n')[0] }
    }
  }
  const cpuAtStart = cpuMs()
  const deadline = performance.now() + seconds * 1000
  let executions = 0
  for (let now = performance.now(); executions < most && now < deadline; executions++) {
    const fresh = pool.length === 0 || random.oneIn(4)
    const parent = fresh || random.oneIn(3) ? target.generate(random) : random.pick(pool)
    const input = fresh ? parent : target.mutate(parent, random.pick(pool), random)
    const salt = random.below(2 ** 30)
    let { behaviour, problem } = attempt(input, salt)
    const before = now
    now = performance.now()
    // The clock also counts other programs' turns, so a suspect is run again on CPU time.
    if (!problem && now - before > MAX_CPU_MS) {
      const start = cpuMs()
      attempt(input, salt)
      if (cpuMs() - start > MAX_CPU_MS) problem = 'it takes too long'
    }
    if (problem) {
      if (findings.has(problem) || findings.size >= MAX_FINDINGS) continue
      const least = behaviour ? input : shrink(input, (candidate) => attempt(candidate, salt).problem === problem)
      findings.set(problem, { problem, input: least, salt })
      onFinding({ problem, input: least, salt })
    } else if (behaviours.size < 25 * MAX_POOL && !behaviours.has(behaviour as string)) {
      behaviours.add(behaviour as string)
      pool[pool.length < MAX_POOL ? pool.length : random.below(MAX_POOL)] = input
    }
  }
  const cpuSeconds = Math.round(cpuMs() - cpuAtStart) / 1000
  return { executions, cpuSeconds, behaviours: behaviours.size, findings: [...findings.values()] }
}
