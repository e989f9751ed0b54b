// A report for people, and as JUnit XML.
import type { Revision } from '@ferrule/protocol'
import { count, indent } from '../cli/output.js'
import type { Finding, Report } from './findings.js'
import { LEVELS, type Level } from './rules.js'

export const fails = ({ level }: Finding, threshold: Level): boolean =>
  LEVELS.indexOf(level) <= LEVELS.indexOf(threshold)

const remedyOf = ({ revisions, fix, specification }: Finding): string =>
  `Fix:  ${fix}\nSpec: ${specification}\nIn:   ${revisions.join(', ')}`

/** Neighbours with one remedy share it. */
function describe(findings: Finding[]): string {
  const blocks = findings.map((finding, at) => {
    const { level, message, rule, exchange } = finding
    const next = findings[at + 1]
    const remedy = next && remedyOf(next) === remedyOf(finding) ? [] : [remedyOf(finding), '']
    return `${level.padEnd(6)}  ${message} [${rule}]\n${indent([...exchange, ...remedy].join('\n'), ' '.repeat(8))}`
  })
  return blocks.join('\n').trimEnd()
}

export function forPeople({ server, transport, tested, findings, notes, error }: Report): string {
  const revisions = Object.keys(tested)
  const rules = new Set(Object.values(tested).flat())
  const tally = LEVELS.map((level) => `${findings.filter((finding) => finding.level === level).length} ${level}`)
  const broken = new Set(findings.map(({ rule }) => rule))
  const passed = [...rules].filter((rule) => !broken.has(rule)).length
  return [
    transport ? `${server}, over ${transport}, in ${revisions.join(', ')}` : server,
    describe(findings),
    notes.map((note) => `Note: ${note}`).join('\n'),
    transport && `${passed} of ${count(rules.size, 'rule')} passed. Findings: ${tally.join(', ')}`,
    error && `The check did not finish. ${error}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** XML has no way to write most controls, a lone surrogate or a noncharacter. */
const xml = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`)

function suite(name: string, cases: [name: string, body: string][]): string {
  const having = (tag: string) => cases.filter(([, body]) => body.startsWith(`<${tag}`)).length
  const rows = cases.map(
    ([rule, body]) => `    <testcase classname="${xml(name)}" name="${rule}"${body ? `>${body}</testcase>` : '/>'}\n`,
  )
  return `  <testsuite name="${xml(name)}" tests="${cases.length}" failures="${having('failure')}" errors="${having('error')}">\n${rows.join('')}  </testsuite>\n`
}

/** A suite for each server and revision, and a case for each rule. A finding under the threshold is only output. */
export function asJUnit(reports: Report[], threshold: Level): string {
  const suites = reports.flatMap(({ server, tested, findings, error }) => {
    const revisions = new Set([
      ...(Object.keys(tested) as Revision[]),
      ...findings.flatMap(({ revisions }) => revisions),
    ])
    const checked = [...revisions].map((revision) => {
      const seen = findings.filter(({ revisions }) => revisions.includes(revision))
      const cases = [...new Set([...(tested[revision] ?? []), ...seen.map(({ rule }) => rule)])].map(
        (rule): [string, string] => {
          const found = seen.filter((finding) => finding.rule === rule)
          const text = xml(describe(found))
          const failure = found.find((finding) => fails(finding, threshold))
          return [
            rule,
            failure
              ? `<failure type="${failure.level}" message="${xml(failure.message)}">${text}</failure>`
              : text && `<system-out>${text}</system-out>`,
          ]
        },
      )
      return suite(`${server} ${revision}`, cases)
    })
    return error ? [...checked, suite(server, [['check', `<error message="${xml(error)}"/>`]])] : checked
  })
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="ferrule check">\n${suites.join('')}</testsuites>`
}
