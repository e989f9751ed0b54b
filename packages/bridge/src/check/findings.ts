import { excerpt, type Revision, type TransportKind } from '@ferrule/protocol'
import type { Secrets } from '../secrets.js'
import { basisOf, LEVELS, type Level, RULES, type RuleId } from './rules.js'

export interface Finding {
  rule: RuleId
  level: Level
  message: string
  /** Those in which it was seen, newest first. The link and the exchange are the first one's. */
  revisions: Revision[]
  specification: string
  /** Lines that begin with > were sent, and with < received. */
  exchange: string[]
  fix: string
}

export interface Report {
  server: string
  transport?: TransportKind
  /** The rules that were put to the test, for each revision that the server offers. */
  tested: Partial<Record<Revision, RuleId[]>>
  findings: Finding[]
  /** What was left out, and why. */
  notes: string[]
  /** Why the check could not be finished. */
  error?: string
}

/** One rule, put to the test. It was broken if there is a `message`. */
export interface Verdict {
  rule: RuleId
  revision: Revision
  message?: string
  lines: readonly string[]
  /** The feature's page in the specification, for a rule that several share. */
  page?: string
}

const MAX_PER_RULE = 20
const MAX_NOTES = 50
const MAX_LINE = 600

/** Gathers one server's report. All text passes through `clean` on its way in. */
export class Findings {
  readonly #tested = new Map<Revision, Set<RuleId>>()
  readonly #found = new Map<string, Finding>()
  readonly #notes = new Set<string>()

  constructor(
    readonly secrets: Secrets,
    private readonly ignored: readonly string[],
  ) {}

  clean(text: string, length = MAX_LINE): string {
    return excerpt(this.secrets.mask(text.length > 8 * length ? `${text.slice(0, 8 * length)}…` : text), length)
  }

  offer(revision: Revision): void {
    if (!this.#tested.has(revision)) this.#tested.set(revision, new Set())
  }

  note(text: string): void {
    if (this.#notes.size < MAX_NOTES) this.#notes.add(this.clean(text))
  }

  add({ rule, revision, message: text, lines, page }: Verdict): void {
    const basis = basisOf(rule, revision, page)
    if (!basis || this.ignored.includes(rule)) return
    this.#tested.get(revision)?.add(rule)
    if (text === undefined) return
    const { level, link } = basis
    const message = this.clean(text)
    const key = `${rule} ${level} ${message}`
    const known = this.#found.get(key)
    if (known?.revisions.includes(revision)) return
    if (
      !known &&
      [...this.#found.values()].filter((other) => other.rule === rule && other.level === level).length >= MAX_PER_RULE
    ) {
      this.note(`Only the first ${MAX_PER_RULE} findings of ${rule} are shown`)
      return
    }
    const revisions = [...(known?.revisions ?? []), revision].sort().reverse()
    const exchange = lines.map((line) => this.clean(line))
    const fresh = { rule, level, message, revisions, specification: link, exchange, fix: RULES[rule][0] }
    this.#found.set(key, known && revisions[0] !== revision ? { ...known, revisions } : fresh)
  }

  summary(): Pick<Report, 'tested' | 'findings' | 'notes'> {
    return {
      tested: Object.fromEntries(
        [...this.#tested]
          .sort(([a], [b]) => b.localeCompare(a))
          .map(([revision, rules]) => [revision, [...rules].sort()]),
      ),
      findings: [...this.#found.values()].sort(
        (a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.rule.localeCompare(b.rule),
      ),
      notes: [...this.#notes],
    }
  }
}
