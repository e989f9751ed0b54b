// `SseParser` against eventsource-parser, against itself under other chunkings, and against the encoder.
import { encodeEvent, type SseEvent, SseParser } from '@ferrule/transports/sse'
import { createParser } from 'eventsource-parser'
import { asBytes, chunked, holds, mutateText, type Target } from './engine.js'
import { same } from './json.js'

const FIELDS = ['data', 'data', 'data', 'event', 'id', 'retry', '', 'dat', 'Data', 'idx']
const ENDS = ['\n', '\n', '\r\n', '\r', '\n\n', '\n\n', '\r\r', '\r\n\r\n']
const TEXT = [
  ...'a1 :\0',
  '250',
  '{"a":1}',
  '\xff',
  '\xf0\x9f',
  '\xe2',
  '\x80',
  ...[...'é€😀\ufeff\u2028'].map(asBytes),
]
const TOKENS = [...FIELDS, ...ENDS, ...TEXT, 'data: ', 'id: ', 'event: ', 'data:\n']

function read(chunks: Uint8Array[], maxEventBytes?: number) {
  const events: (SseEvent | 'dropped')[] = []
  const parser = new SseParser({
    maxEventBytes,
    onEvent: (event) => events.push(event),
    onError: () => events.push('dropped'),
  })
  for (const chunk of chunks) parser.push(chunk)
  return { events, id: parser.lastEventId, retry: parser.retry }
}

export const events: Target<string> = {
  generate: (random) =>
    (random.oneIn(8) ? asBytes('\ufeff') : '') +
    random
      .list(
        12,
        () =>
          random.pick(FIELDS) +
          random.pick([': ', ': ', ':', '']) +
          random.list(3, () => random.pick(TEXT)).join('') +
          random.pick(ENDS),
      )
      .join(''),
  mutate: (text, other, random) => mutateText(text, other, TOKENS, random),
  check(text, random) {
    // The comment settles a final CR, for which the other parser waits.
    const bytes = Buffer.from(`${text}:`, 'latin1')
    const whole = read([bytes])
    const ours = whole.events as SseEvent[]
    holds(same(whole, read(chunked(bytes, random))), 'chunking changes the events')

    const theirs: { event?: string; data: string; id?: string }[] = []
    let retry: number | undefined
    // It gets a comment first, since it would take a second BOM for the first.
    createParser({
      onEvent: (event) => theirs.push(event),
      onRetry: (ms) => {
        retry = ms
      },
    }).feed(`:\n${new TextDecoder().decode(bytes)}`)
    holds(ours.length === theirs.length && retry === whole.retry, 'eventsource-parser reads other events')
    for (const [index, { event, data, id }] of theirs.entries()) {
      // Its ids do not carry over to later events.
      const expected = { type: event || 'message', data, id: id ?? ours[index]!.id }
      holds(same(ours[index], expected), 'eventsource-parser reads another event')
    }
    holds(same(read([Buffer.from(ours.map(encodeEvent).join(''))]).events, ours), 'events change when written and read')

    const limit = 1 + random.below(random.pick([12, 60, bytes.length]))
    const bounded = read([bytes], limit)
    holds(same(bounded, read(chunked(bytes, random), limit)), 'chunking changes what is dropped')
    let next = 0
    for (const event of bounded.events) {
      if (event === 'dropped') continue
      holds(event.data.length <= limit, 'an oversize event came through')
      next = 1 + ours.findIndex(({ data }, index) => index >= next && data === event.data)
      holds(next > 0, 'a part of an event came through')
    }
    if (!bounded.events.includes('dropped')) holds(same(bounded, whole), 'something was dropped in silence')
    const shape = bounded.events
      .slice(0, 6)
      .map((event) => (event === 'dropped' ? 'x' : +!!event.id + 2 * +event.data.includes('\n')))
    return `${shape} ${retry === undefined} ${Math.clz32(text.length)}`
  },
}
