// What `@ferrule/bridge` is built from. Hosts need none of it, and it may change in any release.
import { type Route, resolveRoute, type Target } from '../target.js'
import { type NodeRouteOptions, nodePlatform } from './platform.js'

export { Connection, type ConnectionOptions } from '../connection.js'
export { handshakeMs } from '../hub/handshake.js'
export { allowsTool } from '../hub/names.js'
export { failureOf } from '../hub/status.js'
export { keepSubscription } from '../subscription.js'
export { followTask } from '../tasks.js'
export type { Route }

/** How to reach a target. A relay opens a `Connection` on it, which forwards calls and interprets none. */
export const routeTo = (target: Target, options: NodeRouteOptions = {}): Route =>
  resolveRoute(target, options, nodePlatform)
