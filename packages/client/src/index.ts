import { Client } from './client.js'
import { Hub } from './hub/hub.js'
import type { HubOptions } from './hub/options.js'
import type { ClientOptions } from './options.js'
import { resolveRoute, type Target, webPlatform } from './target.js'

export * from './api.js'

/** Connects to a server, and finds out by itself which transport and revision it speaks. */
export const connect = async (target: Target, options: ClientOptions = {}): Promise<Client> =>
  Client.open(resolveRoute(target, options, webPlatform), options)

/** Connects to every server of a config, in any dialect, and offers their tools as one list. */
export const createHub = (config: object, options: HubOptions = {}): Promise<Hub> =>
  Hub.open(config, options, { route: (target, routeOptions) => resolveRoute(target, routeOptions, webPlatform) })
