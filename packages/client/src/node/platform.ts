import type { Agent } from 'node:http'
import { nodeSend, nodeSockets, stdioDialer } from '@ferrule/transports/client/node'
import { type Platform, type RouteOptions, webPlatform } from '../target.js'

export interface NodeRouteOptions extends RouteOptions {
  /** Opens the connections, as through a proxy or with certificates of your own. Closing the client leaves it open. */
  agent?: Agent
}

export const nodePlatform: Platform<NodeRouteOptions> = {
  http: (url, options) =>
    options.fetch ? webPlatform.http(url, options) : () => nodeSend(url.protocol === 'https:', options.agent),
  sockets: (_, options) => nodeSockets(options.agent),
  command: (target, options) => stdioDialer(target, options.onStderr),
}
