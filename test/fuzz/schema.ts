// The validator against Ajv, and its pattern engine against RegExp.
import { compileSchema } from '@ferrule/protocol/schema'
import Ajv from 'ajv'
import Ajv2020 from 'ajv/dist/2020.js'
import { holds, mutateText, type Random, type Target } from './engine.js'

const ATOMS = [
  ...'aab1 .é😀^$',
  ...String.raw`\d \w \W \s \b \B [ab] [^a] [a-c1] [] [^] [\]] [\b] \. \n \x61 \u0061 \u{61} \ud83d\ude00 \ud83d \p{L} \P{Ll} \cJ \0 \- \_ [\w-.]`.split(
    ' ',
  ),
]
const QUANTIFIERS = ['', '', '', '', ...'* + ? *? +? {2} {0} {1,} {0,2} {2,3}?'.split(' ')]
const GROUPS = ['(', '(', '(?:', '(?=', '(?!', '(?<=', '(?<!', '(?<n>']
const PATTERN_TOKENS = [...ATOMS, ...QUANTIFIERS, ...GROUPS, ...')|[]{},\\-cpuxkB0']
const LETTERS = [...'aaabb1 _-.\néA😀{}\\pu', '\ud83d', '\ude00']

function patternText(random: Random, depth: number): string {
  const piece = () =>
    (depth > 0 && random.oneIn(4)
      ? `${random.pick(GROUPS)}${patternText(random, depth - 1)})`
      : random.pick(ATOMS)
    ).replace(/[^$^]$/u, (last) => last + random.pick(QUANTIFIERS))
  return random.list(4, piece).join('') + (random.oneIn(5) ? `|${piece()}` : '')
}

function compiled(schema: unknown) {
  try {
    return compileSchema(schema as boolean)
  } catch (error) {
    holds((error as { code?: string }).code === 'invalid_schema', `it throws ${(error as Error).name}`)
    return (error as Error).message
  }
}

function native(source: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(source, flags)
  } catch {}
}

