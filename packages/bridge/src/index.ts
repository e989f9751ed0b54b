export { type Bridge, type BridgeOptions, createBridge } from './bridge.js'
export type { BridgeListening, BridgeListenOptions } from './listen.js'
export type { ServerStatus } from './relay/relay.js'
