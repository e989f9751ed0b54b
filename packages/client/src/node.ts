import { Client } from './client.js'
import type { Hub } from './hub/hub.js'
import type { HubOptions } from './hub/options.js'
import { type NodeRouteOptions, nodePlatform } from './node/platform.js'
import type { ClientOptions } from './options.js'
import { resolveRoute, type Target } from './target.js'

export * from './api.js'
export type { NodeRouteOptions }

/** Connects to a server or starts one, and finds out by itself which transport and revision it speaks. */
export const connect = async (target: Target, options: ClientOptions & NodeRouteOptions = {}): Promise<Client> =>
  Client.open(resolveRoute(target, options, nodePlatform), options)

/** Starts or connects to every server of a config, in any dialect, and offers their tools as one list. */
export const createHub = async (config: object, options: HubOptions = {}): Promise<Hub> =>
  (await import('./hub/node/open.js')).openHub(config, options)
