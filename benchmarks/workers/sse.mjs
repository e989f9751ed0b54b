// One call turns a stream of `streamBytes` bytes into events.
export const streamBytes = 4_000_000

const parsers = {
  async ferrule(onEvent) {
    const { SseParser } = await import('@ferrule/transports/sse')
    const parser = new SseParser({ onEvent })
    return (chunk) => parser.push(chunk)
  },

  async 'eventsource-parser'(onEvent) {
    const { createParser } = await import('eventsource-parser')
    const parser = createParser({ onEvent })
    const decoder = new TextDecoder()
    return (chunk) => parser.feed(decoder.decode(chunk, { stream: true }))
  },

  floor() {
    const decoder = new TextDecoder()
    return (chunk) => decoder.decode(chunk, { stream: true })
  },
}

function makeEvent(index, bytes) {
  const id = String(index).padStart(5, '0')
  const frame = (data) => `event: message\nid: ${id}\ndata: ${data}\n\n`
  const message = (text) => JSON.stringify({ jsonrpc: '2.0', id: index, result: { text } })
  const data = message(''.padEnd(bytes - frame(message('')).length, 'abcdefg '))
  return { id, data, text: frame(data) }
}

export async function prepare(name, eventBytes, chunkBytes) {
  const events = Array.from({ length: streamBytes / eventBytes }, (_, index) => makeEvent(index, Number(eventBytes)))
  const stream = new TextEncoder().encode(events.map((event) => event.text).join(''))
  const chunks = Array.from({ length: Math.ceil(streamBytes / chunkBytes) }, (_, index) =>
    stream.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  )
  const lengths = Uint32Array.from(events, (event) => event.data.length)
  let seen = 0
  let firstPass = true
  const push = await parsers[name](({ id, data }) => {
    // Comparing every byte would cost as much as parsing it, so only the first pass does. Reading a character
    // makes the engine join a string that was left in pieces, as any use of the data would.
    const right = firstPass
      ? id === events[seen].id && data === events[seen].data
      : data.length === lengths[seen] && data.charCodeAt(data.length - 1) === 125
    if (!right) throw new Error(`wrong event at position ${seen}`)
    seen++
  })
  function call(text) {
    seen = 0
    for (const chunk of chunks) push(chunk)
    if (name !== 'floor' && seen !== events.length) throw new Error(`${seen} events of ${events.length}`)
    firstPass = false
    return text
  }
  return { call, read: (text) => text }
}
