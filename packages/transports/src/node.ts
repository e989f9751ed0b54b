export { isLoopbackAddress } from './node/http-exchange.js'
export * from './node/http-handler.js'
export * from './node/listen.js'
export * from './node/stdio-server.js'
