// `UriTemplate` against an expander written from RFC 6570, and against a RegExp for the templates that have a plain one.
import { UriTemplate } from '../../packages/server/src/uri-template.js'
import { holds, mutateText, type Random, type Target } from './engine.js'
import { same } from './json.js'

const LITERALS = ['a', 'x://', '/', '/', '-', '.', ',', '?', '#', '=', '&', ';', '%20', '%c3%a9', 'é']
const VALUES = [...'aab1/?#&=,.;%+ é😀-', '%41']
const TOKENS = [...LITERALS, ...'{}+*:%', ':2', '{a}', '{+b}', '{/c*}', '{?q}', '%C3', '%2F', '\ud800', '__proto__']
const EXPRESSION = /\{([+#./;?&]?)([^}]*)\}/g

type Values = Record<string, string | string[]>
const escaped = (text: string) => encodeURIComponent(text)

/** Reserved expansion escapes here as the others do, which gives another spelling of the same values. */
const expand = (template: string, values: Values): string =>
  template.replace(EXPRESSION, (_, operator: string, list: string) => {
    const items = list.split(',').flatMap((spec) => {
      const [name = '', limit = Infinity] = spec.replace('*', '').split(':')
      return [Object.hasOwn(values, name) ? values[name]! : []].flat().map((value) => {
        const text = escaped([...value].slice(0, +limit).join(''))
        return operator && ';?&'.includes(operator) ? `${name}=${text}` : text
      })
    })
    const separator = { '': ',', '+': ',', '#': ',', '?': '&' }[operator] ?? operator
    return items.length > 0 ? operator.replace('+', '') + items.join(separator) : ''
  })

function templateText(random: Random): string {
  let count = 0
  const variable = () => `v${count++}${random.pick(['', '', '', '', '*', ':2'])}`
  const expression = () =>
    `{${random.pick(['', '', '', ...'++#./;?&'])}${[variable(), ...random.list(random.below(2), variable)]}}`
  return random.list(6, () => (random.oneIn(2) ? random.pick(LITERALS) : expression())).join('')
}

function valuesFor(template: string, random: Random, pieces: string[]): Values {
  const text = () => [random.pick(pieces), ...random.list(2, () => random.pick(pieces))].join('')
  const specs = [...template.matchAll(EXPRESSION)].flatMap((match) => match[2]!.split(','))
  return Object.fromEntries(
    specs.map((spec) => [spec.split(/[*:]/)[0], spec.endsWith('*') ? [text(), ...random.list(2, text)] : text()]),
  )
}

export const templates: Target<{ template: string; uri: string }> = {
  generate(random) {
    const template = templateText(random)
    return { template, uri: expand(template, valuesFor(template, random, VALUES)) }
  },
  mutate: ({ template, uri }, other, random) =>
    random.oneIn(3)
      ? { template: mutateText(template, other.template, TOKENS, random), uri }
      : { template, uri: mutateText(uri, other.uri, TOKENS, random) },
  check({ template, uri }, random) {
    let compiled: UriTemplate
    try {
      compiled = new UriTemplate(template)
    } catch (error) {
      holds((error as { code?: string }).code === 'invalid_uri_template', `it throws ${(error as Error).name}`)
      return `refused ${(error as Error).message.slice(-12)}`
    }
    const found = compiled.match(uri)
    for (const name of Object.keys(found ?? {})) holds(compiled.variables.includes(name), 'a variable was invented')
    const expressions = [...template.matchAll(EXPRESSION)]
    const specs = expressions.flatMap((match) => match[2]!.split(','))
    const summary = `${expressions.slice(0, 3).map((match) => match[1])} ${Math.min(Object.keys(found ?? {}).length, 4)} ${!found}`
    // A name that appears twice ties two places together, which neither oracle models.
    if (specs.length !== compiled.variables.length) return summary

    if (/^(?:[!$&-z]|\{\+?\w+\})*$/.test(template) && /^[!-$&-~]{0,40}$/.test(uri) && specs.length < 5) {
      const source = template.replace(/\{(\+?)\w+\}|\W/g, (part, plus) =>
        part[0] !== '{' ? `\\${part}` : plus ? '(.+)' : '([^/?#]+)',
      )
      const groups = new RegExp(`^${source}$`).exec(uri)?.slice(1)
      holds(same(groups, found && compiled.variables.map((name) => found[name])), 'a RegExp matches otherwise')
    }
    if (found && !/[;?&:]/.test(expressions.map((match) => match[0]).join(''))) {
      const plain = (text: string) => decodeURIComponent(text)
      holds(plain(expand(template, found)) === plain(uri), 'the values do not expand to the URI')
    }
    // Where a value is cut to a prefix, matching takes no second choice, so only the others must match.
    if (!specs.some((spec) => spec.includes(':')) && !/%[89a-f]/i.test(template.replaceAll('%c3%a9', '')))
      holds(compiled.match(expand(template, valuesFor(template, random, VALUES))), 'an expansion does not match')
    return summary
  },
}
