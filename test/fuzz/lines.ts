// `LineDecoder` against a split of the whole input, however the input is cut into chunks.
import { LineDecoder } from '@ferrule/jsonrpc'
import { asBytes, chunked, holds, mutateText, type Target } from './engine.js'
import { JSON_TOKENS, messageText, parsed, same } from './json.js'

const TOKENS = [
  ...JSON_TOKENS,
  '\n',
  '\r\n',
  '\n\n',
  '\xff',
  '\xe2\x82',
  '\0',
  ...[...'\ufeff\u2028\u00a0😀'].map(asBytes),
]

function read(chunks: Uint8Array[], maxMessageBytes: number) {
  const seen: (string | { id: unknown; maybeResponse: boolean })[] = []
  const decoder = new LineDecoder({
    maxMessageBytes,
    onLine: (line) => seen.push(line),
    onOversize: ({ id, maybeResponse }) => seen.push({ id, maybeResponse }),
  })
  for (const chunk of chunks) decoder.push(chunk)
  decoder.end()
  return seen
}

export const framing: Target<string> = {
  generate: (random) =>
    asBytes(
      random
        .list(5, () => messageText(random).replaceAll('\n', ' ') + random.pick(['\n', '\n', '\r\n', '\n \n']))
        .join(''),
    ),
  mutate: (text, other, random) => mutateText(text, other, TOKENS, random),
  check(text, random) {
    const lines = text.split('\n').map((line) => Buffer.from(line, 'latin1'))
    const limit = Math.max(1, random.pick([1e6, random.below(120), random.pick(lines).length - random.below(2)]))
    const bytes = Buffer.from(text, 'latin1')
    const whole = read([bytes], limit)
    holds(same(whole, read(chunked(bytes, random), limit)), 'chunking changes the output')

    const expected = lines.filter((line) => line.length > limit || line.toString().trim() !== '')
    holds(whole.length === expected.length, 'a line was lost or invented')
    for (const [index, line] of expected.entries()) {
      const got = whole[index]!
      const content = line.toString().replace(/^\ufeff|\r$/g, '')
      if (line.length <= limit) {
        holds(got === content, 'a line changed')
        continue
      }
      holds(typeof got === 'object', 'an oversize line came through')
      // Where the id is written once, and the top level fits the outline, the refusal must name it.
      const id =
        line.length < 1000 && content.split(/"(?:i|\\u0069)d"/).length === 2 ? parsed(content)?.value?.id : undefined
      if (typeof id === 'string' || Number.isSafeInteger(id)) holds(got.id === id, 'the refusal names another id')
    }
    return `${whole.slice(0, 5).map((got) => (typeof got === 'string' ? 'line' : typeof got.id + got.maybeResponse))} ${Math.clz32(text.length)}`
  },
}
