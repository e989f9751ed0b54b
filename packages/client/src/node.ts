import { Client } from './client.js'
import type { Hub } from './hub/hub.js'
import type { HubOptions } from './hub/options.js'
import { type NodeRouteOptions, nodePlatform } from './node/platform.js'
import type { ClientOptions } from './options.js'
import { type Route, resolveRoute, type Target } from './target.js'

export * from './api.js'
export { Connection, type ConnectionOptions } from './connection.js'
export { handshakeMs } from './hub/handshake.js'
export { allowsTool } from './hub/names.js'
export { failureOf } from './hub/status.js'
export { keepSubscription } from './subscription.js'
export { followTask } from './tasks.js'
export type { NodeRouteOptions, Route }

/** How to reach a target. A relay opens a `Connection` on it, which forwards calls and interprets none. */
export const routeTo = (target: Target, options: NodeRouteOptions = {}): Route =>
  resolveRoute(target, options, nodePlatform)

/** Connects to a server or starts one, and finds out by itself which transport and revision it speaks. */
export const connect = async (target: Target, options: ClientOptions & NodeRouteOptions = {}): Promise<Client> =>
  Client.open(routeTo(target, options), options)

/** Starts or connects to every server of a config, in any dialect, and offers their tools as one list. */
export const createHub = async (config: object, options: HubOptions = {}): Promise<Hub> =>
  (await import('./hub/node/open.js')).openHub(config, options)
