// Imported before each sample. It moves fixed ports to free ones, and keeps every connection on loopback.
import { Server, Socket } from 'node:net'

/** By the port that a sample names, the one that is really used. */
const ports = JSON.parse(process.env.SAMPLE_PORTS)

const { listen } = Server.prototype
Server.prototype.listen = function (first, ...rest) {
  const named = Number(first?.port ?? first)
  if (Number.isNaN(named)) return listen.call(this, first, ...rest)
  this.prependOnceListener('listening', () => {
    if (named !== 0) ports[named] = this.address().port
    if (process.connected) process.send(ports)
  })
  return listen.call(this, { port: 0, host: '127.0.0.1' }, ...rest.filter((each) => typeof each === 'function'))
}

const { connect } = Socket.prototype
Socket.prototype.connect = function (...args) {
  const [first, host] = args.flat()
  const options = typeof first === 'object' ? first : { port: first, host: typeof host === 'string' ? host : undefined }
  if (!options.port) return connect.apply(this, args)
  if (!['localhost', '127.0.0.1', '::1'].includes(options.host ?? 'localhost'))
    throw new Error(`A sample may not reach ${options.host}. Give its page a module in test/docs/stand-ins/`)
  const port = ports[options.port]
  if (!port) return connect.apply(this, args)
  const listeners = args.flat().filter((each) => typeof each === 'function')
  return connect.call(this, { ...options, host: '127.0.0.1', port }, ...listeners)
}
