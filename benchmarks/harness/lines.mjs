/** Calls `onLine` for each line of `input`, in linear time, and `afterChunk` once each chunk is dealt with. */
export function readLines(input, onLine, afterChunk) {
  let partial = ''
  input.setEncoding('utf8').on('data', (chunk) => {
    let start = 0
    for (let end = chunk.indexOf('\n'); end !== -1; end = chunk.indexOf('\n', start)) {
      onLine(partial + chunk.slice(start, end))
      partial = ''
      start = end + 1
    }
    partial += chunk.slice(start)
    afterChunk?.()
  })
}
