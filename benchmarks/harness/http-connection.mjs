// The load generator writes to sockets itself: `node:http` costs a client more than the fastest servers spend,
// and a server that waits for its load pays for a wake-up on every call.
import { connect } from 'node:net'

/** Yields a length to receive that many characters, or a delimiter to receive the text before it. */
function* readResponse() {
  const head = yield '\r\n\r\n'
  const length = /^content-length: *(\d+)/im.exec(head)
  let body = length ? yield Number(length[1]) : ''
  if (!length && /^transfer-encoding: *chunked/im.test(head)) {
    for (let size; size !== 0;) {
      size = Number.parseInt(yield '\r\n', 16)
      body += yield size
      yield 2
    }
  }
  return { status: Number(head.slice(9, 12)), head, body }
}

/** One keep-alive connection to a loopback port, for one ASCII request at a time. It reopens if the server closes it. */
export function httpConnection(port) {
  let socket
  let waiting
  let reader
  let step
  let buffer = ''

  function onData(chunk) {
    buffer += chunk.toString('latin1')
    while (waiting) {
      const wanted = step.value
      const counted = typeof wanted === 'number'
      const end = counted ? wanted : buffer.indexOf(wanted)
      if (end === -1 || end > buffer.length) return
      step = reader.next(buffer.slice(0, end))
      buffer = buffer.slice(counted ? end : end + wanted.length)
      if (!step.done) continue
      waiting.resolve(step.value)
      waiting = undefined
    }
  }

  function open() {
    let cause = 'the server closed the connection'
    const opened = connect({ port, host: '127.0.0.1', noDelay: true })
    opened.on('data', onData).on('error', (error) => {
      cause = error.message
    })
    return opened.on('close', () => {
      if (socket === opened) waiting?.reject(new Error(cause))
    })
  }

  return {
    send: (request) =>
      new Promise((resolve, reject) => {
        if (!socket?.writable) socket = open()
        waiting = { resolve, reject }
        reader = readResponse()
        step = reader.next()
        socket.write(request, 'latin1')
      }),
    close: () => socket?.destroy(),
  }
}
