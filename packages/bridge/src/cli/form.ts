import type { ElicitResult, FormQuestion } from '@ferrule/client'
import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { excerpt, type FormValues } from '@ferrule/protocol'
import { compileSchema, describeIssues } from '@ferrule/protocol/schema'
import { type Choice, choicesOf } from '../choices.js'
import { type AskLine, choose } from './questions.js'
import { report } from './terminal.js'

/** A day that the calendar lacks, such as 30 February, comes back as another. */
const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text)

const FORMATS = new Map<unknown, [hint: string, test: (text: string) => boolean]>([
  ['email', ['an email address', (text) => /^[^\s@]+@[^\s@]+$/.test(text)]],
  ['uri', ['a URL', (text) => URL.canParse(text)]],
  ['date', ['YYYY-MM-DD', isDate]],
  [
    'date-time',
    [
      'YYYY-MM-DDThh:mm:ssZ',
      (text) =>
        isDate(text.slice(0, 10)) &&
        /^.{10}T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(text) &&
        !Number.isNaN(Date.parse(text)),
    ],
  ],
])

/** A number that is shown beside a choice means that choice, even if it is also another's value. */
const pick = (choices: Choice[], text: string): unknown =>
  (
    (/^\d+$/.test(text) ? choices[Number(text) - 1] : undefined) ??
    choices.find(({ value }) => String(value) === text) ??
    choices.find(({ title }) => title.toLowerCase() === text.toLowerCase())
  )?.value

/** What to type, and how to read it. `parse` gives undefined for anything else. */
function syntaxOf(field: JsonObject, choices: Choice[]): { hint?: string; parse(line: string): unknown } {
  const { type } = field
  const one = (line: string) => (choices.length > 0 ? pick(choices, line.trim()) : line.trim())
  const range = `1-${choices.length}`
  if (type === 'array') {
    const parse = (line: string) => {
      const values = line.trim() === '-' ? [] : line.split(',').map(one)
      return values.includes(undefined) ? undefined : [...new Set(values)]
    }
    return { hint: `${choices.length > 0 ? `any of ${range}` : 'a list'} with commas, or - for none`, parse }
  }
  if (choices.length > 0) return { hint: `one of ${range}`, parse: one }
  if (type === 'boolean')
    return {
      hint: 'y or n',
      parse: (line) => (/^\s*(y|yes|true|n|no|false)\s*$/i.test(line) ? /^\s*[yt]/i.test(line) : undefined),
    }
  if (type === 'number' || type === 'integer')
    return {
      hint: type === 'number' ? 'a number' : 'a whole number',
      parse: (line) => (line.trim() && Number.isFinite(Number(line)) ? Number(line) : undefined),
    }
  const [hint, test] = FORMATS.get(field.format) ?? []
  return { hint, parse: (line) => (!test ? line : test(line.trim()) ? line.trim() : undefined) }
}

function show(value: unknown, choices: Choice[]): string {
  if (Array.isArray(value)) return value.map((each) => show(each, choices)).join(', ') || 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return choices.find((choice) => choice.value === value)?.title ?? excerpt(String(value), 2000)
}

async function askField(
  ask: AskLine,
  label: string,
  field: JsonObject,
  required: boolean,
  usual: unknown,
): Promise<unknown> {
  const choices = choicesOf(field)
  const { hint, parse } = syntaxOf(field, choices)
  const check = compileSchema(field)
  report(
    `\n${label}${required ? '' : ' (optional)'}${field.description ? `: ${excerpt(String(field.description), 2000)}` : ''}`,
  )
  for (const [at, { title }] of choices.entries()) report(`  ${at + 1}) ${title}`)
  for (;;) {
    const line = await ask(`  ${hint ? `${hint} ` : ''}${usual === undefined ? '' : `[${show(usual, choices)}] `}> `)
    if (line === '' && (usual !== undefined || !required)) return usual
    const value = line === '' ? undefined : parse(line)
    const issues = value === undefined ? undefined : check(value)
    if (value !== undefined && !issues) return value
    report(
      `  ${issues ? `That does not fit: ${describeIssues(issues)}` : line ? `Enter ${hint}` : 'This one is required'}`,
    )
  }
}

/** Asks for each field, then lets the person review and change the answers before they are sent. */
export async function fillForm(ask: AskLine, { requestedSchema }: FormQuestion): Promise<ElicitResult> {
  const fields = Object.entries(requestedSchema?.properties ?? {}).map(([name, schema]) => {
    const field = isObject(schema) ? schema : {}
    const required = Array.isArray(requestedSchema.required) && requestedSchema.required.includes(name)
    return { name, field, required, label: excerpt(String(field.title ?? name)), value: field.default as unknown }
  })
  const first = await (fields.length > 0
    ? choose(ask, 'Answer? Ctrl-D cancels at any time. [Y/n] ', ['yes', 'no'], 'yes')
    : choose(ask, 'Accept? [y/n] ', ['yes', 'no']))
  let next: string = first === 'yes' && fields.length > 0 ? 'edit' : first
  while (next === 'edit') {
    for (const each of fields) each.value = await askField(ask, each.label, each.field, each.required, each.value)
    const rows = fields.map(
      ({ label, field, value }) => `  ${label}: ${value === undefined ? '(left out)' : show(value, choicesOf(field))}`,
    )
    report(`\nYour answers:\n${rows.join('\n')}`)
    next = await choose(ask, 'Send them? [Y/n/edit] ', ['yes', 'no', 'edit'], 'yes')
  }
  if (next === 'no') return { action: 'decline' }
  return { action: 'accept', content: Object.fromEntries(fields.map(({ name, value }) => [name, value])) as FormValues }
}
