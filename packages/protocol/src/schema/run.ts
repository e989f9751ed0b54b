// The state of the validation in progress. Validation is synchronous, so one set of variables serves every schema.
// A value is first checked quietly, which stops at the first fault. Only a failure is run again to collect issues.
import { clip, type Issue, MAX_ISSUES } from './issues.js'

/** The properties or indexes that were evaluated. It exists only beneath `unevaluatedProperties` or `unevaluatedItems`. */
export type Seen = Set<string | number>
export type Check = (value: unknown, seen?: Seen) => boolean

interface Finding extends Issue {
  /** Set when the value is the wrong kind of thing altogether, which rules out its branch of a union. */
  expected?: string
  got?: string
  /** The length of the path to the value that is ruled out. */
  depth?: number
}

const BASE_WORK = 1e6
const WORK_PER_VALUE = 256
const WORK_PER_CHARACTER = 64

let work = 0
/** The instance, until its size has been added to the budget. Most validations end before that is needed. */
let unmeasured: unknown
let findings: Finding[] | undefined
const path: Issue['path'] = []

/** The schema resources that were entered, outermost first, for `$dynamicRef`. */
export const scope: string[] = []

function allowance(value: unknown): number {
  let total = WORK_PER_VALUE
  if (typeof value === 'string') total += value.length * WORK_PER_CHARACTER
  else if (Array.isArray(value)) for (const item of value) total += allowance(item)
  else if (typeof value === 'object') for (const key in value) total += allowance(key) + allowance(value[key as never])
  return total
}

function refill(): void {
  if (unmeasured !== undefined) work += allowance(unmeasured)
  unmeasured = undefined
  if (work < 0) throw new RangeError()
}

export function spend(steps: number): void {
  work -= steps
  if (work < 0) refill()
}

/** Whether failures are being described, and so whether to go on after one. */
export const explaining = (): boolean => findings !== undefined && findings.length < MAX_ISSUES

export function fail(message: string, key?: string | number, mismatch?: Partial<Finding>): false {
  if (explaining()) {
    spend(20 + path.length)
    findings?.push({ path: key === undefined ? [...path] : [...path, key], message, ...mismatch })
  }
  return false
}

/** Fails a value of the wrong type or constant. */
export const mismatch = (expected: string, got = ''): false =>
  explaining() && fail(`expected ${expected}${got}`, undefined, { expected, got, depth: path.length })

/** Checks a property or an item. The mismatch of a `tag`, a constant property, rules out the object that holds it. */
export function descend(check: Check, value: unknown, key: string | number, tag?: boolean): boolean {
  if (!findings) return check(value)
  const count = findings.length
  path.push(key)
  const valid = check(value)
  path.pop()
  const first = findings[count]
  if (tag && first?.expected) first.depth = path.length
  return valid
}

/** Runs a check that may fail without consequence. Its findings go to `into`, if anywhere. */
export function attempt(check: Check, value: unknown, seen?: Seen, into?: Finding[]): boolean {
  const outer = findings
  const own: Seen | undefined = seen && new Set()
  findings = into
  const valid = check(value, own)
  findings = outer
  if (valid && own) {
    spend(own.size)
    for (const key of own) seen?.add(key)
  }
  return valid
}

/** `anyOf`, or with `one`, `oneOf`. A failure is described by the branch that the value was most likely meant for. */
export const union =
  (branches: Check[], one: boolean): Check =>
  (value, seen) => {
    const failures: Finding[][] | undefined = findings && []
    let matches = 0
    for (const branch of branches) {
      const found: Finding[] | undefined = failures && []
      if (attempt(branch, value, seen, found)) {
        if (!one && !seen) return true
        matches++
      } else failures?.push(found as Finding[])
    }
    if (matches) return !one || matches < 2 || fail('must match exactly one alternative, but matches several')
    if (!failures) return false
    const near = failures.filter((found) => found[0]?.depth !== path.length).sort((a, b) => a.length - b.length)
    if (near[1]) fail(`must match one of ${branches.length} alternatives; the closest fails as follows`)
    if (near[0]) findings?.push(...near[0])
    else {
      const firsts = failures.map((found) => found[0] as Finding).sort((a, b) => b.path.length - a.path.length)
      const first = firsts[0] as Finding
      const alike = firsts.filter((other) => other.path[path.length] === first.path[path.length])
      const expected = clip([...new Set(alike.map((other) => other.expected))].join(' or '))
      findings?.push({ ...first, expected, message: `expected ${expected}${first.got}` })
    }
    return false
  }

function pass(check: Check, value: unknown, into?: Finding[]): boolean {
  work = BASE_WORK
  unmeasured = value
  findings = into
  return check(value)
}

export function run(check: Check, value: unknown): Issue[] | undefined {
  let found: Finding[] | undefined
  try {
    if (pass(check, value)) return
    found = []
    pass(check, value, found)
  } catch (error) {
    path.length = scope.length = 0
    // The budget or the stack ran out. Firefox calls the second an InternalError.
    if (!/^(Range|Internal)Error/.test(`${error}`)) throw error
    const message = found ? 'does not match the schema' : 'takes too much work to validate: simplify it or its schema'
    if (!found?.length) return [{ path: [], message }]
  } finally {
    unmeasured = findings = undefined
  }
  return found.slice(0, MAX_ISSUES).map(({ path, message }) => ({ path, message }))
}