function checkPattern(pattern: string, random: Random): string {
  const validate = compiled({ pattern })
  const theirs = native(pattern, 'uy') ?? native(pattern, 'y')
  if (typeof validate === 'string') {
    holds(!theirs || /backreferences|too large|call stack/.test(validate), 'a valid pattern was refused')
    return `refused ${validate.slice(-16)}`
  }
  holds(theirs, 'an invalid pattern was accepted')
  let outcomes = ''
  for (let round = 0; round < 12; round++) {
    // Texts are short, because the oracle backtracks. The older syntax is compared where a character is one unit.
    const letters = [...LETTERS, ...pattern.slice(0, 20)].filter(
      (letter) => theirs.unicode || !/[\ud800-\udfff]/.test(letter),
    )
    const characters = [...random.list(5, () => random.pick(letters)).join('')]
    const text = characters.join('')
    const matches = validate(text) === undefined
    // `\p{L}`, `\u{61}` and surrogate pairs keep their meaning beside an escape that only the older syntax allows.
    if (pattern.length > 60 || (!theirs.unicode && /[\ud800-\udfff]|\\[pu]\{|\\ud[89a-f]/i.test(pattern))) continue
    // V8 also starts a search inside a surrogate pair, which the standard does not. So each start is tried in turn.
    const expected = [...characters, ''].some((_, index) => {
      theirs.lastIndex = characters.slice(0, index).join('').length
      return theirs.test(text)
    })
    holds(matches === expected, `RegExp with${theirs.unicode ? '' : 'out'} the u flag matches otherwise`)
    outcomes += +matches
  }
  return `${outcomes.slice(0, 3)} ${theirs.unicode} ${[...new Set(pattern.match(/\(\?<?[=!]|\\[bB]|[|^$*{]/g))].sort()}`
}

const NAMES = ['a', 'b', 'ab', '1', '']
const TYPES = ['null', 'boolean', 'string', 'array', 'object', 'integer', 'number']
const SCALARS = [null, true, false, 0, 1, 2, 3, 1.5, -3, 1e9, '', 'a', 'ab', '1', '😀😀']

const valueFrom = (random: Random, depth: number): unknown =>
  depth === 0 || random.oneIn(3)
    ? random.pick(SCALARS)
    : random.oneIn(2)
      ? random.list(3, () => valueFrom(random, depth - 1))
      : Object.fromEntries(random.list(3, () => [random.pick(NAMES), valueFrom(random, depth - 1)]))

function keyword(random: Random, depth: number): [string, unknown] {
  const one = () => schemaFrom(random, depth - 1)
  const names = () => [...new Set(random.list(2, () => random.pick(NAMES)))]
  const map = (make: () => unknown) => () => Object.fromEntries(names().map((name) => [name, make()]))
  const kinds: [string, () => unknown][] = [
    ['type', () => (random.oneIn(3) ? [...new Set([random.pick(TYPES), random.pick(TYPES)])] : random.pick(TYPES))],
    ['const', () => valueFrom(random, 1)],
    ['enum', () => [valueFrom(random, 1), ...random.list(1, () => valueFrom(random, 1))]],
    ['minimum maximum exclusiveMinimum exclusiveMaximum multipleOf', () => random.pick([0.5, 1, 2, 3])],
    [
      'minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains',
      () => random.below(3),
    ],
    ['pattern', () => random.pick(['^a', 'b$', '^.{2}$', '\\d'])],
    ['uniqueItems', () => !random.oneIn(4)],
    ['required', names],
    ['dependentRequired dependencies', map(names)],
    ['$ref', () => random.pick(['#', '#/definitions/a', '#/definitions/a'])],
    ['not if then else items additionalItems contains additionalProperties propertyNames', one],
    ['not if then else items unevaluatedProperties unevaluatedItems', one],
    ['allOf anyOf oneOf prefixItems', () => [one(), ...random.list(2, one)]],
    ['properties properties patternProperties dependentSchemas dependencies', map(one)],
  ]
  const [choices, make] = random.pick(depth > 0 && random.oneIn(2) ? kinds.slice(10) : kinds.slice(0, 10))
  return [random.pick(choices.split(' ')), make()]
}

const schemaFrom = (random: Random, depth: number): unknown =>
  random.oneIn(8) ? random.oneIn(2) : Object.fromEntries(random.list(3, () => keyword(random, depth)))

/** Changes one place in the tree: to a new keyword, to a subschema, or to a value that may not belong there. */
function mutateTree(node: any, random: Random): unknown {
  const keys = typeof node === 'object' && node !== null ? Object.keys(node) : []
  if (keys.length > 0 && !random.oneIn(3)) {
    const key = random.pick(keys)
    return Object.assign(Array.isArray(node) ? [...node] : { ...node }, { [key]: mutateTree(node[key], random) })
  }
  if (random.oneIn(4)) return random.oneIn(2) ? valueFrom(random, 2) : schemaFrom(random, 2)
  return Object.fromEntries([...(keys.length > 0 ? Object.entries(node) : []), keyword(random, 2)])
}

const DRAFT7 = 'http://json-schema.org/draft-07/schema#'
let oracles: Record<'true' | 'false', Ajv.default>
let uses = 0

function oracle(draft7: boolean) {
  // An instance keeps all that it has compiled.
  if (uses++ % 5000 === 0) {
    const options = {
      strict: false,
      logger: false,
      allErrors: true,
      ownProperties: true,
      code: { optimize: false },
    } as const
    oracles = { true: new Ajv(options), false: new Ajv2020(options) }
    oracles.false.opts.unevaluated = false
    oracles.false.removeKeyword('dependencies')
  }
  return oracles[`${draft7}`]
}

/** Where Ajv departs from the standard, by its own documentation or by the official test suite. */
const ajvDiffers = (text: string, draft7: boolean) =>
  (draft7 ? /,"\$ref"|"\$ref":"[^"]*",/.test(text) : text.includes('"unevaluated')) ||
  (/"contains"/.test(text) && /"prefixItems"|"items":\[/.test(text)) ||
  // In a loop, an empty array gets the verdict of the array before it.
  /"(?:items|contains|additional\w+|patternProperties)".*"contains"/.test(text) ||
  // Under `not` or `if`, it does not miss a required property whose name is empty.
  (/"(?:not|if|contains)"/.test(text) && /[[,]""[,\]]/.test(text))

function checkSchema(schema: any, random: Random): string {
  const draft7 = random.oneIn(3)
  const root = { ...(draft7 && { $schema: DRAFT7 }), ...schema }
  const text = JSON.stringify(root)
  const ours = compiled(root)
  const ajv = oracle(draft7)
  const wellFormed = ajv.validateSchema(root)
  if (typeof ours === 'string') {
    holds(
      !wellFormed || /refers to itself|points at nothing|another document|[pP]attern|\$ref|definitions/.test(ours),
      'a valid schema was refused',
    )
    return `refused ${ours.replace(/.*": /, '').slice(0, 16)}`
  }
  let theirs: ((value: unknown) => unknown) | undefined
  try {
    if (wellFormed && !ajvDiffers(text, draft7)) theirs = ajv.compile(root)
  } catch {}
  let passed = 0
  for (let round = 0; round < 30; round++) {
    const value = valueFrom(random, 3)
    const before = JSON.stringify(value)
    const issues = ours(value)
    holds(JSON.stringify(value) === before, 'the value was changed')
    holds(!issues || (issues.length > 0 && issues.length <= 10), 'a failure has no issues, or too many')
    holds(!issues?.some(({ message }) => message.includes('undefined')), 'an issue is garbled')
    if (theirs) holds(theirs(value) === !issues, 'Ajv decides otherwise')
    if (!issues) passed++
  }
  return `${Object.keys(root).sort().slice(0, 3)} ${Math.ceil(passed / 10)}`
}

export const schemas: Target<{ pattern?: string; schema?: object }> = {
  // Ajv takes as long to compile one schema as ten patterns take to check.
  generate: (random) =>
    random.oneIn(4)
      ? {
          schema: {
            ...Object.fromEntries([keyword(random, 3), keyword(random, 2)]),
            definitions: { a: schemaFrom(random, 1) },
          },
        }
      : { pattern: patternText(random, 2) },
  mutate: ({ pattern, schema }, other, random) =>
    schema && JSON.stringify(schema).length < 2000
      ? { schema: { ...(mutateTree(schema, random) as object) } }
      : { pattern: mutateText(pattern ?? '', other.pattern ?? '', PATTERN_TOKENS, random) },
  check: ({ pattern = '', schema }, random) => (schema ? checkSchema(schema, random) : checkPattern(pattern, random)),
}
