import { Client } from './client.js'
import type { ClientOptions } from './options.js'
import { resolveRoute, type Target, webPlatform } from './target.js'

export * from './api.js'

/** Connects to a server, and finds out by itself which transport and revision it speaks. */
export const connect = async (target: Target, options: ClientOptions = {}): Promise<Client> =>
  Client.open(resolveRoute(target, options, webPlatform), options)
