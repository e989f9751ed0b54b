// The scanner against JSON.parse, and verbatim writing against the same edits made to a copy that keeps its digits.
import { exceedsDepth, members } from '../../packages/jsonrpc/src/scan.js'
import { composed, detach, stringify, stringifyMember, withSource } from '../../packages/jsonrpc/src/verbatim.js'
import { holds, type Random, type Target } from './engine.js'
import { depthOf, jsonText, messageText, mutateJson, parsed, parseExactly, same } from './json.js'

type Twins = [value: any, exact: any]
const isContainer = (value: unknown) => typeof value === 'object' && value !== null

/** Makes one change to both twins, by copying, as middleware does. */
function edit([value, exact]: Twins, random: Random, steps: string[]): Twins {
  const keys = Object.keys(value)
  const key = random.pick([...keys, ...keys, Array.isArray(value) ? `${keys.length}` : 'added'])
  const put = (into: any, item: unknown) =>
    Array.isArray(into) ? into.toSpliced(+key, 1, item) : { ...into, [key]: item }
  if (isContainer(value[key]) && !random.oneIn(3)) {
    steps.push(Array.isArray(value[key]) ? '[' : '{')
    const inner = edit([value[key], exact[key]], random, steps)
    return [put(value, inner[0]), put(exact, inner[1])]
  }
  // What moves is found by identity, so a filter comes before any other change, and only to a list of containers.
  if (
    Array.isArray(value) &&
    value.every(isContainer) &&
    steps.every((step) => '[{'.includes(step)) &&
    random.oneIn(2)
  ) {
    steps.push('filter')
    return [value.toSpliced(+key, 1), exact.toSpliced(+key, 1)]
  }
  if (!Array.isArray(value) && random.oneIn(3)) {
    steps.push('drop')
    const [{ [key]: _value, ...rest }, { [key]: _exact, ...exactRest }] = [value, exact]
    return [rest, exactRest]
  }
  steps.push('set')
  const item = random.pick(['new\n"', true, null, [], { new: 'x' }, ['y']])
  return [put(value, item), put(exact, item)]
}

export const splicing: Target<string> = {
  generate: (random) => (random.oneIn(3) ? messageText(random) : jsonText(random, 4, 3 + random.below(3))),
  mutate: mutateJson,
  check(text, random) {
    const parts = members(text)
    const maxDepth = 1 + random.below(6)
    const tooDeep = exceedsDepth(text, maxDepth)
    const value = parsed(text)?.value
    if (!isContainer(value)) return `not JSON ${Math.min(parts.size, 3)} ${tooDeep}`
    const depth = depthOf(text)
    holds(tooDeep === depth > maxDepth, 'the depth is misjudged')
    if (depth > 256) return 'too deep'
    const exact = parseExactly(text)
    holds(parts.size === Object.keys(value).length, 'a member was lost or invented')
    for (const [key, part] of parts) holds(same(parseExactly(part), exact[key]), 'a member has the wrong text')

    const check = (written: string, expected: unknown, problem: string) => {
      holds(parsed(written) && !/[\r\n]/.test(written), 'the value is not written as one line of JSON')
      holds(same(parseExactly(written), expected), problem)
    }
    check(stringify(withSource(value, text)), exact, 'an unchanged value changed')
    if (Array.isArray(value) || parts.size === 0) return `whole ${depth}`
    const key = random.pick(Object.keys(value))
    check(stringifyMember(value, key), exact[key], 'a member changed')
    if (isContainer(value[key]) && random.oneIn(2))
      check(stringify(composed({ moved: [detach(value, key)] })), { moved: [exact[key]] }, 'a moved member changed')
    const steps: string[] = []
    let twins: Twins = [value, exact]
    for (let edits = 1 + random.below(3); edits > 0 && !steps.includes('filter'); edits--)
      twins = edit(twins, random, steps)
    check(stringify(twins[0]), twins[1], 'an edit changed something else')
    return `${steps.slice(0, 5)} ${depth}`
  },
}
